/** What each event sets flying across the board, and how it sounds. */
import { fly } from "../../js/board/flights.js";
import { sound } from "../../js/sound.js";
import { html } from "../../js/ui.js";
import { Picture } from "./art.js";
import { isVerdict, readVerdict, seizures } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

const MOST_COINS = 6;
const SUITCASE = ".sh-luggage";
const BANK = ".sh-gate";

/** @param {number} seat */
const tile = (seat) => `.sh-player[data-seat="${seat}"]`;

/** @param {number} count */
const coins = (count) => Array(Math.min(count, MOST_COINS)).fill("coin");

/** A card that leaves the game reaches no one. @param {string} from @returns {Keyframe[]} */
const vanish = (from) => [
  { translate: from, scale: 1, opacity: 1 },
  { scale: 2, opacity: 1, offset: 1 / 3 },
  { translate: from, scale: 0, rotate: "1turn", opacity: 0 },
];

/**
 * @param {HTMLElement} board @param {string[]} pictures
 * @param {string} from @param {string} to @param {number} delay @param {typeof vanish} [path]
 */
function carry(board, pictures, from, to, delay = 0, path = undefined) {
  const [start, end] = [from, to].map((part) => board.querySelector(part)?.getBoundingClientRect());
  const size = 2 * Number.parseFloat(getComputedStyle(board).fontSize);
  const pieces = pictures.map((name) => html`<${Picture} name=${name} class="sh-flyer" />`);
  fly(pieces, start, end, { size, duration: 700, delay, path });
}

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
