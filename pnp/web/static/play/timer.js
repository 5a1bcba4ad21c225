// The lesson's timer. It is kept as the time at which it ends, so it runs on through a reload.

import { byId, make } from "../dom.js";
import { button, labelled, numberField, openDialog } from "./page.js";

const KEY = "pnp-play-timer";
const MINUTE = 60_000;
const FORGOTTEN_AFTER = 30 * MINUTE;
const USUAL = [1, 5, 10, 20, 40];
const faces = [];
let wasRunning = false;

// Where the browser keeps nothing, the timer lasts as long as the page.
let unkept = null;

function stored() {
  if (unkept) return unkept;
  try {
    return JSON.parse(localStorage.getItem(KEY)) ?? {};
  } catch {
    return {};
  }
}

function store(timer) {
  try {
    localStorage.setItem(KEY, JSON.stringify(timer));
  } catch {
    unkept = timer;
  }
  tick();
}

/** Milliseconds; null if no timer is set. */
function timeLeft() {
  const { ends, paused } = stored();
  return paused ?? (ends && Date.now() < ends + FORGOTTEN_AFTER ? Math.max(0, ends - Date.now()) : null);
}

function tick() {
  const left = timeLeft();
  const seconds = Math.ceil(left / 1000);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  const words = left === null ? "Timer" : left ? clock : "Time’s up";
  for (const face of faces) {
    if (face.textContent !== words) face.textContent = words;
    face.dataset.state = left === null ? "unset" : !left ? "up" : stored().paused ? "paused" : "running";
  }
  if (wasRunning && left === 0) chime();
  wasRunning = left > 0;
}

function chime() {
  const sound = new AudioContext();
  [880, 660, 880].forEach((frequency, at) => {
    const [tone, volume] = [new OscillatorNode(sound, { frequency }), new GainNode(sound, { gain: 0.2 })];
    volume.gain.setTargetAtTime(0, at * 0.4, 0.15);
    tone.connect(volume).connect(sound.destination);
    tone.start(at * 0.4);
    tone.stop(at * 0.4 + 1);
  });
}

function setTimer() {
  const [left, { paused }] = [timeLeft(), stored()];
  const minutes = numberField(20, 1, 240);
  const closing = (label, timer) => button(label, () => (store(timer()), dialog.close()));
  const running = (milliseconds) => ({ ends: Date.now() + milliseconds });
  const usual = USUAL.map((count) => closing(`${count} min`, () => running(count * MINUTE)));
  const now = left !== null && make("div", { class: "row" },
    left > 0 && (paused ? closing("Go on", () => running(paused)) : closing("Pause", () => ({ paused: timeLeft() }))),
    closing("One more minute", () => running(timeLeft() + MINUTE)),
    closing("Clear", () => ({})));
  const content = [now, make("div", { class: "row" }, ...usual), labelled("Minutes", minutes)];
  const dialog = openDialog("Lesson timer", content, "Start", () => store(running(minutes.valueAsNumber * MINUTE)));
}

/** Makes a button show the timer, and set it. */
export function timerFace(face) {
  face.addEventListener("click", setTimer);
  faces.push(face);
  tick();
  return face;
}

export function startTimer() {
  timerFace(byId("timer"));
  setInterval(tick, 250);
}
