// Draws a crop's frame over its picture, and lets it be dragged. The form's sliders always hold the crop.

const form = document.getElementById("crop");
const stage = form.querySelector(".crop-stage");
const picture = stage.querySelector("img");
const frame = stage.querySelector(".crop-frame");
const { zoom, across, down } = form.elements;
const shape = Number(getComputedStyle(form).getPropertyValue("--shape"));

const widest = () => Math.min(picture.clientWidth, picture.clientHeight * shape);

// The frame's place on the picture as it is shown, in pixels.
function box() {
  const width = (widest() * 100) / zoom.valueAsNumber;
  const height = width / shape;
  const left = ((picture.clientWidth - width) * across.valueAsNumber) / 100;
  const top = ((picture.clientHeight - height) * down.valueAsNumber) / 100;
  return { left, top, width, height };
}

function draw() {
  frame.hidden = !picture.naturalWidth;
  for (const [side, pixels] of Object.entries(box())) frame.style[side] = `${pixels}px`;
}

// A slider keeps its value within its own limits, and so the frame within the picture.
function moveTo(left, top) {
  const { width, height } = box();
  const [spareAcross, spareDown] = [picture.clientWidth - width, picture.clientHeight - height];
  if (spareAcross >= 1) across.value = (left * 100) / spareAcross;
  if (spareDown >= 1) down.value = (top * 100) / spareDown;
  draw();
}

let grip = null;

frame.addEventListener("pointerdown", (event) => {
  if (grip) return;
  event.preventDefault();
  frame.setPointerCapture(event.pointerId);
  grip = { ...box(), pointer: event.pointerId, x: event.clientX, y: event.clientY, resizes: event.target !== frame };
});

frame.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
  if (grip?.pointer !== pointerId) return;
  const [right, lower] = [clientX - grip.x, clientY - grip.y];
  if (!grip.resizes) return moveTo(grip.left + right, grip.top + lower);
  const wider = (right * shape + lower) * (shape / (shape * shape + 1)); // As far as it went along the diagonal.
  zoom.value = (widest() * 100) / Math.max(grip.width + wider, 1);
  moveTo(grip.left, grip.top);
});

frame.addEventListener("lostpointercapture", ({ pointerId }) => {
  if (grip?.pointer === pointerId) grip = null;
});

picture.addEventListener("click", ({ offsetX, offsetY }) => {
  const { width, height } = box();
  moveTo(offsetX - width / 2, offsetY - height / 2);
});

form.addEventListener("input", draw);
picture.addEventListener("load", draw);
new ResizeObserver(draw).observe(picture);
