/** Goods and coins that fly from one part of a board to another. */
import { fly } from "../../js/board/flights.js";
import { html } from "../../js/ui.js";
import { Picture } from "./art.js";

const MOST_COINS = 6;

/** @param {number} seat */
export const tile = (seat) => `.sh-player[data-seat="${seat}"]`;

/** @param {number} count */
export const coins = (count) => Array(Math.min(count, MOST_COINS)).fill("coin");

/** A card that leaves the game reaches no one. @param {string} from @returns {Keyframe[]} */
export const vanish = (from) => [
  { translate: from, scale: 1, opacity: 1 },
  { scale: 2, opacity: 1, offset: 1 / 3 },
  { translate: from, scale: 0, rotate: "1turn", opacity: 0 },
];

/**
 * @param {HTMLElement} board @param {string[]} pictures
 * @param {string} from @param {string} to @param {number} delay @param {typeof vanish} [path]
 */
export function carry(board, pictures, from, to, delay = 0, path = undefined) {
  const [start, end] = [from, to].map((part) => board.querySelector(part)?.getBoundingClientRect());
  const size = 2 * Number.parseFloat(getComputedStyle(board).fontSize);
  const pieces = pictures.map((name) => html`<${Picture} name=${name} class="sh-flyer" />`);
  fly(pieces, start, end, { size, duration: 700, delay, path });
}
