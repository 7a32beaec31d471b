/** The cards of a rules file, ready to draw and to name. */
import { looksOf } from "../sheriff_common/goods.js";

/** @typedef {import("./types.d.ts").Catalogue} Catalogue */

const DRAWN = ["apple", "cheese", "bread", "chicken", "straw", "pelt", "silk", "pepper"];

/** @typedef {import("./types.d.ts").Snapshot["rules"]} Rules */

/**
 * @param {Rules} rules
 * @param {Record<string, string>} names
 * @param {Record<string, string>} plurals
 * @returns {Catalogue}
 */
export function catalogue(rules, names, plurals = {}) {
  const isContraband = (/** @type {string} */ key) => Boolean(rules.goods[key].price);
  const looks = looksOf(rules.goods, { names, plurals, drawn: DRAWN, isContraband });
  /** @param {string} key */
  const good = (key) => ({ ...looks(key), price: rules.goods[key].price ?? 0 });
  /** @param {string} key */
  function bonus(key) {
    const { good: wanted, needs, points } = rules.bonuses[key];
    return { key, good: good(wanted), needs, points };
  }
  return { good, bonus };
}

/** @param {Catalogue} cards @param {string[]} pile @param {"value" | "price"} figure */
export const total = (cards, pile, figure) =>
  pile.reduce((sum, key) => sum + cards.good(key)[figure], 0);
