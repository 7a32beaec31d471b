/** Stepping through a replay's frames. */
import { fraction, t } from "../i18n.js";
import { IconButton } from "../parts/icon.js";
import { html, useEffect, useListener, useState } from "../ui.js";

const STEP_MS = 1600;

/**
 * @param {number} last the index of the last frame
 * @param {(at: number) => number} suspenseAt how long a frame keeps its outcome hidden
 */
export function usePlayback(last, suspenseAt) {
  // Only a step forward is staged; a jump just shows the position.
  const [{ at, stepped }, setPlace] = useState({ at: 0, stepped: false });
  const [running, setRunning] = useState(false);
  /** @param {(now: number) => number} choose */
  const move = (choose) =>
    setPlace((place) => {
      const wanted = Math.min(last, Math.max(0, choose(place.at)));
      return wanted === place.at ? place : { at: wanted, stepped: wanted === place.at + 1 };
    });
  useEffect(() => {
    if (!running) return;
    if (at === last) return setRunning(false);
    // What was worth a wait is worth a longer look too.
    const timer = setTimeout(() => move((now) => now + 1), STEP_MS + 2 * suspenseAt(at));
    return () => clearTimeout(timer);
  }, [running, at]);
  useListener(window, "keydown", (/** @type {KeyboardEvent} */ { key, altKey, target }) => {
    const step = { ArrowRight: 1, ArrowLeft: -1 }[key];
    const taken = altKey || (target instanceof Element && target.closest("input, dialog"));
    if (step && !taken) move((now) => now + step);
  });
  /** @param {number} wanted */
  function goTo(wanted) {
    setRunning(false);
    move(() => wanted);
  }
  function toggle() {
    if (!running) move((now) => (now === last ? 0 : now + 1));
    setRunning(!running);
  }
  return { at, last, stepped, running, goTo, toggle };
}

/** Like any media player's, these run left to right in both languages. @param {{playback: ReturnType<typeof usePlayback>}} props */
export const PlaybackControls = ({ playback: { at, last, running, goTo, toggle } }) => html`
  <div class="player" dir="ltr">
    <${IconButton} icon="back" label=${t("Previous move")} aria-disabled=${at === 0} onClick=${() => goTo(at - 1)} />
    <${IconButton} icon=${running ? "pause" : "play"} label=${running ? t("Pause") : t("Play the replay")} onClick=${toggle} />
    <${IconButton} icon="next" label=${t("Next move")} aria-disabled=${at === last} onClick=${() => goTo(at + 1)} />
    <input class="grow" type="range" min="0" max=${last} value=${at} aria-label=${t("Place in the game")}
      onInput=${(/** @type {import("../parts/form.js").FieldEvent} */ event) => goTo(event.currentTarget.valueAsNumber)} />
    <span class="player-count">${fraction(at, last)}</span>
  </div>`;
