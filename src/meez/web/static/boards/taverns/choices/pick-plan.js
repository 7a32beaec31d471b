/** What a player lines up behind a pick, as a plan for the table: a second choice, and "then done". */
import { useEffect } from "../../../js/ui.js";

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

/**
 * A hint's own button may seal the card that the player had chosen. What they had lined up behind
 * that card then goes to the table too.
 * @param {Context | null} context
 */
export function useHandOver(context) {
  useEffect(() => {
    const sealed = context && sealedPick(context);
    if (!sealed || context.busy || context.draft.place?.id !== sealed.card) return;
    const plan = planBehind(context.snapshot.view, sealed, context.draft);
    if (plan.length && !context.plan.length) context.setPlan?.(plan);
    context.setDraft({});
  });
}
