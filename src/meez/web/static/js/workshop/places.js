/** Values of the rules by their places, as in `core/rules_file/places.py`. */

/** @import { Place, Rules } from "./edit/types.js" */

/** A card may be called "constructor". @param {Rules} rules @param {Place} place @returns {any} */
export const valueAt = (rules, place) =>
  place.reduce((table, key) => (Object.hasOwn(table ?? {}, key) ? table[key] : undefined), rules);

/** @param {Rules} rules @param {Place} place @param {unknown} value @returns {Rules} */
export function withValue(rules, [key, ...within], value) {
  const own = within.length ? withValue(valueAt(rules, [key]) ?? {}, within, value) : value;
  const { [key]: _old, ...others } = rules;
  const noName = key === "name" && within.length > 0 && Object.keys(own).length === 0;
  return own === null || own === undefined || noName ? others : { ...rules, [key]: own };
}

/** Whether `place` is `outer`, or lies within it. @param {Place} place @param {Place} outer */
export const isWithin = (place, outer) => outer.every((key, at) => place[at] === key);

/** @param {Place} place */
export const idOf = (place) => `at:${place.join(":")}`;

/** Equal, whatever the order of the keys. @param {any} one @param {any} other @returns {boolean} */
export function same(one, other) {
  if (![one, other].every((each) => each && typeof each === "object")) return one === other;
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => same(one[key], valueAt(other, [key])))
  );
}
