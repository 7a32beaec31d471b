/** The serve phase: one plan for the whole tavern, to confirm, change or lay out by hand. */
import { t, tn } from "../../../js/i18n.js";
import { toast } from "../../../js/parts/toast.js";
import { html } from "../../../js/ui.js";
import { Gains } from "../card.js";
import { cardOf, takings } from "../catalogue.js";
import { DicePicker, DiceRow, gather } from "../dice.js";
import { namedDice } from "../named.js";
import { diceNames, gains } from "../words.js";
import { serveState } from "./serve-state.js";

/** @import { Action, Choice, Context, Mark, Place, Serve } from "../types.js" */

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

/** @param {Context} context @param {Serve[]} plan @returns {Action} */
function serving({ snapshot, tavern, suggestion, sendMoves, setPlan, setDraft }, plan) {
  const pay = takings(
    snapshot,
    plan.map((move) => move.card),
  );
  const sameDice = `${namedDice(plan[0], tavern.dice)}` === `${namedDice(suggestion, tavern.dice)}`;
  return {
    name: "serve",
    label: html`
      ${tn("Serve {count} guest", "Serve {count} guests", plan.length)}
      <span class="tv-sum" role="img" aria-label=${gains(pay)}><${Gains} of=${pay} /></span>`,
    suggested: plan.length === 1 && plan[0].card === suggestion?.card && sameDice,
    async run() {
      // A lesson's marks say whom to tap, not whom to let go, so a wrong plan is cleared.
      if (!(await sendMoves(plan)) && !setPlan) setDraft({});
    },
  };
}

/** @param {Context} context @returns {Choice} */
export function serveChoice(context) {
  const { snapshot, tavern, choices, suggestion, play } = context;
  const { plan, placeOf, toggle, byHand, chooseDice } = serveState(context);
  const tooMany = t("Your dice cannot serve these guests together. Tap one who can wait.");

  /** @param {Place} place @returns {Mark} */
  function mark(place) {
    const { zone, id } = place;
    if (zone !== "seated") return {};
    const card = cardOf(snapshot, id);
    if (!choices.servable.includes(id)) {
      const facts = { card: card.name, target: card.target ?? 0 };
      const note = t("{card} needs exactly {target}, and your dice cannot make it.", facts);
      return { look: "closed", note, tap: () => toast(note) };
    }
    if (byHand.length) {
      const { white, gold } = gather(tavern.dice, byHand);
      return { look: "open", tap: () => play({ type: "serve", card: id, white, gold }) };
    }
    const tap = () => toggle(place);
    /** @param {Mark["look"]} look @param {string} note */
    const inWords = (look, note) => ({ look, tag: html`<bdi>${note}</bdi>`, note, tap });
    if (placeOf(place) < 0) return inWords("open", t("Waits"));
    if (!plan) return inWords("refused", t("No dice"));
    const move = plan[placeOf(place)];
    const note = t("To be served with {dice}.", { dice: diceNames(move) });
    return { look: "chosen", tag: html`<${DiceRow} dice=${move} />`, note, tap };
  }

  const dice = html`
    <${DicePicker} dice=${{ ...tavern.dice, green: [] }} label=${t("Dice to serve by hand")}
      chosen=${byHand} suggested=${namedDice(suggestion, tavern.dice)} onChange=${chooseDice} />`;
  if (byHand.length) {
    const back = { name: "plan", label: t("Back to the plan"), run: () => chooseDice([]) };
    return { prompt: t("Now tap the guest that these dice serve."), dice, actions: [back], mark };
  }
  if (!plan) {
    const refused = { name: "serve", label: t("Too few dice"), refusal: tooMany, run() {} };
    return { prompt: html`<b>${tooMany}</b>`, dice, actions: [finishing(context), refused], mark };
  }
  if (!plan.length) {
    return { prompt: t("Tap a guest to serve."), dice, actions: [finishing(context)], mark };
  }
  return {
    prompt: t("Tap a guest to change this plan, or dice to serve by hand."),
    dice,
    actions: [finishing(context), serving(context, plan)],
    mark,
  };
}
