/** The cards of a rules file, ready to draw and to name. */
import { list, number } from "../../js/i18n.js";
import { counted } from "./piles.js";

/** @typedef {import("./types.d.ts").Catalogue} Catalogue */

const DRAWN = ["apple", "cheese", "bread", "chicken", "straw", "pelt", "silk", "pepper"];

/**
 * @param {import("./types.d.ts").Snapshot["rules"]} rules
 * @param {Record<string, string>} names
 * @param {Record<string, string>} plurals
 * @returns {Catalogue}
 */
export function catalogue(rules, names, plurals = {}) {
  /** @param {string} key */
  function good(key) {
    const { value, price = 0, picture = key } = rules.goods[key];
    const name = names[key];
    const facts = {
      key,
      name,
      plural: Object.hasOwn(plurals, key) ? plurals[key] : name,
      value,
      price,
    };
    const initials = [...name].slice(0, 2).join("");
    if (!rules.goods[key].picture && !DRAWN.includes(key)) {
      return { ...facts, picture: price ? "casket" : "crate", initials };
    }
    // A pile shows only pictures, so a good that borrows another's needs a mark.
    const borrowed = Object.entries(rules.goods).some(
      ([other, figures]) => other !== key && (figures.picture ?? other) === picture,
    );
    return { ...facts, picture, initials: borrowed && picture !== key ? initials : null };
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
