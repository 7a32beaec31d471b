/** The reader's hand, and what their suitcase really holds. */
import { t } from "../../js/i18n.js";
import { classes, html } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";
import { coinsInWords, Tally, TappedCard } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import { CardFace, goodLabel } from "./card-face.js";
import { ifOpened } from "./merchants.js";

/** @import { Merchant, Table } from "./types.d.ts" */

/**
 * With `chosen`, each card is a toggle. The lists hold places in the hand.
 * @param {{table: Table, hand: string[], onTap: (place: number) => void, chosen?: number[],
 *   suggested?: number[], drawn?: number[]}} props
 */
export const Hand = ({ table, hand, onTap, chosen, suggested = [], drawn = [] }) => html`
  <div class=${classes("sh-cards", hand.length > 6 && "many")} data-focus="hand" role="group"
    aria-label=${t("Your hand")}>
    ${hand.map((key, place) => {
      const good = table.cards.good(key);
      return html`
        <${TappedCard} key=${place} good=${good} label=${goodLabel(good)} chosen=${chosen?.includes(place)}
          suggested=${suggested.includes(place)} onTap=${() => onTap(place)}>
          <${CardFace} good=${good} />
          ${drawn.includes(place) && !chosen?.includes(place) && html`<span class="sb-drawn" aria-hidden="true">${t("New")}</span>`}
        <//>`;
    })}
  </div>`;

/** What an inspection would cost, and whom. @param {Table} table @param {string[]} inside @param {string} good */
export function risk({ cards }, inside, good) {
  const { lying, coins } = ifOpened(cards, inside, good);
  const facts = { coins: coinsInWords(coins) };
  const words = lying
    ? t("A lie: if it is opened, you pay {coins}.", facts)
    : t("The truth: if it is opened, you get {coins}.", facts);
  return html`<span class=${classes("sb-risk", lying && "lie")}>${words}</span>`;
}

/** @param {{table: Table, merchant: Merchant}} props */
export function OwnSuitcase({ table, merchant: { trip } }) {
  if (!trip.suitcase?.length || !trip.good) return null;
  return html`
    <p class="sb-own" data-focus="suitcase">
      <span class="sb-inside">
        <${Picture} name="suitcase-open" /><${Tally} cards=${table.cards} pile=${trip.suitcase} />
        <span class="sr-only">${t("Really inside: {goods}", { goods: inWords(table.cards, trip.suitcase) })}. </span>
      </span>
      ${risk(table, trip.suitcase, trip.good)}
    </p>`;
}
