/** A merchant answers the sheriff's demand: yes, the same offer again, or another. */
import { t } from "../../js/i18n.js";
import { classes, html } from "../../js/ui.js";
import { HintMark } from "../sheriff_common/cards.js";
import { Offers } from "./offers.js";
import { OwnSuitcase } from "./own-cards.js";
import { isBribe, NO_BRIBE, sameTerms, suggestedTerms, termsInWords, written } from "./terms.js";

/** @import { Merchant, Table, Terms } from "./types.d.ts" */

/** No bribe, and amounts on the way from the offer to the demand. @param {Terms} offer @param {Terms} demand */
function between(offer, demand) {
  const steps = [1 / 4, 1 / 2, 3 / 4].map((share) =>
    Math.round(offer.coins + share * (demand.coins - offer.coins)),
  );
  const all = [NO_BRIBE, ...steps.map((coins) => ({ coins, card: offer.card }))];
  return all.filter(
    (terms, at) =>
      !sameTerms(terms, demand) && at === all.findIndex((one) => sameTerms(terms, one)),
  );
}

/** @param {{table: Table, merchant: Merchant, demand: Terms}} props */
export function Answering({ table, merchant, demand }) {
  const { cards, suggestion, play, busy } = table;
  const last = merchant.trip.offer ?? NO_BRIBE;
  // A bounty that has been paid since may have left too little for the same offer.
  const again = { ...last, coins: Math.min(last.coins, merchant.stakes.most_coins) };
  /** @param {Terms} terms */
  const offer = (terms) => play({ type: "offer", ...written(terms) });

  /** @param {string} action @param {string} title @param {Terms} terms @param {boolean} hinted @param {() => void} act */
  const choice = (action, title, terms, hinted, act) => html`
    <button type="button" class=${classes("button sh-choice", action, hinted && "suggested")}
      data-action=${action} aria-disabled=${busy} onClick=${() => busy || act()}>
      <span><b>${title}</b> <small>${termsInWords(cards, terms)}</small></span>
      ${hinted && html`<${HintMark} />`}
    </button>`;

  const about = t("The demand: {demand}. Your offer: {offer}.", {
    demand: termsInWords(cards, demand),
    offer: termsInWords(cards, last),
  });
  return html`
    <${OwnSuitcase} table=${table} merchant=${merchant} />
    <div class="sb-choices" data-focus="answer">
      <p class="sb-prompt">${t("Make a new offer, or answer below:")}</p>
      <${Offers} table=${table} merchant=${merchant} ready=${between(again, demand)} except=${again}
        about=${about} onOffer=${offer} />
      <div class="sh-actions">
        ${choice("accept", t("Accept"), demand, suggestion?.type === "accept", () => play({ type: "accept" }))}
        ${choice(
          "repeat",
          isBribe(again) ? t("Repeat my offer") : t("No deal"),
          again,
          sameTerms(again, suggestedTerms(table, "offer")),
          () => offer(again),
        )}
      </div>
    </div>`;
}
