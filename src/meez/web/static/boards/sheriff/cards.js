/** What only this game's cards have: a price on the black market, and the bonus cards. */
import { number, signed, t } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { Portrait } from "../sheriff_common/art.js";
import {
  Card,
  Count,
  coinsInWords,
  GoodPicture,
  pointsInWords,
  TappedCard,
} from "../sheriff_common/cards.js";
import { several } from "../sheriff_common/goods.js";

/** @import { Bonus, Good } from "./types.d.ts" */

/** @param {Good} good */
export const goodLabel = ({ name, price, value }) =>
  price
    ? t("{good}, contraband, sells for {coins}", { good: name, coins: coinsInWords(price) })
    : t("{good}, legal, {points}", { good: name, points: pointsInWords(value) });

/**
 * A card to tap. With `chosen` it is a toggle, and if `priced` its price stands under it.
 * @param {{good: Good, onTap: () => void, chosen?: boolean, suggested?: boolean, priced?: boolean}} props
 */
export const CardButton = ({ good, priced, ...tapping }) => html`
  <${TappedCard} good=${good} label=${goodLabel(good)} ...${tapping}>
    <${Card} good=${good} />
    ${priced && html`<${Count} picture="coin" count=${good.price} />`}
  <//>`;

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
