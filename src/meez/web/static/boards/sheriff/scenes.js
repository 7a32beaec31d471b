/** What takes over the gate for a while: a suitcase's verdict, or a new round. */
import { isVerdict } from "../sheriff_common/verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

const MOVES = ["sold", "loaded", "declared", "passed", "inspected"];

/** A replay stays on a round's last verdict. @param {GameEvent[]} events */
export const lingers = (events) => events.some(isVerdict);

/** @param {GameEvent[]} events */
export const lastMove = (events) => events.filter(({ type }) => MOVES.includes(type)).at(-1);

/**
 * The verdict or the round that the gate shows, or null for the position itself.
 * @param {Table} table @returns {GameEvent | null}
 */
export function featured({ scene, events, mode, focus, remark }) {
  const staged = scene?.events.filter((event) => isVerdict(event) || event.type === "round_began");
  const last = lastMove(events);
  // A replay and a lesson wait for their reader, so there a verdict stays until they go on.
  const standing = last && isVerdict(last) ? last : null;
  if (focus === "verdict" && standing) return standing;
  return staged?.at(-1) ?? (mode === "replay" && !remark ? standing : null);
}
