/** What became of a suitcase, in words. */
import { t } from "../../js/i18n.js";
import { without } from "./piles.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Verdict } from "./types.d.ts" */

/** @param {GameEvent} event */
export const isVerdict = (event) => event.type === "passed" || event.type === "inspected";

/**
 * @param {string[]} declared @param {string[]} arrived face up @param {boolean} opened
 * @param {number} smuggled the cards that came in face down
 * @returns {Pick<Verdict, "kind" | "lied">}
 */
export function judged(declared, arrived, opened, smuggled) {
  const lied = without(declared, arrived).length > 0;
  if (opened) return { lied, kind: lied ? "caught" : "honest" };
  if (lied) return { lied, kind: smuggled ? "smuggled" : "fooled" };
  return { lied, kind: "passed" };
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
