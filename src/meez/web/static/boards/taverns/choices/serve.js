/** The serve phase: one plan for the whole tavern, to confirm, change or lay out by hand. */
import { t, tn } from "../../../js/i18n.js";
import { toast } from "../../../js/parts/toast.js";
import { html } from "../../../js/ui.js";
import { Gains } from "../card.js";
import { cardOf, takings } from "../catalogue.js";
import { DicePicker, DiceRow, gather } from "../dice.js";
import { diceNames, gains } from "../words.js";

/** @import { Action, Choice, Context, Draft, Mark, Place, Serve } from "../types.js" */

/**
 * The plan that serves `card` too, and keeps as much of the present one as it can.
 * @param {Serve[][]} plans @param {Serve[]} present @param {string} card
 */
function including(plans, present, card) {
  const fitted = plans.map((plan) => {
    const wanted = [card, ...present.map((move) => move.card)];
    return plan.filter((move) => {
      const at = wanted.indexOf(move.card);
      return at >= 0 && wanted.splice(at, 1);
    });
  });
  const serving = fitted.filter((plan) => plan.some((move) => move.card === card));
  return serving.sort((a, b) => b.length - a.length)[0];
}

/** @param {Context} context @returns {Action} */
function finishing({ snapshot, choices, play, suggestion }) {
  const waiting = choices.servable.map((id) => cardOf(snapshot, id).name);
  return {
    name: "done",
    label: t("Done"),
    suggested: suggestion?.type === "done",
    run: () => play({ type: "done" }),
    warning: waiting.length
      ? {
          title: t("Finish without serving?"),
          text: t("Your dice could still serve: {guests}. Unused dice are lost.", {
            guests: waiting,
          }),
          action: t("Finish anyway"),
        }
      : null,
  };
}

/** @param {Context} context @returns {Choice} */
export function serveChoice(context) {
  const { snapshot, tavern, choices, suggestion, sendMoves } = context;
  // A draft made before a guest was served names dice that are gone.
  const basis = JSON.stringify([tavern.dice, tavern.seated]);
  const draft = context.draft.basis === basis ? context.draft : {};
  /** @param {Draft} change */
  const edit = (change) => context.setDraft({ ...draft, ...change, basis });
  const advice = /** @type {Serve[]} */ (suggestion?.type === "serve" ? [suggestion] : []);
  const plan = draft.plan ?? (suggestion ? advice : choices.plans[0]);
  const byHand = draft.dice ?? [];

  /** @param {Serve[]} moves */
  async function serve(moves) {
    if (!(await sendMoves(moves))) edit({ plan: undefined });
  }

  /** @param {Place} place @returns {Mark} */
  function mark({ zone, id, copy }) {
    if (zone !== "seated") return {};
    const card = cardOf(snapshot, id);
    if (!choices.servable.includes(id)) {
      const facts = { card: card.name, target: card.target ?? 0 };
      const note = t("{card} needs exactly {target}, and your dice cannot make it.", facts);
      return { look: "closed", note, tap: () => toast(note) };
    }
    if (byHand.length) {
      const { white, gold } = gather(tavern.dice, byHand);
      return { look: "open", tap: () => serve([{ type: "serve", card: id, white, gold }]) };
    }
    const move = plan.filter((step) => step.card === id)[copy];
    if (!move) {
      const tap = () => edit({ plan: including([advice, ...choices.plans], plan, id) });
      return { look: "open", tag: html`<bdi>${t("Waits")}</bdi>`, note: t("Waits"), tap };
    }
    return {
      look: "chosen",
      tag: html`<${DiceRow} dice=${move} />`,
      note: t("To be served with {dice}.", { dice: diceNames(move) }),
      suggested: move === advice[0],
      tap: () => edit({ plan: plan.filter((step) => step !== move) }),
    };
  }

  const dice = html`
    <${DicePicker} dice=${{ ...tavern.dice, green: [] }} label=${t("Dice to serve by hand")}
      chosen=${byHand} onChange=${(/** @type {string[]} */ keys) => edit({ dice: keys })} />`;
  if (byHand.length) {
    const back = { name: "plan", label: t("Back to the plan"), run: () => edit({ dice: [] }) };
    return { prompt: t("Now tap the guest that these dice serve."), dice, actions: [back], mark };
  }
  if (!plan.length) {
    return { prompt: t("Tap a guest to serve."), dice, actions: [finishing(context)], mark };
  }
  const pay = takings(
    snapshot,
    plan.map((move) => move.card),
  );
  const confirm = {
    name: "serve",
    label: html`
      ${tn("Serve {count} guest", "Serve {count} guests", plan.length)}
      <span class="tv-sum" role="img" aria-label=${gains(pay)}><${Gains} of=${pay} /></span>`,
    suggested: advice.length > 0,
    run: () => serve(plan),
  };
  return {
    prompt: t(
      "The dice are laid out under your guests. Tap a guest to change the plan, or dice to serve by hand.",
    ),
    dice,
    actions: [finishing(context), confirm],
    mark,
  };
}
