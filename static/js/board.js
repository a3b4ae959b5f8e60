// The tracker's board: dragging a face to a panel, and the bursts that land on faces.

const DRAG_PX = 10;
const RETRY_MS = 100;
const BEAT_MS = 450;
const MOST_BEATS = 8;
const SHAKE = { rotate: ["0deg", "-14deg", "12deg", "-8deg", "0deg"] };
const SIDESTEP = { translate: ["0", "35%", "35%", "0"] };

// It lies over the page and outside the table, so that no morph disturbs what is in it.
const overlay = document.getElementById("overlay");
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

let drag = null;
let justDropped = false;

function centreOn(element, x, y) {
  element.style.left = `${x}px`;
  element.style.top = `${y}px`;
}

// On a phone the face may be scrolled away or behind the hand. The burst then brings a copy of it.
function land(burst) {
  const combatant = document.getElementById(burst.dataset.on);
  if (!combatant) return;
  const portrait = combatant.querySelector(".portrait");
  const { left, top, width, height } = portrait.getBoundingClientRect();
  const [x, y] = [left + width / 2, top + height / 2];
  burst.style.setProperty("--face", `${width}px`);
  if (combatant.contains(document.elementFromPoint(x, y))) {
    centreOn(burst, Math.min(Math.max(x, width), innerWidth - width), y);
  } else {
    centreOn(burst, innerWidth / 2, innerHeight / 4);
    burst.append(portrait.querySelector(".face").cloneNode());
  }
  burst.addEventListener("animationend", ({ target }) => target === burst && burst.remove());
  overlay.append(burst);
  const move = burst.matches(".miss") ? SIDESTEP : SHAKE;
  if (!burst.matches(".trump")) portrait.animate(move, BEAT_MS);
}

// Plays what the server has sent for the steps after this version, one beat after another.
export function playBursts(versionBefore) {
  if (stillness.matches || document.hidden) return;
  const sent = [...document.querySelectorAll("#news .burst")];
  const fresh = sent.filter((burst) => Number(burst.dataset.step) > versionBefore);
  fresh.forEach((burst, beat) => {
    setTimeout(land, Math.min(beat, MOST_BEATS) * BEAT_MS, burst.cloneNode(true));
  });
}

function placeUnder({ clientX, clientY }) {
  const place = document.elementFromPoint(clientX, clientY)?.closest(".place");
  return place?.dataset.at === drag.from ? null : place;
}

function mark(place) {
  document.querySelector(".place.under")?.classList.remove("under");
  place?.classList.add("under");
}

function endDrag() {
  drag?.ghost?.remove();
  drag = null;
  mark(null);
}

// `data-drag` is a command, and `data-drag-sets` names the field of it that takes the place.
function drop({ command, field }, place) {
  sendWhenFree(JSON.stringify({ ...command, [field]: Number(place.dataset.at) }));
}

// The tracker takes one command at a time, and a face may be dropped while the last is still on its way.
function sendWhenFree(command) {
  if (document.getElementById("tracker").matches(".busy")) {
    setTimeout(sendWhenFree, RETRY_MS, command);
    return;
  }
  const button = document.getElementById("dropped");
  button.value = command;
  button.form.requestSubmit(button);
}

document.addEventListener("pointerdown", (event) => {
  const face = event.target.closest("[data-drag]");
  endDrag();
  if (!face || event.button !== 0) return;
  drag = {
    image: face.querySelector(".face"),
    command: JSON.parse(face.dataset.drag),
    field: face.dataset.dragSets,
    from: face.closest(".place").dataset.at,
    x: event.clientX,
    y: event.clientY,
  };
});

document.addEventListener("pointermove", (event) => {
  if (!drag) return;
  if (!drag.ghost && Math.hypot(event.clientX - drag.x, event.clientY - drag.y) < DRAG_PX) return;
  drag.ghost ??= overlay.appendChild(drag.image.cloneNode());
  centreOn(drag.ghost, event.clientX, event.clientY);
  mark(placeUnder(event));
});

document.addEventListener("pointerup", (event) => {
  const place = drag?.ghost && placeUnder(event);
  if (place) {
    drop(drag, place);
    justDropped = true;
    setTimeout(() => (justDropped = false));
  }
  endDrag();
});

document.addEventListener("pointercancel", endDrag);

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") endDrag();
});

// The click that ends a drag is not a tap.
addEventListener("click", (event) => justDropped && event.stopPropagation(), { capture: true });

// The board's links to the GM's tools.
document.addEventListener("click", (event) => {
  const tool = document.getElementById(event.target.closest("[data-opens]")?.dataset.opens);
  if (!tool) return;
  event.preventDefault();
  tool.open = true;
  tool.querySelector("summary").focus({ preventScroll: true });
  tool.scrollIntoView({ block: "nearest" });
});
