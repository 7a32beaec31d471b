/** A merchant's offers, each one tap, and the way to any other. */
import { number, t } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html, useState } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";
import { GoodPicture, HintMark } from "../sheriff_common/cards.js";
import { isBribe, sameTerms, suggestedTerms, termsInWords } from "./terms.js";
import { TermsSheet } from "./terms-sheet.js";

/** @import { Merchant, Table, Terms } from "./types.d.ts" */

/** @param {{cards: Table["cards"], terms: Terms}} props */
export const TermsPicture = ({ cards, terms: { coins, card } }) => html`
  <span class="sh-count" aria-hidden="true">
    ${coins > 0 && html`<${Picture} name="coin" />${number(coins)}`}
    ${card && html`<${GoodPicture} good=${cards.good(card)} />`}
  </span>`;

/**
 * @param {{table: Table, merchant: Merchant, ready: Terms[], own?: Terms | null, except?: Terms | null,
 *   drafting?: boolean, about?: string, onOffer: (terms: Terms) => void}} props
 *   `own` is the draft, `except` has a button elsewhere, and `about` is the sheet's
 */
export function Offers(props) {
  const { table, merchant, ready, own = null, except = null, drafting, about, onOffer } = props;
  const { cards, snapshot, busy } = table;
  const [open, setOpen] = useState(false);
  const hint = suggestedTerms(table, "offer");
  const most = merchant.stakes.most_coins;
  const usual = ready.filter((terms) => terms.coins <= most && !sameTerms(terms, except));
  // Terms that are not among the usual ones take the last place, so that no button moves.
  const special = [hint, own].find(
    (terms) => terms && ![...usual, except].some((other) => sameTerms(terms, other)),
  );
  const shown = special ? [...usual.slice(0, Math.max(1, usual.length - 1)), special] : usual;
  const { stall, contraband } = snapshot.view.players[merchant.seat];

  const buttons = shown.map((terms) => {
    const words = termsInWords(cards, terms);
    const hinted = sameTerms(terms, hint);
    return html`
      <button type="button" key=${words} class=${classes("button sb-offer", hinted && "suggested", sameTerms(terms, own) && "chosen")}
        data-action="offer" data-coins=${terms.coins} data-card=${terms.card} aria-disabled=${busy}
        aria-pressed=${drafting ? sameTerms(terms, own) : undefined} onClick=${() => busy || onOffer(terms)}>
        ${
          isBribe(terms)
            ? html`<${TermsPicture} cards=${cards} terms=${terms} />
                <span class="sr-only">${t("Offer {terms}", { terms: words })}</span>`
            : words
        }
        ${hinted && html`<${HintMark} />`}
      </button>`;
  });
  return html`
    <div class="sb-offers" role="group" aria-label=${t("Your offer")}>
      ${buttons}
      <button type="button" class="button sb-other" data-action="terms" aria-haspopup="dialog" onClick=${() => setOpen(true)}>
        <${Icon} name="pencil" />${t("Other…")}
      </button>
    </div>
    ${
      open &&
      html`<${TermsSheet} table=${table} title=${t("Your offer")} about=${about} send=${t("Tap the coins to offer")}
        note=${t("You have no card of the faded goods. Promising one is a bluff, and costs nothing.")}
        held=${[...stall, ...(contraband ?? []), ...(merchant.trip.suitcase ?? [])]}
        most=${most} suggested=${hint} onPick=${onOffer} onClose=${() => setOpen(false)} />`
    }`;
}
