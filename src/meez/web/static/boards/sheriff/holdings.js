/** One player's things in full, as far as the reader may see them. */
import { t } from "../../js/i18n.js";
import { Sheet } from "../../js/parts/sheet.js";
import { html } from "../../js/ui.js";
import { Picture, Portrait } from "../sheriff_common/art.js";
import { coinsInWords, pointsInWords } from "../sheriff_common/cards.js";
import { Pile } from "../sheriff_common/pile.js";
import { record, recordInWords } from "../sheriff_common/verdicts.js";
import { BonusCard, bonusLabel, goodLabel } from "./cards.js";
import { Suitcases } from "./epilogue.js";
import { verdictsIn } from "./verdicts.js";

/** @import { Table } from "./types.d.ts" */

/** @param {{table: Table, seat: number, onClose: () => void}} props */
export function Holdings({ table, seat, onClose }) {
  const { snapshot, cards, events, explain } = table;
  const player = snapshot.view.players[seat];
  const flat = snapshot.board.flat_seizure;
  const own = record(verdictsIn(events), seat);
  return html`
    <${Sheet} title=${snapshot.names[seat]} onClose=${onClose}>
      <div class="sh-holdings stack">
        <div class="row wrap">
          <${Portrait} seat=${seat} sheriff=${seat === snapshot.view.sheriff} />
          <span class="chip">${pointsInWords(player.board_score)}</span>
          ${
            player.score !== null &&
            player.score !== player.board_score &&
            html`<span class="chip">${t("With the bag: {score}", { score: player.score })}</span>`
          }
          <span class="chip"><${Picture} name="coin" />${coinsInWords(player.coins)}</span>
          ${player.debt > 0 && html`<span class="chip bad">${t("Debt: {count}", { count: player.debt })}</span>`}
        </div>
        <${Pile} table=${table} label=${goodLabel} picture="warehouse" title=${t("Warehouse")} pile=${player.warehouse} />
        <${Pile} table=${table} label=${goodLabel} picture="seized" title=${t("Seized pile")} pile=${player.seized}
          note=${flat ? t("Here each contraband card scores {points}.", { points: pointsInWords(flat) }) : ""} />
        <${Pile} table=${table} label=${goodLabel} picture="bag" title=${t("Bag")} pile=${player.bag} size=${player.bag_size} />
        <${Pile} table=${table} label=${goodLabel} picture="hand" title=${t("Hand")} pile=${player.hand} size=${player.hand_size} />
        <p class="muted">${t("Cards left in the deck: {count}", { count: snapshot.view.deck_size })}</p>
        ${
          player.bonuses.length > 0 &&
          html`<section class="sh-pile">
            <h3><${Picture} name="bonus" />${t("Bonus cards")}</h3>
            ${player.bonuses.map(
              (key) => html`
                <button type="button" class="sh-bonus-button" aria-label=${bonusLabel(cards.bonus(key))}
                  onClick=${() => explain(key)}><${BonusCard} bonus=${cards.bonus(key)} /></button>`,
            )}
          </section>`
        }
        ${
          own.suitcases.length > 0 &&
          html`<section class="sh-pile">
            <h3><${Picture} name="suitcase" />${recordInWords(own)}</h3>
            <${Suitcases} cards=${cards} verdicts=${own.suitcases} />
          </section>`
        }
      </div>
    <//>`;
}
