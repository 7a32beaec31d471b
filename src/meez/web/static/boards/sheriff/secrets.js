/** Under a replay's gate: every hand and bag, or the cards of the decision that a review remarks on. */
import { t } from "../../js/i18n.js";
import { classes, html } from "../../js/ui.js";
import { Picture, Portrait } from "../sheriff_common/art.js";
import { Card, Tally } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import { fromCounts, placesOf, without } from "../sheriff_common/piles.js";

/** @import { Move } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

/** @param {{table: Table}} props */
export function Secrets({ table: { snapshot, cards } }) {
  /** @param {string} picture @param {string} title @param {string[] | null} pile */
  const shown = (picture, title, pile) =>
    pile?.length
      ? html`<span class="sh-secret">
          <${Picture} name=${picture} /><${Tally} cards=${cards} pile=${pile} />
          <span class="sr-only">${title}: ${inWords(cards, pile)}</span>
        </span>`
      : null;
  return html`
    <ul class="sh-secrets" aria-label=${t("Everyone's secrets")}>
      ${snapshot.view.players.map(
        (player, seat) => html`
          <li>
            <${Portrait} seat=${seat} /><bdi class="sh-name">${snapshot.names[seat]}</bdi>
            ${shown("hand", t("Hand"), player.hand)}${shown("bag", t("Bag"), player.bag)}
          </li>`,
      )}
    </ul>`;
}

/**
 * The cards that a decision was about, their heading, and the places of those that a move names.
 * @param {Table} table @param {NonNullable<Table["remark"]>} remark
 * @returns {{title: string, pile: string[], named: (move: Move) => number[]}}
 */
function subject({ snapshot: { view, names }, cards }, { seat, move, better }) {
  const { hand, bag } = view.players[seat];
  const who = { name: names[seat] };
  /** @param {Move} one */
  const cardsOf = (one) => fromCounts(one.cards ?? one.goods ?? {});
  /** @param {string} title @param {string[]} pile */
  const among = (title, pile) => ({
    title,
    pile,
    named: (/** @type {Move} */ one) => placesOf(pile, cardsOf(one)),
  });
  if (move.type === "load") return among(t("What {name} could pack", who), hand ?? []);
  const both = [...cardsOf(move), ...without(cardsOf(better), cardsOf(move))].sort();
  if (move.type === "sell") {
    return among(t("What {name} could sell", who), [...(bag ?? []), ...without(both, bag ?? [])]);
  }
  if (move.type === "declare") return among(t("What {name} could declare", who), both);
  const said = { name: names[view.merchant ?? seat], goods: inWords(cards, view.declared) };
  return among(t("{name}: “{goods}”", said), []);
}

/** @param {{table: Table, remark: NonNullable<Table["remark"]>}} props */
export function Remarked({ table, remark }) {
  const { title, pile, named } = subject(table, remark);
  const [played, better] = [remark.move, remark.better].map(named);
  /** @param {boolean} wasPlayed @param {boolean} isBetter */
  const marks = (wasPlayed, isBetter) => html`
    ${wasPlayed && html`<span class="sh-badge played">${t("Played")}</span>`}
    ${isBetter && html`<span class="sh-badge better">${t("Better")}</span>`}`;
  const held = pile.map((key, place) => {
    const good = table.cards.good(key);
    return html`
      <li data-good=${key} class=${classes(better.includes(place) && "better")}>
        <${Card} good=${good} /><span class="sr-only">${good.name}</span>
        ${marks(played.includes(place), better.includes(place))}
      </li>`;
  });
  /** @param {string} type @param {string} picture @param {string} words */
  const verdict = (type, picture, words) => html`
    <li class=${classes("sh-option", remark.better.type === type && "better")} data-verdict=${type}>
      <b><${Picture} name=${picture} />${words}</b>
      ${marks(remark.move.type === type, remark.better.type === type)}
    </li>`;
  const judging = table.snapshot.view.step === "judge";
  return html`
    <section class="sh-remarked" data-seat=${remark.seat} aria-label=${title}>
      <p><${Portrait} seat=${remark.seat} sheriff=${judging} />${title}</p>
      <ul class="sh-cards">
        ${judging ? [verdict("pass", "door", t("Let pass")), verdict("inspect", "glass", t("Inspect"))] : held}
      </ul>
    </section>`;
}
