/** The hire and improve phases: choosing a card, sealing the pick, and changing it. */
import { t } from "../../../js/i18n.js";
import { Icon } from "../../../js/parts/icon.js";
import { toast } from "../../../js/parts/toast.js";
import { html } from "../../../js/ui.js";
import { Amount } from "../card.js";
import { cardOf } from "../catalogue.js";
import { coins, describe } from "../words.js";
import { marking } from "./pick-marks.js";
import { pickMove, planBehind } from "./pick-plan.js";
import { pickState } from "./pick-state.js";

/** @import { Action, Card, Choice, Context } from "../types.js" */
/** @import { PickState } from "./pick-state.js" */

/** @param {PickState} state */
const priority = ({ ahead }) =>
  ahead.length ? t("Ahead of you: {names}.", { names: ahead }) : t("No one picks before you.");

/** @param {Context} context @param {PickState} state @returns {Action[]} */
function queueing({ setPlan }, { ahead, edit, queue, second, thenDone }) {
  if (!setPlan) return [];
  const secondChoice = {
    name: "second",
    label: t("2nd choice"),
    pressed: Boolean(second),
    run: () => (second ? queue({ second: undefined }) : edit({ askingSecond: true })),
  };
  const finish = {
    name: "then-done",
    label: t("Then done"),
    pressed: thenDone,
    run: () => queue({ thenDone: !thenDone }),
  };
  return ahead.length ? [secondChoice, finish] : [finish];
}

/** @param {Context} context @param {PickState} state @param {Card} card */
function greenDieWarning({ snapshot, choices }, { second }, card) {
  const idle = [card.id, second].find((id) => id && choices.no_green_die.includes(id));
  if (!idle) return null;
  return {
    title: t("No new green die"),
    text: t("You already roll the most green dice allowed ({most}), so the {card} adds none.", {
      most: snapshot.rules.options.max_green_dice,
      card: cardOf(snapshot, idle).name,
    }),
    action: t("Take it anyway"),
  };
}

/** @param {Context} context @param {PickState} state @returns {Omit<Choice, "mark">} */
function browsing({ tavern, choices, suggestion, play }, { hiring }) {
  const canSeat = hiring && tavern.hand.length > 0 && !choices.hand_refusal;
  let prompt = t("Tap a bright card to buy it, or save your coins.");
  if (hiring && !choices.allowed.length) {
    prompt = t("You can hire no one now, but a guest from your hand sits down for free.");
  } else if (hiring) {
    prompt = canSeat
      ? t("Tap a bright guest to hire, or one from your hand to seat for free.")
      : t("Tap a bright guest to hire. Your green dice show which you can get.");
  }
  const done = {
    name: "done",
    label: hiring ? t("Done hiring") : t("Done buying"),
    suggested: suggestion?.type === "done",
    run: () => play({ type: "done" }),
  };
  return { prompt, actions: [done] };
}

/** @param {Context} context @param {PickState} state @param {Card} card @returns {Omit<Choice, "mark">} */
function seating({ choices, suggestion, play }, { sealed, edit }, card) {
  const refusal = sealed ? t("Wait until your pick is settled.") : choices.hand_refusal;
  const seat = {
    name: "seat",
    label: t("Seat for free"),
    refusal,
    suggested: suggestion?.type === "seat" && suggestion.card === card.id,
    run: async () => (await play({ type: "seat", card: card.id })) && edit({ place: null }),
  };
  return { prompt: html`${describe(card)} <b>${refusal}</b>`, actions: [seat] };
}

/** @param {Context} context @param {PickState} state @param {Card} card @returns {Omit<Choice, "mark">} */
function picking(context, state, card) {
  const { snapshot, seat, choices, suggestion, takeBack, play, setDraft } = context;
  const { hiring, sealed, leaver, second, thenDone, queue } = state;
  const barred = new Map(choices.refusals).get(card.id);
  const needsChair = choices.must_replace && !leaver;
  const refusal =
    barred ?? (needsChair ? t("Every chair is taken. Tap the guest who leaves.") : null);
  const warning = greenDieWarning(context, state, card);
  const scores = card.points || card.end_points || card.point_per_guests;
  const tooLate = snapshot.view.last_round && !hiring && !scores;
  const remark = tooLate
    ? t("The game ends with this round, and it adds no points.")
    : priority(state);
  const verb = hiring ? t("Hire") : t("Buy");
  const send = {
    name: "pick",
    label: html`
      ${sealed ? t("Switch to this") : verb}
      <span class="tv-sum" role="img" aria-label=${coins(card.price)}>
        <${Amount} effect="coins" count=${card.price} />
      </span>`,
    refusal,
    warning,
    suggested:
      suggestion?.card === card.id &&
      suggestion.type !== "seat" &&
      suggestion.replace === leaver?.id,
    async run() {
      const pick = { seat, card: card.id, replace: leaver?.id ?? null };
      const plan = planBehind(snapshot.view, pick, { second, thenDone });
      const move = pickMove(snapshot.view, pick);
      if (await (sealed ? reopen(takeBack, { move, plan }) : play(move, { plan }))) setDraft({});
    },
  };
  const asSecond = {
    name: "second",
    label: t("Make it my 2nd choice"),
    warning,
    run: () => queue({ second: card.id }, { place: null }),
  };
  const waitingOptions = state.ahead.length && context.setPlan ? [asSecond] : [];
  const options = sealed ? waitingOptions : queueing(context, state);
  return {
    prompt: html`${describe(card)} <b>${refusal ?? warning?.text ?? remark}</b>`,
    actions: barred ? [send] : [...options, send],
  };
}

/** @param {Context["takeBack"]} takeBack @param {Parameters<NonNullable<Context["takeBack"]>>[0]} [instead] */
async function reopen(takeBack, instead) {
  if (!takeBack) toast(t("This pick can no longer be changed."));
  return Boolean(await takeBack?.(instead));
}

/** @param {Context} context @param {PickState} state @param {Card} card @returns {Omit<Choice, "mark">} */
function waiting(context, state, card) {
  const change = {
    name: "change",
    label: t("Change pick"),
    run: async () =>
      (await reopen(context.takeBack)) &&
      context.setDraft({ second: state.second, thenDone: state.thenDone }),
  };
  return {
    prompt: html`
      <${Icon} name="lock" /> ${t("Your pick is sealed: {card}.", { card: card.name })}${" "}
      <b>${priority(state)}</b>`,
    actions: [...queueing(context, state), change],
  };
}

/** @param {Context} context @returns {Choice} */
export function pickChoice(context) {
  const state = pickState(context);
  const { place, sealed, taken, edit } = state;
  const mark = marking(context, state);
  if (state.askingSecond) {
    const back = {
      name: "back",
      label: t("No 2nd choice"),
      run: () => edit({ askingSecond: false }),
    };
    const prompt = t("Tap the card to pick instead, if someone takes your first choice.");
    return { prompt, actions: [back], mark };
  }
  if (place) {
    const card = cardOf(context.snapshot, place.id);
    const subject = { card, drop: () => edit({ place: null }) };
    return { ...(place.zone === "hand" ? seating : picking)(context, state, card), subject, mark };
  }
  const { snapshot } = context;
  const choice = sealed
    ? waiting(context, state, cardOf(snapshot, sealed.card))
    : browsing(context, state);
  const loss =
    taken &&
    t("{name} took the {card}, which you had chosen.", {
      name: snapshot.names[taken.seat],
      card: cardOf(snapshot, taken.card).name,
    });
  return { ...choice, prompt: html`${loss && html`<b>${loss}</b> `}${choice.prompt}`, mark };
}
