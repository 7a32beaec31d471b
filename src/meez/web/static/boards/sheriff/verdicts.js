/** What became of each suitcase, read from the events. */
import { t } from "../../js/i18n.js";
import { without } from "../sheriff_common/piles.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Snapshot, Verdict } from "./types.d.ts" */

/** @param {GameEvent} event */
export const isVerdict = (event) => event.type === "passed" || event.type === "inspected";

/** @param {GameEvent} event @returns {Verdict} */
export function readVerdict(event) {
  const { seat, sheriff, declared, arrived, seized = [], bagged = 0 } = event;
  const opened = event.type === "inspected";
  const lied = without(declared, arrived).length > 0;
  /** @type {Verdict["kind"]} */
  let kind = "passed";
  if (opened) kind = lied ? "caught" : "honest";
  else if (lied) kind = bagged ? "smuggled" : "fooled";
  return {
    kind,
    lied,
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

/** The word on the stamp. @param {Verdict["kind"]} kind */
export const stampWord = (kind) =>
  ({
    caught: t("Caught!"),
    honest: t("Honest!"),
    smuggled: t("Smuggled!"),
    fooled: t("Fooled you!"),
    passed: t("Passed"),
  })[kind];

/** @param {Verdict} verdict @param {string[]} names */
export function headline({ kind, seat, sheriff }, names) {
  const who = { name: names[seat], sheriff: names[sheriff] };
  return {
    caught: t("{sheriff} caught {name} lying", who),
    honest: t("{name} told the truth", who),
    smuggled: t("{name} smuggled past {sheriff}", who),
    fooled: t("{name} lied and got through", who),
    passed: t("{sheriff} let {name} in", who),
  }[kind];
}

/** How a seat has behaved as a merchant. @param {Verdict[]} verdicts @param {number} seat */
export function record(verdicts, seat) {
  const suitcases = verdicts.filter((verdict) => verdict.seat === seat);
  const lies = suitcases.filter((verdict) => verdict.lied);
  return { suitcases, lies: lies.length, caught: lies.filter((lie) => lie.opened).length };
}

/** @param {ReturnType<typeof record>} own */
export const recordInWords = ({ suitcases, lies, caught }) =>
  t("Lies: {lies} of {suitcases} · caught: {caught}", {
    lies,
    suitcases: suitcases.length,
    caught,
  });
