/** Finding dice for a set of guests. */

/** @import { Dice } from "../types.js" */
/** @typedef {Pick<Dice, "white" | "gold">} Share */

const GOLD_PIPS = 6;

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

/**
 * Every different choice from some sorted dice that adds up to `most` or less, with what it leaves.
 * @param {number[]} white @param {number} most @returns {{used: number[], left: number[]}[]}
 */
function selections(white, most) {
  const choices = [{ used: /** @type {number[]} */ ([]), left: white }];
  for (const [at, face] of white.entries()) {
    if (face > most || face === white[at - 1]) continue;
    for (const { used, left } of selections(white.slice(at + 1), most - face)) {
      choices.push({ used: [face, ...used], left: [...white.slice(0, at), ...left] });
    }
  }
  return choices;
}

/**
 * A share of the dice for each target, or null if they cannot make them all.
 * @param {number[]} targets @param {Share} dice
 * @param {number[]} goldNeeded by what the white dice lack of a target
 * @returns {Share[] | null}
 */
export function layOut(targets, dice, goldNeeded) {
  const failed = new Set();
  /** @param {number} at @param {number[]} white @param {number} gold @returns {Share[] | null} */
  function from(at, white, gold) {
    if (at === targets.length) return [];
    const key = `${at} ${white} ${gold}`;
    if (failed.has(key) || sum(targets.slice(at)) > sum(white) + GOLD_PIPS * gold) return null;
    const ways = selections(white, targets[at])
      .map((way) => ({ ...way, needed: goldNeeded[targets[at] - sum(way.used)] }))
      .filter(({ needed }) => needed <= gold)
      .sort((a, b) => a.needed - b.needed);
    for (const { used, left, needed } of ways) {
      const others = from(at + 1, left, gold - needed);
      if (others) return [{ white: used, gold: needed }, ...others];
    }
    failed.add(key);
    return null;
  }
  return from(0, dice.white, dice.gold);
}
