// What this device does at the table. The choices are kept in the browser, and hold for all its tabs.

const USUAL = { sound: false, vibrate: false, awake: true };
const ABLE = { sound: "AudioContext" in window, vibrate: "vibrate" in navigator, awake: "wakeLock" in navigator };
const boxes = document.querySelectorAll("[data-choice]");

export const chosen = (name) => ABLE[name] && document.querySelector(`[data-choice=${name}]`).checked;

function stored(name) {
  try {
    return JSON.parse(localStorage.getItem(`device.${name}`)) ?? USUAL[name];
  } catch {
    return USUAL[name]; // Storage can be switched off.
  }
}

function showChoices() {
  for (const box of boxes) {
    const name = box.dataset.choice;
    box.disabled = !ABLE[name];
    box.checked = ABLE[name] && stored(name);
    document.getElementById(`cannot-${name}`).hidden = ABLE[name];
  }
}

const announce = () => document.dispatchEvent(new Event("chosen"));

for (const box of boxes) {
  box.addEventListener("change", () => {
    try {
      localStorage.setItem(`device.${box.dataset.choice}`, box.checked);
    } catch {
      // The choice then lasts as long as the page.
    }
    announce();
  });
}

addEventListener("storage", ({ key }) => {
  if (!key?.startsWith("device.")) return;
  showChoices();
  announce();
});
showChoices();
