/** A suitcase's verdict at the gate: what was said, what it held, and who pays. */
import { t } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html } from "../../js/ui.js";
import { Picture } from "./art.js";
import { Card } from "./cards.js";
import { Declaration, Figure } from "./figure.js";
import { stampWord } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Mood, Table, Verdict } from "./types.d.ts" */

/** Until this is over, the suitcase is shut. */
const SUSPENSE_MS = 900;

/** @param {GameEvent[]} events */
export const suspenseMs = (events) =>
  events.some(({ type }) => type === "inspected") ? SUSPENSE_MS : 0;

/** The merchant's face, then the sheriff's. @type {Record<Verdict["kind"], [Mood, Mood]>} */
export const MOODS = {
  caught: ["shocked", "glad"],
  honest: ["glad", "shocked"],
  smuggled: ["glad", "shocked"],
  fooled: ["glad", "stern"],
  passed: ["calm", "calm"],
};

/** @param {{table: Table, pile: (string | null)[], seizedFrom?: number}} props */
export const Contents = ({ table, pile, seizedFrom = pile.length }) => html`
  <div class=${classes("sh-contents", pile.length > 5 && "many")}>
    ${pile.map(
      (key, place) => html`
        <span class=${classes("sh-shown", place >= seizedFrom && "seized")} style=${{ "--place": place }}>
          <${Card} good=${key && table.cards.good(key)} />
          ${place >= seizedFrom && html`<span class="sh-cross"><${Icon} name="close" /></span>`}
        </span>`,
    )}
  </div>`;

/**
 * @param {{table: Table, verdict: Verdict, suspense: boolean, fine: string, children?: unknown}} props
 *   `fine` words what an inspection costs, and the children say where any seized cards went
 */
export function VerdictScene({ table, verdict, suspense, fine, children }) {
  const { kind, seat, sheriff, arrived, seized, bagged, paid, opened } = verdict;
  const [merchantMood, sheriffMood] = suspense ? ["sly", "stern"] : MOODS[kind];
  const payment = opened ? fine : t("Bribe: {count}", { count: paid });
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
          ${seized.length > 0 && children}`
      }
    </div>`;
}
