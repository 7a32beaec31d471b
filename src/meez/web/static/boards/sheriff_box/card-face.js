/** The box's card: the shared one, with its penalty and what a royal good counts as. */
import { leftToRight, number, t } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { Card, coinsInWords, GoodPicture, pointsInWords } from "../sheriff_common/cards.js";
import { several } from "../sheriff_common/goods.js";

/** @import { Good } from "./catalogue.js" */

/** All that a card's face tells, for a screen reader. @param {Good} good */
export function goodLabel({ name, value, penalty, legal, likeness, times }) {
  const facts = { good: name, points: pointsInWords(value), coins: coinsInWords(penalty) };
  if (legal) return t("{good}, legal, {points}, penalty {coins}", facts);
  if (!likeness) return t("{good}, contraband, {points}, penalty {coins}", facts);
  return t("{good}, royal contraband that counts as {goods}, {points}, penalty {coins}", {
    ...facts,
    goods: several(likeness, times),
  });
}

/** With no good, a card's back. @param {{good: Good | null}} props */
export const CardFace = ({ good }) => html`
  <${Card} good=${good}>
    ${good && html`<b class="sb-card-penalty">${number(-good.penalty)}</b>`}
    ${
      good?.likeness &&
      html`<b class="sb-card-royal">
        <${GoodPicture} good=${good.likeness} />${leftToRight(`×${number(good.times)}`)}
      </b>`
    }
  <//>`;
