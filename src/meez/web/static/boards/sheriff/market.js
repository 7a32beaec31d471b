/** A merchant chooses what to sell on the black market. */
import { useDraft } from "../../js/draft.js";
import { t } from "../../js/i18n.js";
import { Confirm } from "../../js/parts/confirm.js";
import { classes, html, useState } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";
import { coinsInWords, pointsInWords } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import {
  alike,
  fromCounts,
  placesNear,
  toCounts,
  toggled,
  without,
} from "../sheriff_common/piles.js";
import { CardButton } from "./cards.js";
import { total } from "./catalogue.js";

/** @import { Market as Offer, Table } from "./types.d.ts" */

/** @param {{table: Table, seat: number, offer: Offer}} props */
export function Market({ table, seat, offer }) {
  const { snapshot, cards, draftKey, suggestion, play, busy } = table;
  const bag = snapshot.view.players[seat].bag ?? [];
  const stall = [...bag, ...offer.from_hand];
  // The whole bag is the usual sale, but a learner makes each choice.
  const usual = table.focus ? [] : [...bag.keys()];
  const [chosen, choose] = useDraft(`${draftKey}:sale:${snapshot.view.round}`, usual);
  const [asking, ask] = useState(false);

  const sold = chosen.map((place) => stall[place]);
  const hinted = suggestion?.type === "sell" ? fromCounts(suggestion.cards) : null;
  const marked = placesNear(stall, hinted ?? [], chosen);
  const kept = without(bag, sold);
  const loss = { goods: inWords(cards, kept), points: pointsInWords(total(cards, kept, "value")) };
  const regrettable = offer.last_chance && kept.length > 0;
  const sell = () => play({ type: "sell", cards: toCounts(sold) });

  /** @param {string} picture @param {string} title @param {number} first @param {string[]} pile */
  const shelf = (picture, title, first, pile) =>
    pile.length > 0 &&
    html`<div class=${classes("sh-cards", stall.length > 5 && "many")} role="group" aria-label=${title}>
      <p class="sh-shelf-title"><${Picture} name=${picture} />${title}</p>
      ${pile.map(
        (key, at) => html`
          <${CardButton} key=${at} good=${cards.good(key)} priced chosen=${chosen.includes(first + at)}
            suggested=${marked.includes(first + at)} onTap=${() => choose(toggled(chosen, first + at))} />`,
      )}
    </div>`;

  let note = t("Contraband that is still in your bag at the end costs its value in points.");
  if (offer.last_chance) note = t("This is your last chance to sell.");
  if (regrettable) note = t("Last chance! Keeping {goods} will cost you {points}.", loss);
  return html`
    <div class=${classes("sh-caption", bag.length > 0 && "optional")}>
      <p>${stall.length ? t("The ticked cards are for sale. Tap one to change that.") : t("You have no contraband, but no one else knows that.")}</p>
    </div>
    <div class="sh-stall" data-focus="market">
      ${shelf("bag", t("Bag"), 0, bag)}${shelf("hand", t("Hand"), bag.length, offer.from_hand)}
    </div>
    ${bag.length > 0 && html`<p class=${classes("notice", regrettable && "bad")}>${note}</p>`}
    <div class="sh-actions">
      <button type="button" class=${classes("button sh-go", hinted && alike(sold, hinted) && "suggested")} data-action="sell"
        aria-disabled=${busy} onClick=${() => busy || (regrettable ? ask(true) : sell())}>
        ${sold.length ? t("Sell for {coins}", { coins: coinsInWords(total(cards, sold, "price")) }) : t("Sell nothing")}
      </button>
    </div>
    ${
      asking &&
      html`<${Confirm} title=${t("This is your last chance to sell.")} action=${t("Keep it anyway")}
        onConfirm=${sell} onClose=${() => ask(false)}>
        <p>${t("You will not be at the black market again. Keeping {goods} will cost you {points}.", loss)}</p>
      <//>`
    }`;
}
