/** The moments that take over the gate for a while: a suitcase's verdict, and a new round. */
import { sceneMs } from "../../js/board/timing.js";
import { useEffect, useRef, useState } from "../../js/ui.js";
import { isVerdict } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */

/** Until this is over, the suitcase is shut and the board gives nothing away. */
export const SUSPENSE_MS = 900;
/** A notice hides the gate, and people may be quicker than the bots. */
const LONGEST_NOTICE_MS = 1700;

/** The latest verdict and round. A page that is catching up skips the rest. @param {GameEvent[]} fresh */
function worthStaging(fresh) {
  const staged = fresh.filter((event) => isVerdict(event) || event.type === "round_began");
  return staged.slice(Math.max(0, staged.map(isVerdict).lastIndexOf(true)));
}

/** The pauses of one move all start with it. @param {GameEvent} moment @param {GameEvent[]} events */
function lengthMs(moment, events) {
  if (isVerdict(moment)) return sceneMs(moment);
  const verdict = events.find((event) => event.version === moment.version && isVerdict(event));
  return Math.min(LONGEST_NOTICE_MS, sceneMs(moment) - (verdict ? sceneMs(verdict) : 0));
}

/** How long the log must keep quiet about these events. @param {GameEvent[]} fresh */
export const suspenseMs = (fresh) =>
  worthStaging(fresh)[0]?.type === "inspected" ? SUSPENSE_MS : 0;

/**
 * The moment on stage, if any, and whether its outcome is still hidden.
 * @param {{fresh: GameEvent[], events: GameEvent[]}} board
 * @param {boolean} paced the reader sets the pace, so new events end the moment before them
 */
export function useMoments({ fresh, events }, paced) {
  const [, redraw] = useState({});
  const stage = useRef({
    fresh: /** @type {GameEvent[]} */ ([]),
    queue: /** @type {GameEvent[]} */ ([]),
    revealed: /** @type {GameEvent | null} */ (null),
  }).current;

  // Worked out while drawing: an effect would show the outcome for a frame before its suspense.
  if (stage.fresh !== fresh) {
    stage.fresh = fresh;
    const arrived = worthStaging(fresh);
    stage.queue = paced || arrived.some(isVerdict) ? arrived : [...stage.queue, ...arrived];
  }
  const moment = stage.queue.at(0) ?? null;
  const suspense = moment?.type === "inspected" && stage.revealed !== moment;

  useEffect(() => {
    if (!moment) return;
    const advance = () => {
      if (suspense) stage.revealed = moment;
      else stage.queue = stage.queue.filter((event) => event !== moment);
      redraw({});
    };
    const rest = lengthMs(moment, events) - (moment.type === "inspected" ? SUSPENSE_MS : 0);
    const timer = setTimeout(advance, suspense ? SUSPENSE_MS : rest);
    return () => clearTimeout(timer);
  }, [moment, suspense]);

  /** @param {GameEvent} event */
  function showAgain(event) {
    stage.queue = [{ ...event }]; // A copy is a new moment, with its own suspense.
    redraw({});
  }
  return { moment, suspense, showAgain };
}

/**
 * The value as it was before `holding` began.
 * @template T
 * @param {T} value @param {boolean} holding
 */
export function useHeld(value, holding) {
  const held = useRef(value);
  if (!holding) held.current = value;
  return held.current;
}
