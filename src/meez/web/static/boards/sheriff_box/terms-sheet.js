/** Any terms in two taps: a card if there is to be one, and then the coins, which send them. */
import { t } from "../../js/i18n.js";
import { Sheet } from "../../js/parts/sheet.js";
import { classes, html, useState } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";
import { GoodPicture, HintMark } from "../sheriff_common/cards.js";
import { Amounts } from "./amounts.js";
import { isBribe, termsInWords } from "./terms.js";

/** @import { Table, Terms } from "./types.d.ts" */

/**
 * @param {{table: Table, title: string, about?: string, note: string, send: string, most: number,
 *   held: string[], suggested: Terms | null, onPick: (terms: Terms) => void, onClose: () => void}} props
 *   `held` are the cards that the reader knows the merchant could give; `send` heads the amounts;
 *   `about` is the haggle so far, which the sheet covers
 */
export function TermsSheet(props) {
  const { table, title, about, note, send, most, held, suggested, onPick, onClose } = props;
  const { cards, snapshot } = table;
  const [card, choose] = useState(/** @type {string | null} */ (null));
  const goods = snapshot.board.kinds.map((key) => {
    const good = cards.good(key);
    const hinted = suggested?.card === key;
    return html`
      <button type="button" class=${classes("sb-option", hinted && "suggested", !held.includes(key) && "unsure")}
        data-good=${key} aria-pressed=${key === card} onClick=${() => choose(key === card ? null : key)}>
        <${GoodPicture} good=${good} /><bdi>${good.name}</bdi>
        ${held.includes(key) && html`<span class="sr-only">(${t("can be handed over")})</span>`}
        ${hinted && html`<${HintMark} />`}
      </button>`;
  });
  /** @param {number} coins */
  function pick(coins) {
    onClose();
    onPick({ coins, card });
  }
  const chosen = { coins: 0, card };
  return html`
    <${Sheet} title=${title} onClose=${onClose} wide>
      <div class="sb-sheet">
        ${about && html`<p class="sb-about">${about}</p>`}
        <div>
          <h3><${Picture} name="hand" />${t("Add a card, if you like")}</h3>
          <div class="sb-options" role="group" aria-label=${t("Add a card, if you like")}>${goods}</div>
          <p class="muted">${note}</p>
        </div>
        <div>
          <${Amounts} least=${0} most=${most} suggested=${suggested?.card === card ? suggested.coins : null}
            title=${isBribe(chosen) ? t("Tap the coins to go with {goods}", { goods: termsInWords(cards, chosen) }) : send}
            label=${(/** @type {number} */ coins) => termsInWords(cards, { coins, card })} onPick=${pick} />
        </div>
      </div>
    <//>`;
}
