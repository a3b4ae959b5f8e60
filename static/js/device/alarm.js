// The sound and the vibration that say it is your turn.

import { chosen } from "./choices.js";

const FANFARE_HZ = [392, 523.25, 783.99];
const NOTE_SECONDS = 0.12;
const RING_SECONDS = 0.5;
const BUZZ_MS = [150, 80, 150];

let audio;

// A browser keeps a page silent until it has been touched.
function wakeAudio() {
  if (!chosen("sound")) return;
  audio ??= new AudioContext();
  audio.resume();
}

function sound() {
  const touched = audio || navigator.userActivation?.hasBeenActive;
  if (!chosen("sound") || !touched) return;
  wakeAudio();
  FANFARE_HZ.forEach((frequency, place) => {
    const start = audio.currentTime + place * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.3, start).exponentialRampToValueAtTime(0.001, start + RING_SECONDS);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + RING_SECONDS);
  });
}

function vibrate() {
  if (chosen("vibrate")) navigator.vibrate(BUZZ_MS);
}

export const isWanted = () => chosen("sound") || chosen("vibrate");

export function raise() {
  sound();
  vibrate();
}

addEventListener("click", wakeAudio);
addEventListener("keydown", wakeAudio);
// Ticking one gives a sample of it.
document.querySelector("[data-choice=sound]").addEventListener("change", sound);
document.querySelector("[data-choice=vibrate]").addEventListener("change", vibrate);
