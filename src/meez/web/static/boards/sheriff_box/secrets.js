/** Under a replay's gate: every hand and all contraband, or the decision that a review remarks on. */
import { t } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { inWords } from "../sheriff_common/goods.js";
import { fromCounts, placesOf } from "../sheriff_common/piles.js";
import { Compared, SecretPiles } from "../sheriff_common/secrets.js";
import { termsInWords, termsOf } from "./terms.js";

/** @import { Move } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

/** @param {{table: Table}} props */
export function Secrets({ table }) {
  const piles = table.snapshot.view.players.map(({ hand, contraband }) => [
    { picture: "hand", title: t("Hand"), pile: hand },
    { picture: "mask", title: t("Contraband"), pile: contraband },
  ]);
  return html`<${SecretPiles} table=${table} piles=${piles} />`;
}

/** A move that names no cards of the hand, as a picture and words. @param {Table} table @param {number} seat @param {Move} move */
function option({ snapshot: { view, names }, cards }, seat, move) {
  const { type } = move;
  const facts = { name: names[Number(move.seat)], terms: termsInWords(cards, termsOf(move)) };
  if (type === "declare") {
    const goods = inWords(cards, Array(view.players[seat].trip?.size).fill(move.good));
    return { type, picture: "suitcase", words: t("Declare {goods}", { goods }) };
  }
  if (type === "pass") return { type, picture: "door", words: t("Let {name} pass", facts) };
  if (type === "inspect") return { type, picture: "glass", words: t("Inspect {name}", facts) };
  if (type === "accept") return { type, picture: "door", words: t("Accept") };
  if (type === "bounty")
    return { type, picture: "bounty", words: t("Bounty on {name}: {terms}", facts) };
  if (type === "demand")
    return { type, picture: "coin", words: t("Demand of {name}: {terms}", facts) };
  return { type, picture: "coin", words: facts.terms };
}

/** @param {{table: Table, remark: NonNullable<Table["remark"]>}} props */
export function Remarked({ table, remark: { seat, move, better } }) {
  const { view, names } = table.snapshot;
  const who = { name: names[seat] };
  const shared = { table, seat, pile: [], options: null };
  if (move.type !== "exchange" && move.type !== "load") {
    return html`<${Compared} ...${shared} title=${t("What {name} could do", who)}
      options=${[move, better].map((one) => option(table, seat, one))} played=${[0]} better=${[1]} />`;
  }
  const hand = view.players[seat].hand ?? [];
  /** @param {Move} one */
  const named = (one) => placesOf(hand, fromCounts(one.cards ?? {}));
  const title =
    move.type === "load" ? t("What {name} could pack", who) : t("What {name} could exchange", who);
  return html`<${Compared} ...${shared} title=${title} pile=${hand} played=${named(move)} better=${named(better)} />`;
}
