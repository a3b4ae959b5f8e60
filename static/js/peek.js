// The drawer that shows a sheet at the table. Any button with `data-peek` opens it, and it follows the table.

import { pickInComposer } from "./peek_composer.js";

const PATIENCE_MS = 10000;
const RETRY_MS = 3000;

const drawer = document.getElementById("peek");
const body = document.getElementById("peek-body");
const status = document.getElementById("peek-status");
const table = document.querySelector("#tracker, #scene");
const play = () => document.getElementById("play");

let who = null;
let opener = null;
let latest = 0; // Only the reply to the latest request is shown.

function address() {
  const query = new URLSearchParams({ who });
  const picked = new FormData(play() ?? undefined);
  if (picked.get("by") === who && picked.get("target")) query.set("target", picked.get("target"));
  return `${drawer.dataset.sheet}?${query}`;
}

function say(words, { clear = false } = {}) {
  status.textContent = words;
  if (clear) body.replaceChildren();
  if (!drawer.contains(document.activeElement)) document.getElementById("peek-close").focus();
}

async function load() {
  const mine = ++latest;
  const stillWanted = () => mine === latest && drawer.open;
  try {
    const response = await fetch(address(), { signal: AbortSignal.timeout(PATIENCE_MS) });
    const text = await response.text();
    if (!stillWanted()) return;
    if (response.redirected) {
      say("You are signed out.", { clear: true });
    } else if (response.status === 404) {
      const name = body.firstElementChild?.dataset.name;
      say(name ? `${name} is no longer at the table.` : "They are no longer at the table.", { clear: true });
    } else if (response.ok) {
      await htmx.swap({ text, target: body, sourceElement: body, swap: "innerMorph" });
      say("");
    } else {
      throw new Error(`The server answered ${response.status}.`);
    }
  } catch {
    if (!stillWanted()) return;
    say("The sheet can't be fetched just now. Trying again…");
    setTimeout(() => stillWanted() && load(), RETRY_MS);
  }
}

function open(button) {
  who = button.dataset.peek;
  opener = button;
  drawer.showModal();
  say("Fetching the sheet…", { clear: true });
  load();
}

// The table may have been redrawn since the drawer was opened, and its button with it.
function close(next) {
  drawer.close();
  const twin = table.querySelector(`[data-peek="${CSS.escape(who)}"]`);
  const same = opener.isConnected ? opener : twin;
  (next ?? same)?.focus();
}

async function pick(fields) {
  if (!("voice" in fields)) {
    close(play());
    document.dispatchEvent(new CustomEvent("pick", { detail: fields }));
    return;
  }
  const control = await pickInComposer(fields);
  if (!control) {
    say("That can't be picked just now.");
    status.scrollIntoView({ block: "nearest" });
    return;
  }
  close(control);
  control.scrollIntoView({ block: "center" });
}

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-peek]");
  if (button) open(button);
});

drawer.addEventListener("click", ({ target, detail, clientX, clientY }) => {
  if (detail > 1) return; // The second half of the tap that opened it.
  const box = drawer.getBoundingClientRect();
  const onBackdrop = target === drawer && (clientX < box.left || clientY < box.top);
  const picked = target.closest("[data-pick]");
  if (picked) pick(JSON.parse(picked.dataset.pick));
  else if (onBackdrop || target.closest("#peek-close")) close();
});

drawer.addEventListener("cancel", (event) => {
  event.preventDefault();
  close();
});

// The table's shortcuts must not act behind the drawer, wherever the focus has fallen.
addEventListener("keydown", (event) => drawer.open && event.stopPropagation(), { capture: true });

// One of these is written whenever the page hears from the server.
new MutationObserver(() => drawer.open && load()).observe(table, {
  subtree: true,
  attributeFilter: ["data-version", "data-key"],
});
