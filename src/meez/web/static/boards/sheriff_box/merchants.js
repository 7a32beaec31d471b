/** This round's merchants, and what their suitcases have been through. */
import { judged } from "../sheriff_common/verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Verdict } from "../sheriff_common/types.d.ts" */
/** @import { Merchant, Snapshot, Table, Trip, View } from "./types.d.ts" */

/** In the order of the stalls. @param {Snapshot} snapshot @returns {Merchant[]} */
export const merchantsOf = ({ view, board }) =>
  view.players.flatMap(({ trip }, seat) => {
    const stakes = board.stakes[seat];
    return trip && stakes ? [{ seat, trip, stakes }] : [];
  });

/** The cards that a merchant says are in the suitcase. @param {Trip} trip @returns {string[]} */
export const claimOf = ({ good, size }) => (good ? Array(size).fill(good) : []);

/** The bounties on a seat's suitcase that the reader knows of. @param {View} view @param {number} seat */
export const bountiesOn = ({ players }, seat) =>
  players.flatMap(({ trip }, giver) =>
    trip?.bounty?.seat === seat ? [{ giver, coins: trip.bounty.coins }] : [],
  );

/** @param {GameEvent[]} events */
export const thisRound = (events) =>
  events.slice(Math.max(0, events.map(({ type }) => type).lastIndexOf("round_began")));

/**
 * The penalty for opening these cards: the merchant pays it if lying, or else the sheriff.
 * @param {Table["cards"]} cards @param {string[]} inside @param {string} good
 */
export function ifOpened(cards, inside, good) {
  const lies = inside.filter((key) => key !== good);
  const sum = (lies.length ? lies : inside).reduce((all, key) => all + cards.good(key).penalty, 0);
  return { lying: lies.length > 0, coins: sum };
}

/** @param {GameEvent} event a pass or an inspection @returns {Verdict} */
export function readVerdict(event) {
  const { seat, sheriff, good, arrived, seized = [], smuggled = 0 } = event;
  const opened = event.type === "inspected";
  const declared = Array(arrived.length + seized.length + smuggled).fill(good);
  return {
    ...judged(declared, arrived, opened, smuggled),
    opened,
    seat,
    sheriff,
    declared,
    arrived,
    seized,
    bagged: event.contraband ?? Array(smuggled).fill(null),
    paid: opened ? event.penalty : event.paid,
  };
}
