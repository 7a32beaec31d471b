/** What a player has to decide with: coins, dice and room. */
import { fraction, t } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { Die, Token } from "./art.js";
import { Amount, figure, times } from "./card.js";
import { DiceRow } from "./dice.js";
import { coins, gains } from "./words.js";

/** @import { Colour } from "./art.js" */
/** @import { Snapshot } from "./types.js" */

/** @type {Colour[]} */
const COLOURS = ["white", "gold", "green"];

/** @param {{count: number}} props */
export const Purse = ({ count }) => html`
  <span class="tv-purse" role="img" aria-label=${coins(count)}><${Amount} effect="coins" count=${count} /></span>`;

/** A tavern's dice and income. @param {Snapshot} snapshot @param {number} seat */
export function eachRound({ view, rules }, seat) {
  const { fittings } = view.taverns[seat];
  return {
    white: fittings.white_dice,
    gold: fittings.gold_dice,
    green: Math.min(fittings.green_dice, rules.options.max_green_dice),
    coins: fittings.income,
  };
}

/** What a purchase would add to. @param {{snapshot: Snapshot, seat: number}} props */
function Fittings({ snapshot, seat }) {
  const { fittings } = snapshot.view.taverns[seat];
  const each = eachRound(snapshot, seat);
  return html`
    <span class="tv-fittings" role="img" aria-label=${gains({ ...each, coins: 0, chairs: fittings.chairs })}>
      ${COLOURS.map(
        (colour) =>
          html`<span class="tv-amount"><${Die} colour=${colour} />${times(each[colour])}</span>`,
      )}
      <span class="tv-amount"><${Token} name="chair" />${times(fittings.chairs)}</span>
    </span>
    <span class="tv-amount">
      ${t("Cards")} ${figure(fraction(fittings.cards.length, snapshot.rules.options.max_cards))}
    </span>`;
}

/** In the dock, unless the dice themselves are to be chosen. @param {{snapshot: Snapshot, seat: number}} props */
export function Means({ snapshot, seat }) {
  const { phase, taverns } = snapshot.view;
  return html`
    <div class="tv-means">
      <${Purse} count=${taverns[seat].coins} />
      ${
        phase === "improve"
          ? html`<${Fittings} snapshot=${snapshot} seat=${seat} />`
          : html`<${DiceRow} dice=${taverns[seat].dice} />`
      }
    </div>`;
}
