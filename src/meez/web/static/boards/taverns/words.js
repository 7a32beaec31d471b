/** Cards, dice and the state of play in words. */
import { list, t, tn } from "../../js/i18n.js";

/** @import { Card, Dice, Effect, Snapshot } from "./types.js" */

export const PHASES = {
  roll: t("Roll"),
  hire: t("Hire"),
  serve: t("Serve"),
  improve: t("Improve"),
};

/** By place in the order of the next picks. */
export const PLACES = [t("picks 1st"), t("picks 2nd"), t("picks 3rd"), t("picks 4th")];

/** @param {number} count */
export const coins = (count) => tn("{count} coin", "{count} coins", count);
/** @param {number} count */
export const points = (count) => tn("{count} point", "{count} points", count);
/** @param {number} count */
const goldDice = (count) => tn("{count} gold die", "{count} gold dice", count);

/** @type {Record<Effect, (count: number) => string>} */
const GAINS = {
  coins,
  points,
  gold: goldDice,
  white: (count) => tn("{count} white die", "{count} white dice", count),
  green: (count) => tn("{count} green die", "{count} green dice", count),
  chairs: (count) => tn("{count} chair", "{count} chairs", count),
  income: (count) => t("{coins} each round", { coins: coins(count) }),
  end_points: (count) => t("{points} at the end", { points: points(count) }),
  point_per_guests: (count) =>
    tn(
      "1 final point for each guest served",
      "1 final point for each {count} guests served",
      count,
    ),
};

/** The effects that something has, with their sizes. @param {Partial<Record<Effect, number>>} card */
export const effects = (card) =>
  /** @type {Effect[]} */ (Object.keys(GAINS)).flatMap((effect) =>
    card[effect] ? [{ effect, count: card[effect] }] : [],
  );

/** "4 coins and 1 point". @param {Partial<Record<Effect, number>>} card */
export const gains = (card) =>
  list(effects(card).map(({ effect, count }) => GAINS[effect](count))) || t("nothing");

/** @param {Card} card */
export function describe(card) {
  const facts = { card: card.name, gains: gains(card) };
  return card.target
    ? t("{card}: needs {target}, gives {gains}.", { ...facts, target: card.target })
    : t("{card}: gives {gains}.", facts);
}

/** @param {Card} card */
export const cost = (card) =>
  card.number
    ? t("Costs {price} and a green {number}.", { price: coins(card.price), number: card.number })
    : t("Costs {price}.", { price: coins(card.price) });

/** @param {"white" | "green" | "gold"} colour @param {number} face */
export function dieName(colour, face) {
  if (colour === "gold") return t("gold die");
  return colour === "white" ? t("white {face}", { face }) : t("green {face}", { face });
}

/** @param {Partial<Dice>} dice */
export const diceNames = ({ white = [], green = [], gold = 0 }) =>
  list([
    ...white.map((face) => dieName("white", face)),
    ...green.map((face) => dieName("green", face)),
    ...(gold ? [goldDice(gold)] : []),
  ]) || t("no dice");

/** What goes on while no one is to move. @param {Snapshot["view"]} view */
export function interlude({ picked, phase }) {
  if (picked.length) return t("The picks are opened one by one.");
  return phase === "serve" ? t("The taverns take their income.") : t("The round is over.");
}

/** @param {Snapshot} snapshot */
function awaited({ view, seat, names }) {
  if (view.phase === "over") return t("The taverns are closed.");
  if (!view.to_move.length) return interlude(view);
  if (seat !== null && view.to_move.includes(seat)) {
    return {
      roll: t("Your move: reroll dice, or keep them."),
      hire: t("Your move: bring guests to your table."),
      serve: t("Your move: serve your guests."),
      improve: t("Your move: buy cards for your tavern."),
    }[view.phase];
  }
  const facts = { names: view.to_move.map((other) => names[other]) };
  return {
    roll: t("Waiting for {names} to roll.", facts),
    hire: t("Waiting for {names} to hire.", facts),
    serve: t("Waiting for {names} to serve.", facts),
    improve: t("Waiting for {names} to buy.", facts),
  }[view.phase];
}

/** @param {Snapshot} snapshot */
export function status(snapshot) {
  const { last_round: last, phase } = snapshot.view;
  return last && phase !== "over" ? `${t("Last round!")} ${awaited(snapshot)}` : awaited(snapshot);
}

export const phrases = () => ({
  cheers: t("Cheers!"),
  mine: t("That one is mine!"),
  leave_it: t("Leave that guest for me…"),
  not_interested: t("Take it, I don't want it anyway."),
  my_guest: t("Hey, that was my guest!"),
  dice_hate_me: t("These dice hate me."),
  what_a_roll: t("What a roll!"),
  on_the_house: t("This round is on the house!"),
});
