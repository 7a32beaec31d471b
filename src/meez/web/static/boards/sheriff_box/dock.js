/** The reader's own corner, under the thumb: their cards, and whatever they must decide. */
import { t } from "../../js/i18n.js";
import { classes, html } from "../../js/ui.js";
import { inWords } from "../sheriff_common/goods.js";
import { Phrases } from "../sheriff_common/talk.js";
import { Answering } from "./answering.js";
import { Judging } from "./judging.js";
import { Market } from "./market.js";
import { merchantsOf } from "./merchants.js";
import { Offering } from "./offering.js";
import { Hand, OwnSuitcase } from "./own-cards.js";
import { Packing } from "./packing.js";
import { phrases, phrasesFor } from "./words.js";

/** @import { Merchant, Table } from "./types.d.ts" */

/** @param {{table: Table, seat: number, merchant?: Merchant}} props */
function Waiting({ table, seat, merchant }) {
  const { view } = table.snapshot;
  const hand = view.players[seat].hand ?? [];
  const caption = merchant
    ? t("Your hand. Tap a card to read about it.")
    : t("You are the sheriff. Catch the liars!");
  return html`
    ${
      merchant?.trip.size
        ? html`<${OwnSuitcase} table=${table} merchant=${merchant} />`
        : hand.length > 0 && html`<div class="sh-caption optional"><p>${caption}</p></div>`
    }
    <${Hand} table=${table} hand=${hand} onTap=${(/** @type {number} */ place) => table.explain(hand[place])} />`;
}

/** What the reader may do now. @param {Table} table @param {number} seat @param {Merchant | undefined} merchant */
function taskOf({ snapshot: { view } }, seat, merchant) {
  if (!merchant) return ["gate", "round_over"].includes(view.phase) ? "judge" : "wait";
  const { step, size } = merchant.trip;
  if (step === "exchange") return "exchange";
  if (step === "load" || step === "declare") return "pack";
  if (step === "offer" || (step === "packed" && size > 0)) return "offer";
  return view.demand && view.to_move.includes(seat) ? "answer" : "wait";
}

const TALKATIVE = ["answer", "judge", "wait"];
const PARTS = {
  exchange: Market,
  pack: Packing,
  offer: Offering,
  answer: Answering,
  judge: Judging,
  wait: Waiting,
};

/** @param {{table: Table, seat: number}} props */
export function Dock({ table, seat }) {
  const { view } = table.snapshot;
  const merchant = merchantsOf(table.snapshot).find((one) => one.seat === seat);
  const task = taskOf(table, seat, merchant);
  const drawn = merchant?.trip.drawn ?? [];
  // An exchange has no event until all have packed, so the log cannot tell a screen reader.
  const news = drawn.length > 0 && t("You drew {goods}.", { goods: inWords(table.cards, drawn) });
  return html`
    <section class=${classes("dock sh-dock sb-dock", view.to_move.includes(seat) && "moving")} data-task=${task}
      aria-label=${t("Your cards and choices")}>
      <${PARTS[task]} key=${view.round} table=${table} seat=${seat} merchant=${merchant} demand=${view.demand} />
      ${TALKATIVE.includes(task) && html`<${Phrases} say=${table.say} words=${phrases()} keys=${phrasesFor(view, seat)} />`}
    </section>
    <p class="sr-only sb-news" aria-live="polite">${task === "pack" && news}</p>`;
}
