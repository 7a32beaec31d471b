/** Who is looking at a shared device: everyone, or the one player who has tapped their name. */
import { useEffect, useListener, useRef, useState } from "../ui.js";

/** A player who asked this long ago may no longer hold the device when the answer comes. */
const ANSWER_MS = 8000;
/** A look with nothing to decide ends after this long untouched. Sooner, once someone has moved. */
const IDLE_MS = 15_000;
const IDLE_AFTER_MOVE_MS = 4000;

/** @typedef {import("../api.js").Table} Table */

/**
 * @typedef {object} Look
 * @property {string} token
 * @property {Table} [first] the seat's table when it came up
 * @property {boolean} [decided] whether the seat has had a decision since
 */

/** Nothing but `start` leads to a seat, and nothing keeps it past a reload or a locked screen. */
export function useLook() {
  const [look, setLook] = useState(/** @type {Look | null} */ (null));
  const end = () => setLook(null);
  useListener(document, "visibilitychange", end);
  useListener(window, "pagehide", end);
  return { look, end, start: (/** @type {string} */ token) => setLook({ token }) };
}

/**
 * Whether the look is over. Worked out while drawing, so that no secret is painted once more.
 * @param {Look} look @param {Table} table the seat's @param {number[]} localSeats
 */
export function isOver(look, table, localSeats) {
  look.first ??= table;
  const { first } = look;
  if (table.seat === null || table.status !== "playing" || table.number !== first.number)
    return true;
  if (table.decision !== null) {
    look.decided = true;
    return false;
  }
  const called = table.to_move.filter((seat) => !first.to_move.includes(seat));
  return Boolean(look.decided) || called.some((seat) => localSeats.includes(seat));
}

/**
 * Ends a look that no one seems to be taking.
 * @param {Look | null} look @param {Table | undefined} table the seat's @param {() => void} end
 */
export function useIdleLimit(look, table, end) {
  const touchedAt = useRef(0);
  const touch = () => {
    touchedAt.current = performance.now();
  };
  useListener(window, "pointerdown", touch);
  useListener(window, "keydown", touch);
  useListener(window, "wheel", touch);
  let limit = table ? IDLE_MS : ANSWER_MS;
  if (table && table.to_move.join() !== look?.first?.to_move.join()) limit = IDLE_AFTER_MOVE_MS;
  const limited = look && (table?.decision ?? null) === null;
  useEffect(touch, [look, Boolean(table)]);
  useEffect(() => {
    if (!limited) return;
    const timer = setInterval(() => performance.now() - touchedAt.current > limit && end(), 250);
    return () => clearInterval(timer);
  }, [limited, limit]);
}

/**
 * What everyone may see of a seat's table, until the server sends the spectator's.
 * @param {Table} table @returns {Table}
 */
export const withoutSeat = (table) => ({
  ...table,
  seat: null,
  decision: null,
  view: null,
  board: null,
  events: [],
  moments: null,
  plan: [],
  take_back: null,
});
