/** Stepping through a replay's frames. */
import { longestPauseMs } from "../board/timing.js";
import { fraction, t } from "../i18n.js";
import { IconButton } from "../parts/icon.js";
import { html, useEffect, useListener, useState } from "../ui.js";

/** How long a position stays when the replay plays by itself: alone, and after a scene. */
const STEP_MS = 1600;
const AFTER_SCENE_MS = 500;

/**
 * @typedef {object} Place
 * @property {number} at a move's number, or 0 for the start
 * @property {boolean} [deciding] that move is still to be made
 * @property {"move" | "decision"} [from] what a step forward left. A jump stages nothing.
 */

/** @param {number} last the number of the last move @param {Place} start */
export function usePlayback(last, start) {
  const [place, setPlace] = useState(start);
  const [running, setRunning] = useState(false);
  /** @param {(now: Place) => number} choose */
  const move = (choose) =>
    setPlace((now) => {
      const at = Math.min(last, Math.max(0, choose(now)));
      if (at === now.at) return now.deciding ? { at, from: "decision" } : now;
      return at === now.at + 1 && !now.deciding ? { at, from: "move" } : { at };
    });
  /** @param {number} way 1 or -1 */
  const step = (way) => move((now) => (now.deciding && way > 0 ? now.at : now.at + way));
  useListener(window, "keydown", (/** @type {KeyboardEvent} */ { key, altKey, target }) => {
    const way = { ArrowRight: 1, ArrowLeft: -1 }[key];
    const taken = altKey || (target instanceof Element && target.closest("input, dialog"));
    if (way && !taken) step(way);
  });
  const ended = place.at === last && !place.deciding;
  if (running && ended) setRunning(false);
  return {
    place,
    last,
    ended,
    running,
    step,
    /** @param {number} at */
    goTo(at) {
      setRunning(false);
      move(() => at);
    },
    /** Shows the decision that led to this move. @param {number} at */
    goToDecision(at) {
      setRunning(false);
      setPlace({ at, deciding: true });
    },
    toggle() {
      if (ended) move(() => 0);
      else if (!running) step(1);
      setRunning(!running);
    },
  };
}

/** @typedef {ReturnType<typeof usePlayback>} Playback */

/**
 * Takes the next step of a running replay, once the scenes of the last one are over.
 * @param {Playback} playback @param {Pick<import("../board.js").BoardProps, "scene" | "fresh">} moment
 */
export function useAutoplay({ place, running, step }, { scene, fresh }) {
  useEffect(() => {
    if (!running || scene) return;
    const timer = setTimeout(() => step(1), longestPauseMs(fresh) ? AFTER_SCENE_MS : STEP_MS);
    return () => clearTimeout(timer);
  }, [running, place, scene]);
}

/** Like any media player's, these run left to right in both languages. @param {{playback: Playback}} props */
export function PlaybackControls({ playback: { place, last, ended, running, goTo, toggle } }) {
  const { at, deciding } = place;
  return html`
    <div class="player" dir="ltr">
      <${IconButton} icon="back" label=${t("Previous move")} aria-disabled=${at === 0} onClick=${() => goTo(at - 1)} />
      <${IconButton} icon=${running ? "pause" : "play"} label=${running ? t("Pause") : t("Play the replay")} onClick=${toggle} />
      <${IconButton} icon="next" label=${t("Next move")} aria-disabled=${ended} onClick=${() => goTo(deciding ? at : at + 1)} />
      <input class="grow" type="range" min="0" max=${last} value=${at} aria-label=${t("Place in the game")}
        onInput=${(/** @type {import("../parts/form.js").FieldEvent} */ event) => goTo(event.currentTarget.valueAsNumber)} />
      <span class="player-count">${fraction(at, last)}</span>
    </div>`;
}
