/** One player's things in full, as far as the reader may see them. */
import { number, t, tn } from "../../js/i18n.js";
import { Sheet } from "../../js/parts/sheet.js";
import { html } from "../../js/ui.js";
import { Picture, Portrait } from "../sheriff_common/art.js";
import { Card, coinsInWords, pointsInWords } from "../sheriff_common/cards.js";
import { counted } from "../sheriff_common/piles.js";
import { BonusCard, bonusLabel, goodLabel } from "./cards.js";
import { Suitcases } from "./epilogue.js";
import { record, recordInWords, verdictsIn } from "./verdicts.js";

/** @import { Table } from "./types.d.ts" */

/**
 * A pile with one card for each kind. A secret one shows only its `size`.
 * @param {{table: Table, picture: string, title: string, pile: string[] | null, size?: number,
 *   note?: string}} props
 */
function Pile({ table, picture, title, pile, size = pile?.length ?? 0, note }) {
  const kinds = counted(pile ?? []).map(([key, count]) => {
    const good = table.cards.good(key);
    return html`
      <button type="button" class="sh-card-button" onClick=${() => table.explain(key)}
        aria-label=${`${number(count)} × ${goodLabel(good)}`}>
        <${Card} good=${good} /><b class="sh-copies" aria-hidden="true">×${number(count)}</b>
      </button>`;
  });
  return html`
    <section class="sh-pile">
      <h3>
        <${Picture} name=${picture} />${title}
        <span class="muted">${tn("{count} card", "{count} cards", size)}</span>
      </h3>
      ${kinds.length > 0 && html`<div class="sh-cards">${kinds}</div>`}
      ${kinds.length > 0 && note && html`<p class="muted">${note}</p>`}
    </section>`;
}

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
        <${Pile} table=${table} picture="warehouse" title=${t("Warehouse")} pile=${player.warehouse} />
        <${Pile} table=${table} picture="seized" title=${t("Seized pile")} pile=${player.seized}
          note=${flat ? t("Here each contraband card scores {points}.", { points: pointsInWords(flat) }) : ""} />
        <${Pile} table=${table} picture="bag" title=${t("Bag")} pile=${player.bag} size=${player.bag_size} />
        <${Pile} table=${table} picture="hand" title=${t("Hand")} pile=${player.hand} size=${player.hand_size} />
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
