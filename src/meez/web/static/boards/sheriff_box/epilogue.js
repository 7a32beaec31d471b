/** Under the scores: who was crowned, and who did what at the gate. */
import { t, tn } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { Award } from "../sheriff_common/awards.js";
import { coinsInWords, pointsInWords } from "../sheriff_common/cards.js";
import { catalogue } from "./catalogue.js";
import { Crowns } from "./podium.js";

/** @import { GameEvent, Snapshot } from "../../js/board.d.ts" */
/** @import { Catalogue } from "./catalogue.js" */

/** @param {GameEvent[]} events with their secrets @param {Catalogue} cards */
function awards(events, cards) {
  /**
   * A seat's sum over the events of one type in which it had this role.
   * @param {string} type @param {"seat" | "sheriff"} role @param {(event: GameEvent) => number | boolean} figure
   */
  const sum = (type, role, figure) => (/** @type {number} */ seat) =>
    events
      .filter((event) => event.type === type && event[role] === seat)
      .reduce((total, event) => total + Number(figure(event)), 0);
  /** @param {string[]} pile */
  const worth = (pile) => pile.reduce((total, key) => total + cards.good(key).value, 0);
  /** @param {number} count */
  const suitcases = (count) => tn("{count} suitcase", "{count} suitcases", count);
  return [
    {
      picture: "mask",
      title: t("Best smuggler"),
      merit: sum("passed", "seat", ({ contraband }) => worth(contraband)),
      reason: pointsInWords,
    },
    {
      picture: "purse",
      title: t("Most bribed sheriff"),
      merit: sum("passed", "sheriff", ({ paid }) => paid),
      reason: coinsInWords,
    },
    {
      picture: "star",
      title: t("Sharpest sheriff"),
      merit: sum("inspected", "sheriff", ({ seized }) => seized.length > 0),
      reason: suitcases,
    },
    {
      picture: "nose",
      title: t("Longest nose"),
      merit: sum("inspected", "seat", ({ seized }) => seized.length > 0),
      reason: suitcases,
    },
    {
      picture: "apple",
      title: t("Most wrongly accused"),
      merit: sum("inspected", "seat", ({ seized }) => seized.length === 0),
      reason: suitcases,
    },
    {
      picture: "empty_promise",
      title: t("Emptiest promises"),
      merit: sum("promise_empty", "seat", () => 1),
      reason: (/** @type {number} */ count) => tn("{count} promise", "{count} promises", count),
    },
    {
      picture: "scales",
      title: t("Hardest bargainer"),
      merit: sum("demanded", "sheriff", () => 1),
      reason: (/** @type {number} */ count) => tn("{count} demand", "{count} demands", count),
    },
    {
      picture: "bounty",
      title: t("Biggest telltale"),
      merit: sum("bounty_paid", "seat", ({ paid }) => paid),
      reason: coinsInWords,
    },
  ];
}

/** @param {{snapshot: Snapshot, events: GameEvent[]}} props */
export function Epilogue({ snapshot: { names, rules, card_names, board }, events }) {
  const cards = catalogue(rules, card_names, board.plurals);
  const crowned = events.filter(({ type, kings }) => type === "crowned" && kings.length > 0);
  return html`
    <section class="sh-epilogue stack">
      ${crowned.length > 0 && html`<h2>${t("Kings and queens")}</h2>`}
      <div class="sb-all-crowns">
        ${crowned.map((standing) => html`<${Crowns} standing=${standing} good=${cards.good(standing.good)} names=${names} />`)}
      </div>
      <h2>${t("Tales from the gate")}</h2>
      <ul class="sh-awards">
        ${awards(events, cards).map((award) => html`<${Award} names=${names} ...${award} />`)}
      </ul>
    </section>`;
}
