/** A suitcase's verdict at the gate, and where its seized cards went. */
import { t } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";
import { pointsInWords, Tally } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import { VerdictScene } from "../sheriff_common/verdict-scene.js";
import { readVerdict, seizures } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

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
  const fine = t("Fine: {count}", { count: verdict.paid });
  return html`
    <${VerdictScene} table=${table} verdict=${verdict} suspense=${suspense} fine=${fine}>
      <${Seizures} table=${table} seized=${verdict.seized} />
    <//>`;
}
