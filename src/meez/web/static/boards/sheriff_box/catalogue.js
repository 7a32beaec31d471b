/** The goods of a rules file, ready to draw and to name. */
import { addPictures } from "../sheriff_common/art.js";
import { looksOf } from "../sheriff_common/goods.js";

/** @import { Snapshot } from "../../js/board.d.ts" */
/** @import { Good as Looks } from "../sheriff_common/types.d.ts" */

/**
 * @typedef {object} Figures
 * @property {number} penalty
 * @property {boolean} legal
 * @property {number} king the bonus; 0 for contraband
 * @property {number} queen
 * @property {string | null} counts_as a royal good's legal one
 * @property {Looks | null} likeness that good, to draw and to name
 * @property {number} times
 */
/** @typedef {Looks & Figures} Good */
/** @typedef {{good(key: string): Good}} Catalogue */

const SHARED_GOODS = ["apple", "cheese", "bread", "chicken", "pepper", "silk"];
const OWN_GOODS = [
  "mead",
  "crossbow",
  "green_apples",
  "golden_apples",
  "gouda",
  "blue_cheese",
  "rye_bread",
  "pumpernickel",
  "royal_rooster",
];
const PIECES = ["king", "queen", "bounty", "empty_promise", "purse", "stall", "scales"];

addPictures(new URL("art/pictures.svg", import.meta.url), [...OWN_GOODS, ...PIECES]);

/**
 * The rules may be a workshop's draft, in which a royal good counts as one that is gone.
 * @param {Snapshot["rules"]} rules
 * @param {Record<string, string>} names
 * @param {Record<string, string>} plurals
 * @returns {Catalogue}
 */
export function catalogue({ goods }, names, plurals = {}) {
  const isContraband = (/** @type {string} */ key) => goods[key].king === undefined;
  const drawn = [...SHARED_GOODS, ...OWN_GOODS];
  const looks = looksOf(goods, { names, plurals, drawn, isContraband });
  return {
    good(key) {
      const { penalty = 0, king = 0, queen = 0, counts_as = null, times = 1 } = goods[key];
      const likeness = counts_as && Object.hasOwn(goods, counts_as) ? looks(counts_as) : null;
      const legal = !isContraband(key);
      return { ...looks(key), penalty, legal, king, queen, counts_as, likeness, times };
    },
  };
}
