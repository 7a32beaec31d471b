/** Cards by their ids, with the figures of this table's rules. */

/** @import { Card, Catalogue, Pile, View } from "./types.js" */

/** @type {Pile[]} */
export const GUEST_PILES = ["guests", "specials"];
/** @type {Pile[]} */
export const CARD_PILES = ["staff", "equipment", "upgrades"];

/**
 * @param {Catalogue} catalogue
 * @param {string} id a tavern card, a guest such as "miller-4", or a kind of guest
 * @returns {Card}
 */
export function cardOf({ rules, card_names: names }, id) {
  const pile = CARD_PILES.find((name) => Object.hasOwn(rules[name], id));
  if (pile) return { ...rules[pile][id], id, kind: id, name: names[id], pile };
  const kind = Object.hasOwn(rules.guests, id) ? id : id.slice(0, -2);
  const figures = rules.guests[kind];
  return {
    ...figures,
    id,
    kind,
    name: names[kind],
    pile: figures.green ? "specials" : "guests",
    number: kind === id ? undefined : Number(id.at(-1)),
  };
}

/** Each id with the number of equal ones before it. @param {string[]} ids */
export const copies = (ids) =>
  ids.map((id, at) => ({ id, copy: ids.slice(0, at).filter((other) => other === id).length }));

/** @param {View} view @param {number} seat */
export function servedThisRound(view, seat) {
  const { served } = view.taverns[seat];
  return served.slice(served.length - view.served_this_round[seat]);
}

/** What these guests pay together. @param {Catalogue} catalogue @param {string[]} ids */
export function takings(catalogue, ids) {
  const total = { coins: 0, points: 0 };
  for (const id of ids) {
    const { coins = 0, points = 0 } = cardOf(catalogue, id);
    total.coins += coins;
    total.points += points;
  }
  return total;
}
