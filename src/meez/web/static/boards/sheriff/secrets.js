/** Under a replay's gate: every hand and bag, or the cards of the decision that a review remarks on. */
import { t } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { inWords } from "../sheriff_common/goods.js";
import { fromCounts, placesOf, without } from "../sheriff_common/piles.js";
import { Compared, SecretPiles } from "../sheriff_common/secrets.js";

/** @import { Move } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

/** @param {{table: Table}} props */
export function Secrets({ table }) {
  const piles = table.snapshot.view.players.map(({ hand, bag }) => [
    { picture: "hand", title: t("Hand"), pile: hand },
    { picture: "bag", title: t("Bag"), pile: bag },
  ]);
  return html`<${SecretPiles} table=${table} piles=${piles} />`;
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
  const judging = table.snapshot.view.step === "judge";
  const verdicts = [
    { type: "pass", picture: "door", words: t("Let pass") },
    { type: "inspect", picture: "glass", words: t("Inspect") },
  ];
  /** @param {Move} move */
  const places = (move) => (judging ? [Number(move.type === "inspect")] : named(move));
  return html`<${Compared} table=${table} seat=${remark.seat} title=${title} pile=${pile}
    options=${judging ? verdicts : null} played=${places(remark.move)} better=${places(remark.better)} />`;
}
