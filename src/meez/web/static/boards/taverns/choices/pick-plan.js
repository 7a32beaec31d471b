/** What a player lines up behind a sealed pick: a second choice, and "then done". */
import { t } from "../../../js/i18n.js";
import { toast } from "../../../js/parts/toast.js";
import { cardOf } from "../catalogue.js";

/** @import { Step } from "../../../js/board/queue.js" */
/** @import { Context, Draft } from "../types.js" */

const SETTLED = ["hired", "bought", "pick_lapsed"];

/** @param {Context} context */
const settlements = ({ events, seat }) =>
  events.filter((event) => event.seat === seat && SETTLED.includes(event.type));

/** @param {Context} context @param {string} card @param {string | undefined} replace */
export const sentPick = (context, card, replace) => ({
  card,
  replace,
  settled: settlements(context).length,
});

/**
 * The step that seals a pick, and remembers what is to follow it.
 * @param {Context} context @param {string} card @param {string | undefined} replace
 * @param {Pick<Draft, "second" | "thenDone">} queued
 * @returns {Step<Draft>}
 */
export const pickStep = (context, card, replace, queued) => ({
  move:
    context.snapshot.view.phase === "hire"
      ? { type: "hire", card, ...(replace && { replace }) }
      : { type: "buy", card },
  plan: { ...queued, sent: sentPick(context, card, replace) },
  ifRefused: { ...context.draft, sent: undefined },
});

/** What was lined up, once the pick is settled. @param {Context} context @returns {Step<Draft> | null} */
export function stepAfterPick(context) {
  const { snapshot, choices, draft } = context;
  const { sent, second, thenDone, place } = draft;
  const result = sent && settlements(context)[sent.settled];
  if (!result) return null;
  const plan = { place };
  if (result.card !== sent.card) return { plan }; // The pick was changed from elsewhere.
  if (result.type !== "pick_lapsed") return thenDone ? { move: { type: "done" }, plan } : { plan };
  if (!second || !choices.allowed.includes(second)) return { plan };
  const facts = { name: snapshot.names[result.taken_by], card: cardOf(snapshot, second).name };
  toast(t("{name} took your first choice, so you pick the {card}.", facts));
  return pickStep(context, second, sent.replace, { thenDone });
}
