/** The goods of a rules file, ready to draw and to name. */
import { list, number } from "../../js/i18n.js";
import { counted } from "./piles.js";

/** @import { Catalogue, Good } from "./types.d.ts" */
/** @typedef {Record<string, {value: number, picture?: string}>} Goods a rules file's table */

/**
 * A pile shows only pictures, so a good that has none of its own gets a mark that no other has.
 * @param {Goods} goods @param {Record<string, string>} names @param {(key: string) => string} pictureOf
 */
function marksOf(goods, names, pictureOf) {
  const keys = Object.keys(goods);
  /** @type {Map<string, string>} */
  const marks = new Map();
  for (const key of keys) {
    const picture = pictureOf(key);
    const alone = keys.every((other) => other === key || pictureOf(other) !== picture);
    if (goods[key].picture ? alone : picture === key) continue;
    const [first, second = ""] = names[key];
    const counted = names[key].match(/[0-9۰-۹]{1,2}(?=\)?$)/);
    let mark = first + (counted?.[0] ?? second);
    for (let count = 2; [...marks.values()].includes(mark); count++) mark = first + number(count);
    marks.set(key, mark);
  }
  return marks;
}

/**
 * What a card shows of each good. Those that are `drawn` have a picture under their own key.
 * @param {Goods} goods
 * @param {{names: Record<string, string>, plurals: Record<string, string>, drawn: string[],
 *   isContraband: (key: string) => boolean}} known
 * @returns {(key: string) => Good}
 */
export function looksOf(goods, { names, plurals, drawn, isContraband }) {
  /** @param {string} key */
  function pictureOf(key) {
    const plain = isContraband(key) ? "casket" : "crate";
    return goods[key].picture ?? (drawn.includes(key) ? key : plain);
  }
  const marks = marksOf(goods, names, pictureOf);
  return (key) => ({
    key,
    name: names[key],
    plural: Object.hasOwn(plurals, key) ? plurals[key] : names[key],
    value: goods[key].value,
    contraband: isContraband(key),
    picture: pictureOf(key),
    initials: marks.get(key) ?? null,
  });
}

/** "2 apples". @param {Good} good @param {number} count */
export const several = (good, count) => `${number(count)} ${count === 1 ? good.name : good.plural}`;

/** "2 cheese and 1 silk". @param {Catalogue} cards @param {string[]} pile */
export const inWords = (cards, pile) =>
  list(counted(pile).map(([key, count]) => several(cards.good(key), count)));
