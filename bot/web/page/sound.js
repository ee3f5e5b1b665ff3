/** Every sound is synthesised, so none has to be loaded. */

import { host } from "./hosts/launch.js";
import { preferences } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;

// Browsers let sound start only in a gesture, and phones suspend it whenever the page is hidden.
for (const gesture of ["click", "pointerup", "keydown"]) {
  addEventListener(gesture, wake, { capture: true });
}

function wake() {
  if (muted()) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

export const muted = () => preferences.get("muted") === "yes";

export function toggleMute() {
  preferences.set("muted", muted() ? null : "yes");
  wake();
}

/** A struck note. @param {number} pitch @param {number} delay @param {number} length @param {number} volume */
function tone(pitch, delay, length, volume) {
  if (!audio) return;
  const start = audio.currentTime + delay;
  const wave = new OscillatorNode(audio, { frequency: pitch });
  const level = new GainNode(audio, { gain: 0 });
  level.gain.setValueAtTime(0, start);
  level.gain.linearRampToValueAtTime(volume, start + 0.002);
  level.gain.exponentialRampToValueAtTime(0.0001, start + length);
  wave.connect(level).connect(audio.destination);
  wave.start(start);
  wave.stop(start + length);
}

/** A hard tile rings briefly at pitches that are not in tune, and no two knocks are alike. */
function knock(delay = 0, volume = 1, pitch = 1) {
  const varied = pitch * (0.94 + Math.random() * 0.12);
  tone(420 * varied, delay, 0.07, 0.22 * volume);
  tone(1870 * varied, delay, 0.04, 0.2 * volume);
  tone(3130 * varied, delay, 0.025, 0.12 * volume);
}

/** @param {number[]} pitches @param {number} gap */
function bells(pitches, gap) {
  pitches.forEach((pitch, at) => {
    tone(pitch, at * gap, 0.7, 0.14);
    tone(pitch * 2, at * gap, 0.3, 0.04);
  });
}

const SOUNDS = {
  lift: () => knock(0, 0.3, 1.3),
  click: () => knock(),
  distant: () => knock(0, 0.5, 0.85),
  shuffle: () => {
    for (let at = 0; at < 9; at++) knock(at * 0.035 + Math.random() * 0.02, 0.4);
  },
  turn: () => bells([784, 1175], 0.12),
  won: () => bells([523, 659, 784, 1047], 0.11),
  ended: () => bells([587, 440], 0.16),
  alarm: () => bells([988, 784, 988, 784], 0.16),
  tick: () => tone(1320, 0, 0.06, 0.08),
  refused: () => tone(170, 0, 0.22, 0.3),
  spoon: () => {
    for (const at of [0, 1, 2, 3]) tone(at % 2 ? 3520 : 3136, 1.1 + at * 0.13, 0.18, 0.06);
  },
  talk: () => tone(990, 0, 0.15, 0.08),
};

/** @param {keyof typeof SOUNDS} name */
export function play(name) {
  if (audio?.state === "running" && !muted()) SOUNDS[name]();
}

/** A sound that is also felt. @param {"turn" | "refused" | "alarm"} name */
export function signal(name) {
  play(name);
  if (!muted()) host.buzz(name === "alarm" ? "turn" : name);
}

const { title } = document;
document.addEventListener("visibilitychange", () => {
  document.title = title;
});

/** Call back a player who may be looking elsewhere. A hidden tab says why in its title. @param {string} why */
export function ring(why) {
  signal("alarm");
  if (document.hidden) document.title = `⏰ ${why}`;
}
