/** Lists of goods, as the engine's views and moves hold them. */

/** Each kind with its number of cards. @param {string[]} pile @returns {[string, number][]} */
export function counted(pile) {
  const counts = new Map();
  for (const kind of pile) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts];
}

/** A pile as a move writes it. @param {string[]} pile */
export const toCounts = (pile) => Object.fromEntries(counted(pile));

/** The pile that a move names. @param {unknown} counts @returns {string[]} */
export const fromCounts = (counts) =>
  Object.entries(/** @type {Record<string, number>} */ (counts)).flatMap(([kind, count]) =>
    Array(count).fill(kind),
  );

/**
 * Where the `wanted` cards lie in a pile, first copies first. Those that it lacks are left out.
 * @param {string[]} pile @param {string[]} wanted
 */
export function placesOf(pile, wanted) {
  const rest = [...wanted];
  return [...pile.keys()].filter((place) => {
    const found = rest.indexOf(pile[place]);
    return found >= 0 && rest.splice(found, 1).length > 0;
  });
}

/**
 * As `placesOf`, but the copies at the `chosen` places come first.
 * @param {string[]} pile @param {string[]} wanted @param {number[]} chosen
 */
export function placesNear(pile, wanted, chosen) {
  const order = [...chosen, ...[...pile.keys()].filter((place) => !chosen.includes(place))];
  const sorted = order.map((place) => pile[place]);
  return placesOf(sorted, wanted).map((at) => order[at]);
}

/** Whether two piles hold the same cards. @param {string[]} one @param {string[]} other */
export const alike = (one, other) => one.length === other.length && !without(one, other).length;

/** The pile less one copy of each card taken. @param {string[]} pile @param {string[]} taken */
export function without(pile, taken) {
  const gone = placesOf(pile, taken);
  return pile.filter((_, place) => !gone.includes(place));
}

/** @param {number[]} places @param {number} place */
export const toggled = (places, place) =>
  places.includes(place) ? places.filter((other) => other !== place) : [...places, place];

/** @param {string[]} pile @returns {string | undefined} */
const commonest = (pile) => counted(pile).sort((one, other) => other[1] - one[1])[0]?.[0];

/**
 * The good that a lie hides among: the suitcase's commonest legal one, or else the hand's.
 * @param {string[]} inside @param {string[]} hand @param {string[]} legal
 */
export function likeliestClaim(inside, hand, legal) {
  /** @param {string} key */
  const isLegal = (key) => legal.includes(key);
  return commonest(inside.filter(isLegal)) ?? commonest(hand.filter(isLegal)) ?? legal[0];
}
