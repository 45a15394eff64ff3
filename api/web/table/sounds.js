// The table's synthesised sounds, and the switch that mutes them.

import { h, svg } from "../lib/dom.js";
import { t } from "../lib/messages.js";
import { load, save } from "../lib/storage.js";

const KEY = "sevens.sound";

/** @typedef {[start: number, hertz: number, seconds: number, loudness: number, endHertz?: number]} Note */

/** @satisfies {Record<string, Note[]>} */
const SOUNDS = {
  // A pitch that drops this fast is heard as a tap.
  card: [[0, 520, 0.07, 0.12, 130]],
  turn: [
    [0.14, 659, 0.25, 0.05],
    [0.25, 880, 0.4, 0.05],
  ],
  round: [
    [0.1, 523, 0.3, 0.07],
    [0.21, 659, 0.3, 0.07],
    [0.32, 784, 0.6, 0.07],
  ],
  game: [
    [0.1, 523, 0.3, 0.07],
    [0.22, 659, 0.3, 0.07],
    [0.34, 784, 0.3, 0.07],
    [0.5, 1047, 1.3, 0.06],
    [0.5, 659, 1.3, 0.04],
    [0.5, 392, 1.3, 0.04],
  ],
};

/** @type {AudioContext | undefined} */
let audio;

const isOn = () => load(KEY) !== false;

/** Starts the audio, which a browser allows only after a click or a key press. */
async function wake() {
  if (!isOn() || !window.AudioContext || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  await audio.resume().catch(() => {});
}

/** @type {(audio: AudioContext, note: Note) => void} */
function strike(audio, [start, hertz, seconds, loudness, endHertz]) {
  const [from, to] = [audio.currentTime + start, audio.currentTime + start + seconds];
  const tone = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const volume = new GainNode(audio, { gain: 0 });
  tone.frequency.setValueAtTime(hertz, from).exponentialRampToValueAtTime(endHertz ?? hertz, to);
  volume.gain
    .setValueAtTime(0, from)
    .linearRampToValueAtTime(loudness, from + 0.006)
    .exponentialRampToValueAtTime(0.0001, to);
  tone.connect(volume).connect(audio.destination);
  tone.start(from);
  tone.stop(to);
}

/** @param {keyof typeof SOUNDS} name */
export function playSound(name) {
  // Sounds queued on a suspended `AudioContext` would all play at once when it resumes.
  if (!isOn() || document.hidden || audio?.state !== "running") return;
  for (const note of SOUNDS[name]) strike(audio, note);
}

const speaker = () =>
  svg(
    "svg",
    { viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: "M3 9.5h3.5L11 6v12l-4.5-3.5H3z", fill: "currentColor" }),
    svg("path", { class: "when-on", d: "M15 9a4.5 4.5 0 0 1 0 6M18 6a8.5 8.5 0 0 1 0 12" }),
    svg("path", { class: "when-off", d: "M15.5 9.5l5 5m0-5-5 5" }),
  );

/** The mute switch. Sounds play only in a view that shows it. @param {AbortSignal} signal */
export function soundSwitch(signal) {
  const props = { type: "button", class: "sound", role: "switch", "aria-label": t("table-sound") };
  const element = h("button", { ...props, title: t("table-sound") }, speaker());
  const draw = () => element.setAttribute("aria-checked", String(isOn()));
  element.addEventListener("click", () => {
    save(KEY, !isOn());
    draw();
    wake().then(() => playSound("turn"));
  });
  addEventListener("storage", draw, { signal });
  for (const press of ["click", "keydown"]) addEventListener(press, wake, { signal });
  signal.addEventListener("abort", () => audio?.suspend().catch(() => {}));
  draw();
  wake();
  return element;
}
