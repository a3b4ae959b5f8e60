// A scene's page: it morphs in what others post, and keeps the composer in step with its draft on the server.

import { controlsOf, isText, named, read, reset, touched } from "./controls.js";
import { localTimes } from "./forms.js";
import { keeperOf, restoreKept } from "./keeping.js";
import { follow } from "./live.js";

const PATIENCE_MS = 10000;
const SENDING_MS = 1000;
const PLUMBING = /^(csrfmiddlewaretoken|autosave|kept)$/;

const scene = document.getElementById("scene");
const composer = document.getElementById("composer");
const offline = document.getElementById("offline");
const questions = document.getElementById("questions");
const keeper = composer && keeperOf(composer);

let edits = 0;
let waiting = false; // A refresh has been asked for, and hasn't begun.
let work = Promise.resolve();

const parse = (html) => new DOMParser().parseFromString(html, "text/html");
const spelt = (fields) => JSON.stringify([...fields].filter(([name]) => !PLUMBING.test(name)));

// A form that is on its way must go as its sender saw it.
const sending = () => Boolean(scene.querySelector("[data-sent]"));

function morph(selector, page) {
  const swaps = [...scene.querySelectorAll(selector)].map((target) => {
    const text = page.getElementById(target.id).innerHTML;
    return htmx.swap({ text, target, sourceElement: target, swap: "innerMorph" });
  });
  return Promise.all(swaps);
}

// Only when the server has all that was typed here. The words change together with their audience.
async function showDraft(page) {
  const before = edits;
  await morph("[data-composed]", page);
  if (edits !== before) return;
  composer.elements.text.defaultValue = page.getElementById("text").defaultValue;
  const drafted = controlsOf(composer).filter((control) => control.type !== "file");
  reset(drafted.filter((control) => !isText(control) || touched(control)));
}

async function takeReply(reply, sent) {
  const page = parse(reply.composer);
  if (!sending() && spelt(sent) === spelt(new URLSearchParams(new FormData(composer)))) {
    await showDraft(page);
    if (scene.dataset.voice !== composer.elements.voice.value) refresh(); // The tools are for whoever speaks.
    return;
  }
  // The form stays as it is, so it now begins from what it sent.
  for (const [name, mark] of Object.entries(reply.marks)) composer.elements[`began.${name}`].value = mark;
}

// Brings the page up to date, or returns the reason why it can't.
async function catchUp() {
  const response = await fetch(location.pathname + location.search, { signal: AbortSignal.timeout(PATIENCE_MS) });
  if (response.redirected) return "You are signed out, so this page isn't kept up to date.";
  if (response.status === 404) return "This scene is no longer open to you.";
  const page = parse(await response.text());
  const { version, voice } = page.getElementById("scene").dataset;
  if (sending()) {
    setTimeout(refresh, SENDING_MS);
    return;
  }
  const roleChanged = Boolean(composer) !== Boolean(page.getElementById("composer"));
  if (roleChanged) {
    location.reload();
    return;
  }
  if (composer && !keeper.unsaved) await showDraft(page);
  await morph("[data-live]", page);
  restoreKept();
  document.getElementById("your-turn")?.remove();
  document.getElementById("site-nav").prepend(page.getElementById("your-turn") ?? "");
  localTimes();
  if (version !== scene.dataset.version) {
    const news = scene.querySelectorAll(".post:last-of-type :is(.voice, .writing, summary), .question");
    document.getElementById("announcer").textContent = [...news].map((each) => each.textContent).join(" ");
  }
  Object.assign(scene.dataset, { version, voice });
  pointToQuestion();
}

function refresh() {
  if (waiting) return;
  waiting = true;
  work = work.then(async () => {
    await keeper?.save().catch(() => {}); // The keeper says what went wrong.
    waiting = false;
    const caughtUp = keeper ? keeper.inTurn(catchUp) : catchUp();
    const trouble = await caughtUp.catch(() => "Connection lost. Trying again…");
    offline.hidden = !trouble || sending();
    offline.textContent = trouble ?? "";
  });
}

// D8: the form sends ticks in the page's order, but the order of picking is what counts.
function notePick({ value, checked }) {
  const { picked } = composer.elements;
  const ids = picked.value.split(" ").filter((id) => id !== value);
  if (checked) ids.push(value);
  picked.value = ids.join(" ").trim();
}

function pointToQuestion() {
  const box = questions.firstElementChild?.getBoundingClientRect();
  const outOfView = box && (box.bottom <= 0 || box.top >= innerHeight - 60);
  document.getElementById("to-question").hidden = !outOfView;
}

function showPicture() {
  const [file] = composer.elements.picture.files;
  document.getElementById("attached").textContent = file?.name ?? "";
  document.getElementById("detach").hidden = !file;
}

if (composer) {
  keeper.onReply = takeReply;
  composer.elements.picture.addEventListener("change", showPicture);
  document.getElementById("detach").addEventListener("click", () => {
    composer.elements.picture.value = "";
    composer.elements.picture.setCustomValidity("");
    composer.elements.picture.focus();
    showPicture();
  });
  document.addEventListener("input", ({ target }) => {
    if (target.form !== composer || target.type === "file") return;
    edits += 1;
    if (target.name === "partners") notePick(target);
    // If the words are put back from this device's own copy, it must be with whom they were for.
    if (target.name === "text") {
      for (const name of ["voice", "audience"]) keeper.note(name, read(named(composer, name)), false);
    }
    if (isText(target)) keeper.saveSoon();
    else keeper.saveSoon(0);
  });
}

follow(scene.dataset.stream, {
  onVersion(version) {
    if (version > Number(scene.dataset.version) || !offline.hidden) refresh();
  },
  poll: refresh,
});
addEventListener("focus", refresh);
addEventListener("pageshow", ({ persisted }) => {
  if (persisted) refresh();
});
addEventListener("scroll", pointToQuestion, { passive: true });
document.getElementById("problem")?.scrollIntoView({ block: "center" });
pointToQuestion();
