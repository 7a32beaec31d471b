/** Every player's place at the table: what lies face up before them, at a glance. */
import { number, signed, t } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { classes, html, useRef, useState } from "../../js/ui.js";
import { Picture, Portrait } from "./art.js";
import { Count, coinsInWords, pointsInWords, Tally } from "./cards.js";
import { inWords } from "./catalogue.js";
import { Holdings } from "./holdings.js";
import { stampWord, verdictsIn } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Player, Table, Verdict, View } from "./types.d.ts" */

const CHANGES_FIGURES = ["sold", "passed", "inspected", "round_began", "game_ended"];

/**
 * A number that shows what a step of the game did to it. A jump or a take-back is no gain or loss.
 * @param {{value: number, fresh: GameEvent[]}} props
 */
function Changing({ value, fresh }) {
  const last = useRef({ value, fresh, change: 0 });
  if (value !== last.current.value || fresh !== last.current.fresh) {
    const types = fresh.map(({ type }) => type);
    let { change } = last.current;
    if (!types.length || types.includes("table_took_back")) change = 0;
    else if (types.some((type) => CHANGES_FIGURES.includes(type)))
      change = value - last.current.value;
    last.current = { value, fresh, change };
  }
  const { change } = last.current;
  return html`
    <span class="sh-changing">
      ${number(value)}
      ${change !== 0 && html`<i key=${value} class=${classes("sh-change", change < 0 && "loss")} data-change=${signed(change)} />`}
    </span>`;
}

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

/** @param {{table: Table, view: View, seat: number, verdict?: Verdict, onOpen: () => void}} props */
function Tile({ table, view, seat, verdict, onOpen }) {
  const { snapshot, cards, bubbles, fresh } = table;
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
          <b class="sh-score"><${Changing} value=${player.board_score} fresh=${fresh} /></b>
        </span>
        <span class="sh-purse" aria-hidden="true">
          <span class="sh-count"><${Picture} name="coin" /><${Changing} value=${player.coins} fresh=${fresh} /></span>
          ${player.debt > 0 && html`<${Count} picture="debt" count=${player.debt} />`}
          ${player.bag_size > 0 && html`<${Count} picture="bag" count=${player.bag_size} />`}
          ${player.seized.length > 0 && html`<${Count} picture="seized" count=${player.seized.length} />`}
          ${player.bonuses.length > 0 && html`<${Count} picture="bonus" count=${player.bonuses.length} />`}
        </span>
        <span class="sh-shelf">
          ${player.warehouse.length ? html`<${Tally} cards=${cards} pile=${player.warehouse} />` : html`<${Picture} name="warehouse" />`}
        </span>
      </button>
      ${verdict && html`<span class="sh-badge ${verdict.kind}">${stampWord(verdict.kind)}</span>`}
      ${sheriff && html`<span class="sh-badge sheriff" aria-hidden="true">${t("Sheriff")}</span>`}
      ${away && html`<span class="sh-away" aria-hidden="true">${t("Away")}</span>`}
      ${bubbles[seat] && html`<p class="sh-bubble" key=${bubbles[seat]} dir="auto" aria-hidden="true">${bubbles[seat]}</p>`}
    </li>`;
}

/** @param {{table: Table, view: View, events: GameEvent[]}} props */
export function Players({ table, view, events }) {
  const [opened, open] = useState(/** @type {number | null} */ (null));
  const roundStart = events.map((event) => event.type).lastIndexOf("round_began");
  const thisRound = verdictsIn(events.slice(roundStart));
  return html`
    <ul class="sh-players" data-focus="players"
      data-players=${view.players.length} aria-label=${t("Players")}>
      ${view.players.map(
        (_, seat) => html`
          <${Tile} key=${seat} table=${table} view=${view} seat=${seat} onOpen=${() => open(seat)}
            verdict=${thisRound.find((verdict) => verdict.seat === seat)} />`,
      )}
    </ul>
    ${opened !== null && html`<${Holdings} table=${table} seat=${opened} onClose=${() => open(null)} />`}`;
}
