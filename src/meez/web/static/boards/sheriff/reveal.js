/** A suitcase's verdict at the gate: what was said, what it held, and who pays. */
import { t } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";
import { Card, pointsInWords, Tally } from "../sheriff_common/cards.js";
import { Figure } from "../sheriff_common/figure.js";
import { inWords } from "../sheriff_common/goods.js";
import { Declaration } from "./figures.js";
import { SUSPENSE_MS } from "./scenes.js";
import { readVerdict, seizures, stampWord } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Mood, Table, Verdict } from "./types.d.ts" */

/** The merchant's face, then the sheriff's. @type {Record<Verdict["kind"], [Mood, Mood]>} */
const MOODS = {
  caught: ["shocked", "glad"],
  honest: ["glad", "shocked"],
  smuggled: ["glad", "shocked"],
  fooled: ["glad", "stern"],
  passed: ["calm", "calm"],
};

/** @param {{table: Table, pile: (string | null)[], seizedFrom?: number}} props */
const Contents = ({ table, pile, seizedFrom = pile.length }) => html`
  <div class=${classes("sh-contents", pile.length > 5 && "many")}>
    ${pile.map(
      (key, place) => html`
        <span class=${classes("sh-shown", place >= seizedFrom && "seized")} style=${{ "--place": place }}>
          <${Card} good=${key && table.cards.good(key)} />
          ${place >= seizedFrom && html`<span class="sh-cross"><${Icon} name="close" /></span>`}
        </span>`,
    )}
  </div>`;

/** @param {{table: Table, seized: string[]}} props */
function Seizures({ table: { snapshot, cards }, seized }) {
  const flat = snapshot.board.flat_seizure;
  /** @param {string} key */
  const scores = (key) => (cards.good(key).price ? flat : cards.good(key).value);
  const points = pointsInWords(seized.reduce((sum, key) => sum + scores(key), 0));
  const words = {
    // The cards' faces would mislead where contraband does not score its value.
    seized: flat ? t("the sheriff scores {points}", { points }) : t("to the seized pile"),
    bag: t("to the sheriff's bag"),
    gone: t("out of the game"),
  };
  const places = seizures(seized, snapshot);
  return html`
    <ul class="sh-seizures">
      ${places.map(
        ({ place, pile }) => html`
          <li data-place=${place}>
            ${places.length > 1 ? html`<${Tally} cards=${cards} pile=${pile} />` : html`<${Picture} name="seized" />`}
            <span class="sr-only">${inWords(cards, pile)}: </span>${words[place]}
          </li>`,
      )}
    </ul>`;
}

/** @param {{table: Table, event: GameEvent, suspense: boolean}} props */
export function Reveal({ table, event, suspense }) {
  const verdict = readVerdict(event);
  const { kind, seat, sheriff, arrived, seized, bagged, paid, opened } = verdict;
  const [merchantMood, sheriffMood] = suspense ? ["sly", "stern"] : MOODS[kind];
  const payment = opened
    ? t("Fine: {count}", { count: paid })
    : t("Bribe: {count}", { count: paid });
  return html`
    <div class=${classes("sh-scene", suspense ? "suspense" : ["settled", kind].join(" "))}
      style=${{ "--cards": verdict.declared.length }}>
      <${Figure} table=${table} seat=${seat} mood=${merchantMood} liar=${!suspense && kind === "caught"} />
      <${Figure} table=${table} seat=${sheriff} mood=${sheriffMood} sheriff />
      <div class="sh-headline">
        <${Declaration} table=${table} declared=${verdict.declared} bribe=${0} />
        ${!suspense && html`<p class="sh-stamp">${stampWord(kind)}</p>`}
        ${!suspense && paid > 0 && html`<p class="sh-offer"><${Picture} name="coin" />${payment}</p>`}
      </div>
      <div class="sh-luggage" style=${{ "--suspense": `${SUSPENSE_MS}ms` }}>
        <${Picture} name=${opened && !suspense ? "suitcase-open" : "suitcase"} />
        ${suspense && html`<${Picture} name="glass" class="sh-glass" />`}
      </div>
      ${
        !suspense &&
        html`
          <${Contents} table=${table} pile=${[...arrived, ...bagged, ...seized]}
            seizedFrom=${arrived.length + bagged.length} />
          ${seized.length > 0 && html`<${Seizures} table=${table} seized=${seized} />`}`
      }
    </div>`;
}
