/** The scenes in which something changes hands, or fails to: a bounty, a promise, goods as a penalty. */
import { number, t } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";
import { coinsInWords } from "../sheriff_common/cards.js";
import { Figure } from "../sheriff_common/figure.js";
import { inWords } from "../sheriff_common/goods.js";
import { Contents } from "../sheriff_common/verdict-scene.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Mood } from "../sheriff_common/types.d.ts" */
/** @import { Table } from "./types.d.ts" */

/** More cards than this do not fit between the figures. The line above names them all. */
const MOST_CARDS = 5;

/**
 * @param {Table} table @param {GameEvent} event
 * @returns {{stamp: string, line: string, pile: string[], moods: [Mood, Mood]}} the merchant's mood comes first
 */
function told({ snapshot: { names, view }, cards }, event) {
  const name = names[event.seat];
  if (event.type === "bounty_paid") {
    const facts = { name, coins: coinsInWords(event.paid) };
    const line = t("{name} pays for a look inside: {coins}", facts);
    return { stamp: t("Bounty collected!"), line, pile: [], moods: ["sly", "glad"] };
  }
  if (event.type === "promise_kept") {
    const line = t("{name} hands over {goods}", { name, goods: inWords(cards, [event.card]) });
    return { stamp: t("As promised"), line, pile: [event.card], moods: ["calm", "glad"] };
  }
  if (event.type === "promise_empty") {
    const line = t("{name} has no {good} to give", { name, good: cards.good(event.card).name });
    return { stamp: t("An empty promise!"), line, pile: [event.card], moods: ["glad", "shocked"] };
  }
  /** @type {[Mood, Mood]} */
  const moods = event.seat === view.sheriff ? ["glad", "shocked"] : ["shocked", "glad"];
  if (!event.cards.length) {
    const facts = { name, coins: coinsInWords(event.forgiven) };
    const line = t("{name} has nothing left, and is let off {coins}", facts);
    return { stamp: t("Penniless!"), line, pile: [], moods };
  }
  const goods = inWords(cards, event.cards);
  const line = t("{name} is out of coins, and gives {goods}", { name, goods });
  return { stamp: t("Paid in goods!"), line, pile: event.cards.slice(0, MOST_CARDS), moods };
}

/** @param {{table: Table, event: GameEvent}} props */
export function Handover({ table, event }) {
  const { sheriff } = table.snapshot.view;
  const { stamp, line, pile, moods } = told(table, event);
  const empty = event.type === "promise_empty";
  const bounty = event.type === "bounty_paid";
  return html`
    <div class="sh-scene settled sb-handover ${event.type}" style=${{ "--cards": Math.max(pile.length, 2) }}>
      <${Figure} table=${table} seat=${event.seat === sheriff ? event.payee : event.seat} mood=${moods[0]} liar=${empty} />
      <${Figure} table=${table} seat=${sheriff} mood=${moods[1]} sheriff />
      <p class="sb-told">${line}</p>
      ${
        pile.length
          ? html`<${Contents} table=${table} pile=${pile} seizedFrom=${empty ? 0 : pile.length} />`
          : html`<p class="sb-token" aria-hidden="true">
              <${Picture} name=${bounty ? "bounty" : "purse"} /><b>${number(bounty ? event.paid : 0)}</b>
            </p>`
      }
      <p class="sh-stamp">${stamp}</p>
    </div>`;
}
