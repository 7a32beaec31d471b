/** The sheriff on the wall, and under it every merchant with their suitcase, claim and terms. */
import { number, t } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html } from "../../js/ui.js";
import { Face, Picture, Portrait } from "../sheriff_common/art.js";
import { GoodPicture, Tally } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import { isVerdict, stampWord } from "../sheriff_common/verdicts.js";
import { bountiesOn, claimOf, merchantsOf, readVerdict, thisRound } from "./merchants.js";
import { merchantSays, sheriffSays } from "./speech.js";

/** @import { Merchant, Table } from "./types.d.ts" */

/** @param {{table: Table, merchant: Merchant}} props */
function Bubble({ table, merchant }) {
  const claim = table.snapshot.view.phase === "pack" ? [] : claimOf(merchant.trip);
  const { words, tone } = merchantSays(table, merchant);
  return html`
    <p class=${classes("sb-bubble", !claim.length && "thought")}>
      ${
        claim.length > 0 &&
        html`<span class="sb-claim">
          <${GoodPicture} good=${table.cards.good(claim[0])} /><q>${inWords(table.cards, claim)}</q>
        </span>`
      }
      <span class="sb-terms ${tone}" key=${words}>${words}</span>
    </p>`;
}

/**
 * What else a sheriff would weigh: bounties, and the cards that went back at the market.
 * @param {{table: Table, merchant: Merchant, settled: boolean}} props
 */
function Clues({ table: { snapshot, cards, mode }, merchant: { seat, trip }, settled }) {
  const { view, names } = snapshot;
  const bounties = trip.size ? bountiesOn(view, seat) : [];
  const total = bounties.reduce((sum, { coins }) => sum + coins, 0);
  const givers = bounties.map(({ giver }) => names[giver]);
  const inside = mode === "replay" && trip.suitcase?.length ? trip.suitcase : null;
  return html`
    <div class="sb-clues">
      ${
        total > 0 &&
        html`<p class="sb-clue bounty" key=${total}>
          ${t("Bounty: {count}", { count: total })}
          <span class="sr-only"> (${t("from {names}", { names: givers })})</span>
          ${bounties.map(({ giver }) => html`<${Portrait} seat=${giver} />`)}
        </p>`
      }
      ${
        inside &&
        html`<p class="sb-clue inside">
          <${Icon} name="eye" /><${Tally} cards=${cards} pile=${inside} />
          <span class="sr-only">${t("Really inside: {goods}", { goods: inWords(cards, inside) })}</span>
        </p>`
      }
      ${
        !settled &&
        trip.set_aside.length > 0 &&
        html`<p class="sb-clue aside">
          <span>${t("Set aside")}</span><${Tally} cards=${cards} pile=${trip.set_aside} />
          <span class="sr-only">: ${inWords(cards, trip.set_aside)}</span>
        </p>`
      }
    </div>`;
}

/** @param {{table: Table, merchant: Merchant}} props */
function Place({ table, merchant }) {
  const { view, names, seat: reader } = table.snapshot;
  const { seat, trip } = merchant;
  const settled = thisRound(table.events).find((event) => isVerdict(event) && event.seat === seat);
  const kind = settled && readVerdict(settled).kind;
  const packing = ["exchange", "load"].includes(trip.step);
  const asked = view.demand !== null && view.to_move.includes(seat);
  const gone = kind || trip.step === "sat_out";
  let mood = trip.good && view.phase !== "pack" ? "sly" : "calm";
  if (kind) mood = kind === "caught" ? "shocked" : "glad";
  return html`
    <li class=${classes("sb-place", asked && "asked", gone && "gone")} data-merchant=${seat}>
      <span class="sr-only">${names[seat]}: </span>
      <${Clues} table=${table} merchant=${merchant} settled=${Boolean(settled)} />
      ${kind ? html`<p class="sh-badge ${kind}">${stampWord(kind)}</p>` : html`<${Bubble} table=${table} merchant=${merchant} />`}
      <div class="sb-stand" aria-hidden="true">
        <span class="sb-who">
          <${Face} seat=${seat} mood=${asked ? "shocked" : mood} />
          ${
            !gone &&
            html`<span class=${classes("sb-luggage", packing && "packing")}>
              <${Picture} name=${packing ? "suitcase-open" : "suitcase"} />
              ${trip.size > 0 && html`<b>${number(trip.size)}</b>`}
            </span>`
          }
        </span>
        <bdi class="sb-name" style=${{ background: seatColour(seat) }}>${seat === reader ? t("You") : names[seat]}</bdi>
      </div>
    </li>`;
}

/** @param {{table: Table}} props */
export function Queue({ table }) {
  const { view, names } = table.snapshot;
  const words = sheriffSays(table);
  return html`
    <div class="sb-queue">
      <p class=${classes("sb-sheriff", view.demand && "demanding")}>
        <${Portrait} seat=${view.sheriff} mood="stern" sheriff />
        <span class="sr-only">${t("Sheriff {name}", { name: names[view.sheriff] })}: </span>
        <span class="sb-bubble" key=${words}>${words}</span>
      </p>
      <ul class="sb-places" aria-label=${t("Merchants")}>
        ${merchantsOf(table.snapshot).map(
          (merchant) => html`<${Place} key=${merchant.seat} table=${table} merchant=${merchant} />`,
        )}
      </ul>
    </div>`;
}
