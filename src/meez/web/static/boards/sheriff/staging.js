/** What each event sets flying across the board, and how it sounds. */
import { sound } from "../../js/sound.js";
import { carry, coins, tile, vanish } from "../sheriff_common/carrying.js";
import { isVerdict } from "../sheriff_common/verdicts.js";
import { readVerdict, seizures } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

const SUITCASE = ".sh-luggage";
const BANK = ".sh-gate";

/** @param {HTMLElement} board @param {GameEvent} event @param {Table} table */
function stageVerdict(board, event, { cards, snapshot }) {
  const { kind, seat, sheriff, arrived, seized, bagged, paid } = readVerdict(event);
  /** @param {string[]} pile */
  const pictures = (pile) => pile.map((key) => cards.good(key).picture);
  const [payer, payee] = kind === "honest" ? [sheriff, seat] : [seat, sheriff];
  sound(kind === "caught" ? "bad" : kind === "passed" ? "tap" : "good");
  carry(board, [...pictures(arrived), ...bagged.map(() => "mask")], SUITCASE, tile(seat), 800);
  for (const { place, pile } of seizures(seized, snapshot)) {
    if (place === "gone") {
      carry(board, pictures(pile), SUITCASE, SUITCASE, 1200, vanish);
    } else {
      // A narrow tile has no room for every pile.
      const count = `${tile(sheriff)} .sh-purse [data-picture="${place}"]`;
      const drawn = board.querySelector(count)?.getBoundingClientRect().width;
      carry(board, pictures(pile), SUITCASE, drawn ? count : tile(sheriff), 1200);
    }
  }
  carry(board, coins(paid), tile(payer), tile(payee), 400);
}

/**
 * Shows and sounds what an event moved.
 * @param {HTMLElement} board @param {GameEvent} event @param {Table} table
 */
export function stageEvent(board, event, table) {
  if (isVerdict(event)) stageVerdict(board, event, table);
  if (event.type === "bonus_won") carry(board, ["bonus"], ".sh-bonuses", tile(event.seat), 1600);
  if (event.type === "sold" && event.coins) {
    sound("coins");
    carry(board, coins(event.coins), BANK, tile(event.seat));
  }
  if (event.type === "round_began") {
    sound("coins");
    for (const seat of table.snapshot.names.keys())
      carry(board, coins(3), BANK, tile(seat), seat * 60);
  }
}
