/** What a player lines up behind a pick, as a plan for the table: a second choice, and "then done". */

/** @import { Context, Move, SealedPick, Plan, Queued, View } from "../types.js" */

/** @param {View} view @param {SealedPick} pick @returns {Move} */
export const pickMove = ({ phase }, { card, replace }) =>
  phase === "hire" ? { type: "hire", card, ...(replace && { replace }) } : { type: "buy", card };

/** @param {View} view @param {SealedPick} pick @param {Queued} queued @returns {Plan} */
export function planBehind(view, pick, { second, thenDone }) {
  const { seat, card } = pick;
  /** @type {Plan} */
  const plan = [];
  if (second) {
    const instead = { ...pick, card: second };
    const next = planBehind(view, instead, { thenDone });
    plan.push({ after: { type: "pick_lapsed", seat, card }, move: pickMove(view, instead), next });
  }
  if (thenDone) {
    const type = view.phase === "hire" ? "hired" : "bought";
    plan.push({ after: { type, seat, card }, move: { type: "done" } });
  }
  return plan;
}

/** @param {Plan} plan @returns {Queued} */
export const queuedIn = (plan) => ({
  second: plan.map(({ move }) => move.card).find((card) => typeof card === "string"),
  thenDone: plan.some(({ move }) => move.type === "done"),
});

/** @param {Context} context */
export const sealedPick = ({ snapshot, seat }) =>
  snapshot.view.picks.find((pick) => pick.seat === seat);

/** A hinted pick takes along what the player has lined up. @param {Context} context @param {Move} move */
export async function playHint({ snapshot, seat, draft, setDraft, play }, move) {
  if (move.type !== "hire" && move.type !== "buy") return play(move);
  const pick = /** @type {SealedPick} */ ({ seat, card: move.card, replace: move.replace ?? null });
  const second = draft.second === pick.card ? undefined : draft.second;
  const plan = planBehind(snapshot.view, pick, { second, thenDone: draft.thenDone });
  const accepted = await play(move, { plan });
  if (accepted) setDraft({});
  return accepted;
}
