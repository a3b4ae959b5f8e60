// The switch that subscribes this device to pushes.

import { ask } from "../keeper.js";
import { registered } from "./installing.js";

const DEVICES = "/api/v1/me/devices/";
const SYSTEMS = { iPhone: /iPhone/, iPad: /iPad/, Android: /Android/, Mac: /Mac/, Windows: /Windows/, Linux: /Linux/ };
const BROWSERS = { Firefox: /Firefox/, Edge: /Edg/, Chrome: /Chrome/, Safari: /Safari|AppleWebKit/ };
const BLOCKED = "Notifications are blocked. Allow them for this site in the browser's settings.";

const box = document.getElementById("pushes");
const status = document.getElementById("push-status");
let deviceId = null;

const post = (url, body) =>
  ask(url, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

const firstOf = (patterns) => Object.keys(patterns).find((name) => patterns[name].test(navigator.userAgent));
const deviceName = () => `${firstOf(BROWSERS) ?? "A browser"} on ${firstOf(SYSTEMS) ?? "a device"}`;

async function turnOn() {
  // This comes first, since Safari asks only during a tap.
  if ((await Notification.requestPermission()) !== "granted") throw new Error(BLOCKED);
  const { key } = await ask("/api/v1/me/push-key/");
  const { pushManager } = await navigator.serviceWorker.ready;
  // An old one may be under another key, or be that of whoever signed in here before.
  await (await pushManager.getSubscription())?.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key }).catch(() => {
    throw new Error("This browser couldn't reach its push service.");
  });
  const { endpoint, keys } = subscription.toJSON();
  deviceId = (await post(DEVICES, { endpoint, keys, name: deviceName() })).id;
}

// Another tab may have subscribed afresh, or another account signed in, since this page was opened.
async function findDevice() {
  const subscription = await (await registered).pushManager.getSubscription();
  return (subscription && (await ask(DEVICES)).results.find((each) => each.current)?.id) ?? null;
}

async function turnOff() {
  const found = await findDevice();
  if (found !== null) await ask(`${DEVICES}${found}/`, { method: "DELETE" });
  deviceId = null;
  const { pushManager } = await navigator.serviceWorker.ready;
  await (await pushManager.getSubscription())?.unsubscribe();
}

async function whyNot() {
  if (!isSecureContext) return "This needs the server to be on HTTPS.";
  if ((await registered)?.pushManager) return "";
  return "This browser can't. On an iPhone or iPad, add Longbox to the Home Screen and open it from there.";
}

let switching = false;

async function showState() {
  status.textContent = await whyNot();
  if (status.textContent) return;
  const found = await findDevice();
  if (switching) return;
  deviceId = found;
  box.checked = deviceId !== null;
  box.disabled = false;
}

let known;

function refresh() {
  if (!switching) known = showState().catch((trouble) => (status.textContent = trouble.message));
}

refresh();
addEventListener("online", refresh);
document.addEventListener("visibilitychange", () => document.hidden || refresh());

box.addEventListener("click", (event) => switching && event.preventDefault());
box.addEventListener("change", async () => {
  switching = true;
  status.textContent = "One moment…";
  try {
    await (box.checked ? turnOn() : turnOff());
    status.textContent = "";
    // A page that lists the devices is now out of date.
    if (document.getElementById("devices")) location.reload();
  } catch (trouble) {
    status.textContent = trouble.message;
  }
  box.checked = deviceId !== null;
  switching = false;
});

// Spares this device the pushes about a page that it is showing.
export async function markSeen(path) {
  await known;
  if (deviceId === null || document.hidden) return;
  await post(`${DEVICES}${deviceId}/seen/`, { path }).catch((trouble) => {
    if (trouble.status !== 404) return;
    deviceId = null;
    box.checked = false;
  });
}
