// At a fight or in a scene: keeps the screen awake, and raises the alarm when your turn comes.

import { ask } from "../keeper.js";
import * as alarm from "./alarm.js";
import { chosen } from "./choices.js";
import { markSeen } from "./pushes.js";

const HIDDEN_POLL_MS = 5000;

const encounter = Number(document.getElementById("alerts-menu").dataset.encounter);
const shownVersion = () => document.querySelector("main [data-version]")?.dataset.version;

let lock = null;
let holding = Promise.resolve();

// The browser lets go whenever the page is hidden, and refuses when the battery is low.
function holdScreen() {
  holding = holding.then(async () => {
    const wanted = chosen("awake") && !document.hidden;
    if (!wanted) await lock?.release();
    else if (!lock || lock.released) lock = await navigator.wakeLock.request("screen").catch(() => null);
  });
}

let wasMyTurn = null; // Unknown. A turn that is there from the start raises no alarm.
let checking = Promise.resolve();

function checkTurn() {
  checking = checking.then(async () => {
    if (!alarm.isWanted()) {
      wasMyTurn = null;
      return;
    }
    const calls = await ask("/api/v1/me/turns/").catch(() => null);
    if (!calls) return;
    const myTurn = calls.results.some((call) => call.encounter === encounter && call.your_turn);
    if (myTurn && wasMyTurn === false) alarm.raise();
    wasMyTurn = myTurn;
  });
  return checking;
}

// A hidden page has no stream, and that is when a sound is most use.
async function pollWhileHidden() {
  if (document.hidden) await checkTurn();
  setTimeout(pollWhileHidden, HIDDEN_POLL_MS);
}

let version;

function onNewVersion() {
  if (version === shownVersion()) return;
  version = shownVersion();
  checkTurn();
  markSeen(location.pathname);
}

const watched = { subtree: true, childList: true, attributeFilter: ["data-version"] };
new MutationObserver(onNewVersion).observe(document.querySelector("main"), watched);
document.addEventListener("chosen", checkTurn);
document.addEventListener("chosen", holdScreen);
document.addEventListener("visibilitychange", holdScreen);
addEventListener("click", holdScreen); // Safari may want a tap first.
holdScreen();
onNewVersion();
pollWhileHidden();
