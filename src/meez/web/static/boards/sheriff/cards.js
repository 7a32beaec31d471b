/** Cards, and the small counts that stand for them. */
import { number, signed, t, tn } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html } from "../../js/ui.js";
import { Picture, Portrait } from "./art.js";
import { several } from "./catalogue.js";
import { counted } from "./piles.js";

/** @import { Bonus, Catalogue, Good } from "./types.d.ts" */

/** @param {number} count */
export const coinsInWords = (count) => tn("{count} coin", "{count} coins", count);

/** @param {number} count */
export const pointsInWords = (count) => tn("{count} point", "{count} points", count);

/** @param {Good} good */
export const goodLabel = ({ name, price, value }) =>
  price
    ? t("{good}, contraband, sells for {coins}", { good: name, coins: coinsInWords(price) })
    : t("{good}, legal, {points}", { good: name, points: pointsInWords(value) });

/** @param {{good: Good}} props */
export const GoodPicture = ({ good }) => html`
  <span class="sh-good" data-initials=${good.initials} aria-hidden="true">
    <${Picture} name=${good.picture} />
  </span>`;

/** A card's face; with no good, its back. @param {{good: Good | null}} props */
export function Card({ good }) {
  if (!good) return html`<span class="sh-card back"><${Picture} name="oak" /></span>`;
  return html`
    <span class=${classes("sh-card", good.price && "contraband")} aria-hidden="true">
      <b class="sh-card-value">${number(good.value)}</b>
      ${good.price > 0 && html`<${Picture} name="mask" class="sh-card-mask" />`}
      <${GoodPicture} good=${good} />
      <bdi class="sh-card-name">${good.name}</bdi>
    </span>`;
}

/** Marks a part of a hint or of a lesson's step. @param {{children?: unknown}} props */
export const HintMark = ({ children }) => html`
  <span class="sh-hint-mark"><${Icon} name="hint" /><span class="sr-only">${t("Suggested")} </span>${children}</span>`;

/**
 * A card to tap. With `chosen` it is a toggle, and if `priced` its price stands under it.
 * @param {{good: Good, onTap: () => void, chosen?: boolean, suggested?: boolean, priced?: boolean}} props
 */
export const CardButton = ({ good, onTap, chosen, suggested, priced }) => html`
  <button type="button" class=${classes("sh-card-button", suggested && "suggested")}
    aria-label=${suggested ? `${goodLabel(good)}. ${t("Suggested")}` : goodLabel(good)}
    aria-pressed=${chosen} data-good=${good.key} onClick=${onTap}>
    <${Card} good=${good} />
    ${priced && html`<${Count} picture="coin" count=${good.price} />`}
    ${chosen && html`<span class="sh-tick"><${Icon} name="check" /></span>`}
    ${suggested && html`<${HintMark} />`}
  </button>`;

/** A pile as pictures with their counts. @param {{cards: Catalogue, pile: string[]}} props */
export const Tally = ({ cards, pile }) =>
  counted(pile).map(
    ([key, count]) => html`
      <span class="sh-count" key=${key} aria-hidden="true">
        <${GoodPicture} good=${cards.good(key)} />${number(count)}
      </span>`,
  );

/** @param {{picture: string, count: number}} props */
export const Count = ({ picture, count }) => html`
  <span class="sh-count" data-count=${picture}><${Picture} name=${picture} />${number(count)}</span>`;

/** @param {Bonus} bonus */
export const bonusLabel = ({ good, needs, points }) =>
  t("Bonus card: {points} for the first to {goods}", {
    points: pointsInWords(points),
    goods: several(good, needs),
  });

/** @param {{bonus: Bonus, winner?: number | null}} props */
export const BonusCard = ({ bonus, winner = null }) => html`
  <span class="sh-bonus" aria-hidden="true">
    <span class="sh-count">${number(bonus.needs)}<${GoodPicture} good=${bonus.good} /></span>
    <b>${signed(bonus.points)}${winner !== null && html`<${Portrait} seat=${winner} mood="glad" />`}</b>
  </span>`;
