/** The cards and dice that a move names, for a hint, a lesson or a review to mark. */
import { keysOf } from "./dice.js";

/** @import { Dice, Move, Place } from "./types.js" */

/** @type {Record<string, Place["zone"]>} */
const ZONES = { hire: "offer", buy: "offer", seat: "hand", serve: "seated" };

/** Of equal cards, it names the first. @param {Move | null} move @param {Place} place */
export const namesCard = (move, { zone, id, copy }) =>
  move !== null &&
  copy === 0 &&
  ((zone === ZONES[move.type] && id === move.card) || (zone === "seated" && id === move.replace));

/** Their keys, in one order for equal moves. @param {Move | null} move @param {Dice} dice */
export const namedDice = (move, dice) =>
  move ? keysOf(dice, /** @type {Partial<Dice>} */ (move)).sort() : [];
