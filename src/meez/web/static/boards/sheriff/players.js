/** Every player's place at the table: what lies face up before them, at a glance. */
import { t } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html, useState } from "../../js/ui.js";
import { Picture, Portrait } from "../sheriff_common/art.js";
import { Count, coinsInWords, pointsInWords, Tally } from "../sheriff_common/cards.js";
import { Changing } from "../sheriff_common/changing.js";
import { inWords } from "../sheriff_common/goods.js";
import { stampWord } from "../sheriff_common/verdicts.js";
import { Holdings } from "./holdings.js";
import { verdictsIn } from "./verdicts.js";

/** @import { Player, Table, Verdict } from "./types.d.ts" */

const CHANGES_FIGURES = ["sold", "passed", "inspected", "round_began", "game_ended"];

/** @param {Table} table @param {Player} player @param {number} seat @param {boolean} sheriff */
function tileLabel({ snapshot, cards }, player, seat, sheriff) {
  const name = snapshot.names[seat];
  return [
    sheriff ? t("Sheriff {name}", { name }) : name,
    snapshot.seats[seat].away && t("Away"),
    pointsInWords(player.board_score),
    coinsInWords(player.coins),
    player.debt && t("Debt: {count}", { count: player.debt }),
    player.bag_size && t("Cards in the bag: {count}", { count: player.bag_size }),
    player.warehouse.length && t("Warehouse: {goods}", { goods: inWords(cards, player.warehouse) }),
  ]
    .filter(Boolean)
    .join(". ");
}

/** A narrow tile shows only its sign. @param {{kind: Verdict["kind"]}} props */
const VerdictBadge = ({ kind }) => html`
  <span class="sh-badge ${kind}">
    ${
      kind === "smuggled" || kind === "fooled"
        ? html`<${Picture} name="mask" />`
        : html`<${Icon} name=${kind === "caught" ? "close" : "check"} />`
    }<span>${stampWord(kind)}</span>
  </span>`;

/** @param {{table: Table, seat: number, verdict?: Verdict, onOpen: () => void}} props */
function Tile({ table, seat, verdict, onOpen }) {
  const { snapshot, cards } = table;
  const { view } = snapshot;
  const { away } = snapshot.seats[seat];
  const player = view.players[seat];
  const sheriff = seat === view.sheriff;
  const caught = verdict?.kind === "caught";
  return html`
    <li class=${classes("sh-player", view.to_move.includes(seat) && "moving", seat === snapshot.seat && "own", away && "away")}
      data-seat=${seat} style=${{ "--seat": seatColour(seat) }}>
      <button type="button" class="sh-tile" onClick=${onOpen}>
        <span class="sr-only">${tileLabel(table, player, seat, sheriff)}</span>
        <span class="sh-tile-head" aria-hidden="true">
          <${Portrait} seat=${seat} sheriff=${sheriff} mood=${caught ? "shocked" : "calm"} />
          <bdi class="sh-name">${seat === snapshot.seat ? t("You") : snapshot.names[seat]}</bdi>
          <b class="sh-score"><${Changing} value=${player.board_score} table=${table} by=${CHANGES_FIGURES} /></b>
        </span>
        <span class="sh-purse" aria-hidden="true">
          <span class="sh-count"><${Picture} name="coin" /><${Changing} value=${player.coins} table=${table} by=${CHANGES_FIGURES} /></span>
          ${player.bag_size > 0 && html`<${Count} picture="bag" count=${player.bag_size} />`}
          ${player.debt > 0 && html`<${Count} picture="debt" count=${player.debt} />`}
          ${player.seized.length > 0 && html`<${Count} picture="seized" count=${player.seized.length} />`}
          ${away && html`<span class="sh-away">${t("Away")}</span>`}
        </span>
        <span class="sh-shelf">
          ${player.warehouse.length ? html`<${Tally} cards=${cards} pile=${player.warehouse} />` : html`<${Picture} name="warehouse" />`}
        </span>
      </button>
      ${verdict && html`<${VerdictBadge} kind=${verdict.kind} />`}
      ${sheriff && html`<span class="sh-badge sheriff" aria-hidden="true">${t("Sheriff")}</span>`}
    </li>`;
}

/** @param {{table: Table}} props */
export function Players({ table }) {
  const { events } = table;
  const { view } = table.snapshot;
  const [opened, open] = useState(/** @type {number | null} */ (null));
  const roundStart = events.map((event) => event.type).lastIndexOf("round_began");
  const thisRound = verdictsIn(events.slice(roundStart));
  return html`
    <ul class="sh-players" data-focus="players scores" aria-label=${t("Players")}>
      ${view.players.map(
        (_, seat) => html`
          <${Tile} key=${seat} table=${table} seat=${seat} onOpen=${() => open(seat)}
            verdict=${thisRound.find((verdict) => verdict.seat === seat)} />`,
      )}
    </ul>
    ${opened !== null && html`<${Holdings} table=${table} seat=${opened} onClose=${() => open(null)} />`}`;
}
