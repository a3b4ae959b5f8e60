// Shows an emblem as it is being picked. The server draws it: its address is made of the choices.

const PARTS = ["shape", "mark", "costume", "backdrop", "skin"];
const form = document.getElementById("emblem");

function show(picture, changes = {}) {
  const code = PARTS.map((part) => changes[part] ?? form.elements[part].value).join("-");
  const address = new URL(`${code}.svg`, picture.src).href;
  if (picture.src !== address) picture.src = address;
}

function draw() {
  show(document.getElementById("emblem-now"));
  for (const picture of form.querySelectorAll("label img")) {
    const { name, value } = picture.closest("label").control;
    show(picture, { shape: "badge", [name]: value });
  }
}

function shuffle() {
  for (const part of PARTS) {
    const taken = part === "backdrop" ? form.elements.costume.value : "thing";
    const radios = [...form.elements[part]].filter((radio) => radio.value !== taken);
    radios[Math.floor(Math.random() * radios.length)].checked = true;
  }
  draw();
}

form.addEventListener("change", draw);
document.getElementById("shuffle").addEventListener("click", shuffle);
draw();
