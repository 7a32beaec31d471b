/** What each event sets flying across the board, and how it sounds. */
import { fly } from "../../js/board/flights.js";
import { sound } from "../../js/sound.js";
import { html } from "../../js/ui.js";
import { Picture } from "./art.js";
import { isVerdict, readVerdict } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */

const MOST_COINS = 6;
const SUITCASE = ".sh-luggage";
const BANK = ".sh-gate";

/** @param {number} seat */
const tile = (seat) => `.sh-player[data-seat="${seat}"]`;

/** @param {number} count */
const coins = (count) => Array(Math.min(count, MOST_COINS)).fill("coin");

/**
 * @param {HTMLElement} board @param {string[]} pictures
 * @param {string} from @param {string} to @param {number} delay
 */
function carry(board, pictures, from, to, delay = 0) {
  const [start, end] = [from, to].map((part) => board.querySelector(part)?.getBoundingClientRect());
  const size = 2 * Number.parseFloat(getComputedStyle(board).fontSize);
  const pieces = pictures.map((name) => html`<${Picture} name=${name} class="sh-flyer" />`);
  fly(pieces, start, end, { size, duration: 700, delay });
}

/** @param {HTMLElement} board @param {GameEvent} event @param {import("./types.d.ts").Catalogue} cards */
function stageVerdict(board, event, cards) {
  const { kind, seat, sheriff, arrived, seized, bagged, paid } = readVerdict(event);
  /** @param {string[]} pile */
  const pictures = (pile) => pile.map((key) => cards.good(key).picture);
  const [payer, payee] = kind === "honest" ? [sheriff, seat] : [seat, sheriff];
  sound(kind === "caught" ? "bad" : kind === "passed" ? "tap" : "good");
  carry(board, [...pictures(arrived), ...bagged.map(() => "mask")], SUITCASE, tile(seat), 800);
  carry(board, pictures(seized), SUITCASE, tile(sheriff), 1200);
  carry(board, coins(paid), tile(payer), tile(payee), 400);
}

/**
 * Shows and sounds what an event moved.
 * @param {HTMLElement} board @param {GameEvent} event @param {import("./types.d.ts").Table} table
 */
export function stageEvent(board, event, { cards, snapshot }) {
  if (isVerdict(event)) stageVerdict(board, event, cards);
  if (event.type === "bonus_won") carry(board, ["bonus"], ".sh-bonuses", tile(event.seat), 1600);
  if (event.type === "sold" && event.coins) {
    sound("coins");
    carry(board, coins(event.coins), BANK, tile(event.seat));
  }
  if (event.type === "round_began") {
    sound("coins");
    for (const seat of snapshot.names.keys()) carry(board, coins(3), BANK, tile(seat), seat * 60);
  }
}
