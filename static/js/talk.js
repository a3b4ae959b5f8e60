// The card table's composer. tracker.js sends it; this keeps a whisper a whisper, and makes Enter send.

import { named, read, touched } from "./controls.js";
import { keeperOf } from "./keeping.js";

const BUSY_WITH_KEYS = "input:not([type=checkbox], [type=radio]), select, textarea, dialog";

const composer = () => document.getElementById("talk");

// The keeper puts a kept choice back after every morph and on every device, and asks again if it has gone.
function keepChoice(name) {
  const keeper = keeperOf(composer());
  keeper.note(name, read(named(composer(), name)), false);
  keeper.saveSoon();
}

document.addEventListener("input", ({ target }) => {
  if (!target.form || target.form !== composer() || target.matches("select")) return;
  for (const select of composer().querySelectorAll("select")) {
    if (select.selectedIndex > -1) keepChoice(select.name);
  }
});

// After sending, only the words and the picture go. Who speaks, and to whom, stay as they were chosen.
document.addEventListener("reset", (event) => {
  if (event.target !== composer()) return;
  event.preventDefault();
  composer().elements.text.value = "";
  dropPicture();
});

document.addEventListener("sent", ({ target }) => {
  if (target !== composer()) return;
  const { audience, voice, name } = target.elements;
  if (audience.value !== "everyone") keepChoice("audience");
  if (touched(voice) || voice.value.startsWith("unseen-")) keepChoice("voice");
  if (name?.value) keepChoice("name");
  markPicture();
});

// These marks are on the body, where no morph reaches. A narrow composer stays unfolded, so nothing moves under a tap.
document.addEventListener("focusin", ({ target }) => {
  if (target.id !== "talk-text") return;
  document.body.classList.add("talking");
  composer().scrollIntoView({ block: "nearest" });
});

function markPicture() {
  const { picture } = composer().elements;
  document.body.classList.toggle("with-picture", picture.files.length > 0);
}

function dropPicture() {
  const { picture } = composer().elements;
  picture.value = "";
  picture.setCustomValidity("");
  markPicture();
}

document.addEventListener("change", ({ target }) => {
  if (target.id === "talk-picture") markPicture();
});

document.addEventListener("click", ({ target }) => {
  if (target.id !== "talk-detach") return;
  dropPicture();
  composer().elements.text.focus();
});

document.addEventListener("keydown", (event) => {
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  if (event.key !== "t" || modified || !composer() || event.target.closest(BUSY_WITH_KEYS)) return;
  event.preventDefault();
  composer().elements.text.focus();
});

document.addEventListener("keydown", (event) => {
  const sends = event.key === "Enter" && !event.shiftKey && !event.isComposing;
  if (!sends || event.target.id !== "talk-text" || matchMedia("(pointer: coarse)").matches) return;
  event.preventDefault();
  if (!event.repeat) document.getElementById("talk-send").click();
});
