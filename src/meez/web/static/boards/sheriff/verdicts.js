/** What became of each suitcase, read from the events. */
import { without } from "../sheriff_common/piles.js";
import { isVerdict, judged } from "../sheriff_common/verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Snapshot, Verdict } from "./types.d.ts" */

/** @param {GameEvent} event @returns {Verdict} */
export function readVerdict(event) {
  const { seat, sheriff, declared, arrived, seized = [], bagged = 0 } = event;
  const opened = event.type === "inspected";
  return {
    ...judged(declared, arrived, opened, bagged),
    opened,
    seat,
    sheriff,
    declared,
    arrived,
    seized,
    bagged: event.contraband ?? Array(bagged).fill(null),
    paid: opened ? event.fine : event.bribe,
  };
}

/** @param {GameEvent[]} events */
export const verdictsIn = (events) => events.filter(isVerdict).map(readVerdict);

/**
 * Where seized cards went: to the pile that scores, into the sheriff's bag, or out of the game.
 * @param {string[]} seized @param {Snapshot} snapshot
 * @returns {{place: "seized" | "bag" | "gone", pile: string[]}[]}
 */
export function seizures(seized, { board, rules }) {
  const unscored = seized.filter((key) => board.unscored.includes(key));
  /** @type {ReturnType<typeof seizures>} */
  const both = [
    { place: "seized", pile: without(seized, unscored) },
    { place: rules.options.seized_contraband === "penalty" ? "bag" : "gone", pile: unscored },
  ];
  return both.filter(({ pile }) => pile.length > 0);
}
