/** Every player's coins and stall, at a glance. */
import { t } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { classes, html, useState } from "../../js/ui.js";
import { Picture, Portrait } from "../sheriff_common/art.js";
import { Count, coinsInWords, Tally } from "../sheriff_common/cards.js";
import { Changing } from "../sheriff_common/changing.js";
import { inWords } from "../sheriff_common/goods.js";
import { Holdings } from "./holdings.js";

/** @import { Table } from "./types.d.ts" */

const MOVES_COINS = ["passed", "bounty_paid", "penalty_paid"];

/** @param {Table} table @param {number} seat */
function tileLabel({ snapshot: { view, names, seats }, cards }, seat) {
  const { coins, stall, contraband_size: count } = view.players[seat];
  return [
    seat === view.sheriff ? t("Sheriff {name}", { name: names[seat] }) : names[seat],
    seats[seat].away && t("Away"),
    coinsInWords(coins),
    stall.length && t("Stall: {goods}", { goods: inWords(cards, stall) }),
    count && t("Contraband cards: {count}", { count }),
  ]
    .filter(Boolean)
    .join(". ");
}

/** @param {{table: Table, seat: number, onOpen: () => void}} props */
function Tile({ table, seat, onOpen }) {
  const { view, names, seats, seat: reader } = table.snapshot;
  const { coins, stall, contraband_size: hidden } = view.players[seat];
  const { away } = seats[seat];
  return html`
    <li class=${classes("sh-player", view.to_move.includes(seat) && "moving", seat === reader && "own", away && "away")}
      data-seat=${seat} style=${{ "--seat": seatColour(seat) }}>
      <button type="button" class="sh-tile" aria-haspopup="dialog" onClick=${onOpen}>
        <span class="sr-only">${tileLabel(table, seat)}</span>
        <span class="sh-tile-head" aria-hidden="true">
          <${Portrait} seat=${seat} sheriff=${seat === view.sheriff} />
          <bdi class="sh-name">${seat === reader ? t("You") : names[seat]}</bdi>
        </span>
        <span class="sh-purse" data-focus="coins" aria-hidden="true">
          <span class="sh-count"><${Picture} name="coin" /><${Changing} value=${coins} table=${table} by=${MOVES_COINS} /></span>
          ${hidden > 0 && html`<${Count} picture="mask" count=${hidden} />`}
        </span>
        <span class="sh-shelf">
          ${stall.length ? html`<${Tally} cards=${table.cards} pile=${stall} />` : html`<${Picture} name="stall" />`}
        </span>
      </button>
      ${away && html`<span class="sh-badge sb-away" aria-hidden="true">${t("Away")}</span>`}
    </li>`;
}

/** @param {{table: Table}} props */
export function Players({ table }) {
  const [opened, open] = useState(/** @type {number | null} */ (null));
  return html`
    <ul class="sh-players" data-focus="stall" aria-label=${t("Players")}>
      ${table.snapshot.view.players.map(
        (_, seat) =>
          html`<${Tile} key=${seat} table=${table} seat=${seat} onOpen=${() => open(seat)} />`,
      )}
    </ul>
    ${opened !== null && html`<${Holdings} table=${table} seat=${opened} onClose=${() => open(null)} />`}`;
}
