/** The cards of a rules file, ready to draw and to name. */
import { list, number } from "../../js/i18n.js";
import { counted } from "./piles.js";

/** @typedef {import("./types.d.ts").Catalogue} Catalogue */

const DRAWN = ["apple", "cheese", "bread", "chicken", "straw", "pelt", "silk", "pepper"];

/** @typedef {import("./types.d.ts").Snapshot["rules"]} Rules */

/** @param {Rules} rules @param {string} key @returns {string} */
function pictureOf({ goods }, key) {
  const plain = goods[key].price ? "casket" : "crate";
  return goods[key].picture ?? (DRAWN.includes(key) ? key : plain);
}

/**
 * A pile shows only pictures, so a good that has none of its own gets a mark that no other has.
 * @param {Rules} rules @param {Record<string, string>} names
 */
function marksOf(rules, names) {
  const keys = Object.keys(rules.goods);
  /** @type {Map<string, string>} */
  const marks = new Map();
  for (const key of keys) {
    const picture = pictureOf(rules, key);
    const alone = keys.every((other) => other === key || pictureOf(rules, other) !== picture);
    if (rules.goods[key].picture ? alone : picture === key) continue;
    const [first, second = ""] = names[key];
    const counted = names[key].match(/[0-9۰-۹]{1,2}(?=\)?$)/);
    let mark = first + (counted?.[0] ?? second);
    for (let count = 2; [...marks.values()].includes(mark); count++) mark = first + number(count);
    marks.set(key, mark);
  }
  return marks;
}

/**
 * @param {Rules} rules
 * @param {Record<string, string>} names
 * @param {Record<string, string>} plurals
 * @returns {Catalogue}
 */
export function catalogue(rules, names, plurals = {}) {
  const marks = marksOf(rules, names);
  /** @param {string} key */
  function good(key) {
    const { value, price = 0 } = rules.goods[key];
    const name = names[key];
    const facts = {
      key,
      name,
      plural: Object.hasOwn(plurals, key) ? plurals[key] : name,
      value,
      price,
    };
    return { ...facts, picture: pictureOf(rules, key), initials: marks.get(key) ?? null };
  }
  /** @param {string} key */
  function bonus(key) {
    const { good: wanted, needs, points } = rules.bonuses[key];
    return { key, good: good(wanted), needs, points };
  }
  return { good, bonus };
}

/** "2 apples". @param {import("./types.d.ts").Good} good @param {number} count */
export const several = (good, count) => `${number(count)} ${count === 1 ? good.name : good.plural}`;

/** "2 cheese and 1 silk". @param {Catalogue} cards @param {string[]} pile */
export const inWords = (cards, pile) =>
  list(counted(pile).map(([key, count]) => several(cards.good(key), count)));

/** @param {Catalogue} cards @param {string[]} pile @param {"value" | "price"} figure */
export const total = (cards, pile, figure) =>
  pile.reduce((sum, key) => sum + cards.good(key)[figure], 0);
