/** What each event sets flying across the board, and how it sounds. */
import { sound } from "../../js/sound.js";
import { carry, coins, tile } from "../sheriff_common/carrying.js";
import { isVerdict } from "../sheriff_common/verdicts.js";
import { readVerdict } from "./merchants.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

const GATE = ".sh-gate";
const DISCARDS = ".sb-discards";

/**
 * Shows and sounds what an event moved.
 * @param {HTMLElement} board @param {GameEvent} event @param {Table} table
 */
export function stageEvent(board, event, { cards }) {
  /** @param {string[]} pile */
  const pictures = (pile) => pile.map((key) => cards.good(key).picture);
  const [own, sheriff] = [tile(event.seat), tile(event.sheriff)];
  if (isVerdict(event)) {
    const { kind, arrived, seized, bagged } = readVerdict(event);
    sound(kind === "caught" ? "bad" : kind === "passed" ? "tap" : "good");
    carry(board, [...pictures(arrived), ...bagged.map(() => "mask")], GATE, own, 600);
    carry(board, pictures(seized), GATE, DISCARDS, 900);
  }
  if (["passed", "bounty_paid"].includes(event.type))
    carry(board, coins(event.paid), own, sheriff, 300);
  if (event.type === "promise_kept") carry(board, pictures([event.card]), own, sheriff, 400);
  if (event.type === "penalty_paid") {
    carry(board, [...coins(event.coins), ...pictures(event.cards)], own, tile(event.payee));
  }
  if (["bounty_paid", "penalty_paid", "accepted"].includes(event.type)) sound("coins");
  if (["demanded", "countered"].includes(event.type)) sound("chat");
  if (event.type === "promise_empty") sound("bad");
}
