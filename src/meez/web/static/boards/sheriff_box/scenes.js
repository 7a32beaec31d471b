/** What takes over the gate for a while: a verdict, what changes hands for it, or a new round. */
import { isVerdict } from "../sheriff_common/verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

const SETTLING = [
  "bounty_paid",
  "passed",
  "inspected",
  "promise_kept",
  "promise_empty",
  "penalty_paid",
];
/** The first event of any move that follows a settlement. */
const MOVES = ["packed", "short_handed", "demanded", "accepted", "countered"];

/** @param {GameEvent} event */
const settles = ({ type }) => SETTLING.includes(type);

/** A replay stays on the end of a round's last settlement. @param {GameEvent[]} events */
export const lingers = (events) => events.some(settles);

/** A penalty that coins cover has no scene but its verdict's. @param {GameEvent} event @param {GameEvent[]} events */
function shownFor(event, events) {
  const plain = event.type === "penalty_paid" && !event.cards.length && !event.forgiven;
  return plain ? (events.filter(isVerdict).at(-1) ?? null) : event;
}

/**
 * The event that the gate shows, or null for the suitcases that wait there.
 * @param {Table} table @returns {GameEvent | null}
 */
export function featured({ scene, events, mode, focus, remark, snapshot }) {
  const staged = scene?.events.filter((event) => settles(event) || event.type === "round_began");
  const last = events.filter((event) => settles(event) || MOVES.includes(event.type)).at(-1);
  // A replay and a lesson wait for their reader, so there a settlement stays until they go on.
  const standing = last && settles(last) ? last : null;
  const current = staged?.at(-1);
  const replayed =
    mode === "replay" && !remark && ["gate", "round_over"].includes(snapshot.view.phase);
  const stays = focus === "verdict" || replayed;
  const shown = current && settles(current) ? current : (stays && standing) || current;
  return shown ? shownFor(shown, events) : null;
}
