/** The reader's own corner, under the thumb: their cards, and whatever they must decide. */
import { t } from "../../js/i18n.js";
import { toast } from "../../js/parts/toast.js";
import { classes, html } from "../../js/ui.js";
import { Picture, Portrait } from "../sheriff_common/art.js";
import { coinsInWords, HintMark } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import { Phrases } from "../sheriff_common/talk.js";
import { record, recordInWords } from "../sheriff_common/verdicts.js";
import { CardButton } from "./cards.js";
import { Market } from "./market.js";
import { Packing } from "./packing.js";
import { verdictsIn } from "./verdicts.js";
import { phrases, phrasesFor, status } from "./words.js";

/** @import { Table } from "./types.d.ts" */

/** @param {{table: Table, seat: number}} props */
function Hand({ table: { snapshot, cards, explain }, seat }) {
  const hand = snapshot.view.players[seat].hand ?? [];
  return html`
    <div class=${classes("sh-cards", hand.length > 6 && "many")} data-focus="hand" role="group"
      aria-label=${t("Your hand")}>
      ${hand.map((key) => html`<${CardButton} good=${cards.good(key)} onTap=${() => explain(key)} />`)}
    </div>`;
}

/** The buttons stay in place between suitcases, and so does the focus. @param {{table: Table, seat: number}} props */
function Judging({ table, seat }) {
  const { snapshot, cards, events, suggestion, play, busy } = table;
  const { view, names, board } = snapshot;
  const merchant = view.step === "judge" ? view.merchant : null;
  const open = merchant !== null && snapshot.decision !== null && !busy;

  /** @param {"pass" | "inspect"} type @param {string} picture @param {string} title @param {string} stakes */
  const choice = (type, picture, title, stakes) => html`
    <button type="button" class=${classes("button sh-choice", type, suggestion?.type === type && "suggested")}
      data-action=${type} aria-disabled=${!open}
      onClick=${() => (merchant === null ? toast(status(snapshot, table.scene)) : open && play({ type }))}>
      <${Picture} name=${picture} />
      <span><b>${title}</b>${merchant !== null && html` <small>${stakes}</small>`}</span>
      ${suggestion?.type === type && html`<${HintMark} />`}
    </button>`;

  const known = record(verdictsIn(events), merchant ?? seat);
  const passing = view.bribe
    ? t("and take {coins}", { coins: coinsInWords(view.bribe) })
    : t("unopened");
  const risk = t("if true, pay {coins}", { coins: coinsInWords(board.fine_if_true) });
  return html`
    <div class="sh-caption">
      ${
        merchant === null
          ? html`<p>${t("You are the sheriff. Catch the liars!")}</p>`
          : html`<p>
              <span class="sr-only">${names[merchant]}: </span><q>${inWords(cards, view.declared)}</q>
              ${
                known.suitcases.length > 0 &&
                html` <span class="sh-record"><${Portrait} seat=${merchant} />${recordInWords(known)}</span>`
              }
            </p>`
      }
    </div>
    <${Hand} table=${table} seat=${seat} />
    <${Phrases} say=${table.say} words=${phrases()} keys=${phrasesFor(table.snapshot.view, seat)} />
    <div class="sh-actions" data-focus="choices">
      ${choice("pass", "door", t("Let pass"), passing)}${choice("inspect", "glass", t("Inspect"), risk)}
    </div>`;
}

/** @param {{table: Table, seat: number}} props */
function Waiting({ table, seat }) {
  const { bag, score } = table.snapshot.view.players[seat];
  return html`
    <div class="sh-caption optional"><p>${t("Your hand. Tap a card to read about it.")}</p></div>
    <${Hand} table=${table} seat=${seat} />
    <${Phrases} say=${table.say} words=${phrases()} keys=${phrasesFor(table.snapshot.view, seat)} />
    <p class="sh-own-bag" data-focus="bag">
      <${Picture} name="bag" />
      ${
        bag?.length
          ? html`<span class="grow">${t("In your bag: {goods}", { goods: inWords(table.cards, bag) })}</span>
              <span class="chip">${t("With the bag: {score}", { score: score ?? 0 })}</span>`
          : t("Your bag is empty.")
      }
    </p>`;
}

/** @param {{table: Table, seat: number}} props */
export function Dock({ table, seat }) {
  const { view, board } = table.snapshot;
  const own = { table, seat, key: view.round };
  let part = html`<${Waiting} ...${own} />`;
  if (board.market) part = html`<${Market} ...${own} offer=${board.market} />`;
  else if (board.packing) part = html`<${Packing} ...${own} limits=${board.packing} />`;
  else if (seat === view.sheriff && view.step !== "over") part = html`<${Judging} ...${own} />`;
  return html`
    <section class=${classes("dock sh-dock", view.to_move.includes(seat) && "moving")}
      aria-label=${t("Your cards and choices")}>${part}</section>`;
}
