/** Short sounds, made on the spot so that there is nothing to download. */
import { recall, remember } from "./storage.js";

/** Each sound's waveform, then its notes: hertz, start and length in seconds. */
const SOUNDS = /** @type {const} */ ({
  turn: ["sine", [659, 0, 0.18], [880, 0.12, 0.35]],
  tap: ["triangle", [320, 0, 0.05]],
  chat: ["sine", [988, 0, 0.12]],
  coins: ["sine", [1568, 0, 0.08], [2093, 0.07, 0.25]],
  dice: ["triangle", [210, 0, 0.04], [260, 0.07, 0.04], [180, 0.16, 0.04], [230, 0.22, 0.06]],
  good: ["triangle", [523, 0, 0.15], [659, 0.1, 0.15], [784, 0.2, 0.3]],
  bad: ["triangle", [311, 0, 0.22], [294, 0.2, 0.22], [220, 0.4, 0.5]],
  win: ["triangle", [523, 0, 0.16], [659, 0.14, 0.16], [784, 0.28, 0.16], [1047, 0.42, 0.7]],
});

/** @type {AudioContext | undefined} */
let audio;

// A browser lets a page make sound only once the player has touched it.
addEventListener("click", () => {
  if (!soundIsOn() || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
});

export const soundIsOn = () => recall("sound", true);

/** @param {boolean} on */
export const setSound = (on) => remember("sound", on);

/** @param {keyof typeof SOUNDS} name */
export function sound(name) {
  if (audio?.state !== "running" || !soundIsOn()) return;
  const [type, ...notes] = SOUNDS[name];
  for (const [frequency, delay, length] of notes) {
    const start = audio.currentTime + delay;
    const voice = new OscillatorNode(audio, { type, frequency });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain.setValueAtTime(0.001, start);
    loudness.gain.exponentialRampToValueAtTime(0.18, start + 0.01);
    loudness.gain.exponentialRampToValueAtTime(0.001, start + length);
    voice.connect(loudness).connect(audio.destination);
    voice.start(start);
    voice.stop(start + length);
  }
}
