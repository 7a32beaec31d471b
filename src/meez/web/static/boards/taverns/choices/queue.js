/** What a player lines up behind a sealed pick: a second choice, and "then done". */
import { t } from "../../../js/i18n.js";
import { toast } from "../../../js/parts/toast.js";
import { useEffect } from "../../../js/ui.js";
import { cardOf } from "../catalogue.js";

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
 * Seals a pick, and remembers what is to follow it.
 * @param {Context} context @param {string} card @param {string | undefined} replace
 * @param {Pick<Draft, "second" | "thenDone">} queued
 */
export async function sendPick(context, card, replace, queued) {
  const { snapshot, draft, setDraft, play } = context;
  setDraft({ ...queued, sent: sentPick(context, card, replace) });
  const move =
    snapshot.view.phase === "hire"
      ? { type: "hire", card, ...(replace && { replace }) }
      : { type: "buy", card };
  if (!(await play(move))) setDraft({ ...draft, sent: undefined });
}

/** @param {Context} context */
function follow(context) {
  const { snapshot, choices, draft, setDraft, play } = context;
  const { sent, second, thenDone, place } = draft;
  const result = sent && settlements(context)[sent.settled];
  if (!result) return;
  setDraft({ place });
  if (result.card !== sent.card) return; // The pick was changed from elsewhere.
  if (result.type !== "pick_lapsed") {
    if (thenDone) play({ type: "done" });
  } else if (second && choices.allowed.includes(second)) {
    const facts = { name: snapshot.names[result.taken_by], card: cardOf(snapshot, second).name };
    toast(t("{name} took your first choice, so you pick the {card}.", facts));
    sendPick(context, second, sent.replace, { thenDone });
  }
}

/** Plays what was lined up, once the pick is settled. @param {Context | null} context */
export function useQueue(context) {
  useEffect(() => {
    if (context && !context.busy && context.snapshot.view.to_move.includes(context.seat)) {
      follow(context);
    }
  });
}
