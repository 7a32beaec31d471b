/** A suitcase in the making: which cards are packed, and what the merchant will call each. */
import { alike, likeliestClaim, placesOf, without } from "../sheriff_common/piles.js";

/**
 * @typedef {object} Draft
 * @property {string[]} hand the hand that it was packed from
 * @property {number[]} packed places in the hand, in the order of packing
 * @property {Record<number, string>} claims the words that the player chose, by place
 * @property {number} bribe
 */

/** @type {Draft} */
export const EMPTY = { hand: [], packed: [], claims: {}, bribe: 0 };

/**
 * The same choice from another hand, as a sale or its take-back leaves it, less any card now gone.
 * @param {Draft} draft @param {string[]} hand @returns {Draft}
 */
export function carriedOver(draft, hand) {
  if (alike(draft.hand, hand)) return draft;
  /** @type {Draft} */
  const moved = { ...draft, hand, packed: [], claims: {} };
  for (const old of draft.packed) {
    const place = hand.findIndex(
      (key, at) => key === draft.hand[old] && !moved.packed.includes(at),
    );
    if (place < 0) continue;
    moved.packed.push(place);
    if (old in draft.claims) moved.claims[place] = draft.claims[old];
  }
  return moved;
}

/**
 * The declaration starts as the nearest truth: a legal card is called what it is, and contraband
 * hides among the commonest legal good of the suitcase, or else of the hand.
 * @param {string[]} hand @param {Draft} draft @param {string[]} legal
 */
export function wording(hand, { packed, claims }, legal) {
  /** @param {string} key */
  const isLegal = (key) => legal.includes(key);
  const inside = packed.map((place) => hand[place]);
  const cover = likeliestClaim(inside, hand, legal);
  const said = packed.map((place) => claims[place] ?? (isLegal(hand[place]) ? hand[place] : cover));

  // Two cards that are called by each other's names still make a true declaration.
  const unbacked = without(said, inside);
  const slots = packed.map((place, at) => {
    const found = said[at] === inside[at] ? -1 : unbacked.indexOf(said[at]);
    if (found >= 0) unbacked.splice(found, 1);
    return { place, card: inside[at], claim: said[at], lie: found >= 0 };
  });
  return { inside, said, slots };
}

/**
 * The claims that make these packed cards declare `goods`, with as much truth as they hold.
 * @param {string[]} hand @param {number[]} packed @param {string[]} goods
 */
export function claimsFor(hand, packed, goods) {
  const inside = packed.map((place) => hand[place]);
  const truthful = placesOf(inside, goods);
  const lies = without(goods, inside);
  return Object.fromEntries(
    packed.map((place, at) => [place, truthful.includes(at) ? inside[at] : String(lies.shift())]),
  );
}
