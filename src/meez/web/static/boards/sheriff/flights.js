/** Coins and cards that fly across the board, to show who got what. */
import { sound } from "../../js/sound.js";
import { reducedMotion } from "../../js/ui.js";
import { pictureAddress } from "./art.js";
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
function fly(board, pictures, from, to, delay = 0) {
  const origin = board.getBoundingClientRect();
  const [start, end] = [from, to].map((selector) => {
    const box = board.querySelector(selector)?.getBoundingClientRect();
    return box && `${box.x - origin.x + box.width / 2}px ${box.y - origin.y + box.height / 2}px`;
  });
  if (!start || !end || reducedMotion()) return;
  for (const [index, name] of pictures.entries()) {
    const flyer = Object.assign(new Image(), { className: "sh-flyer", alt: "" });
    flyer.src = pictureAddress(name);
    board.querySelector(".sh-sky")?.append(flyer);
    const path = { translate: [start, end], scale: [0.7, 1.3, 0.6], opacity: [1, 1, 1, 0.4] };
    const flight = flyer.animate(path, {
      duration: 700,
      delay: delay + index * 90,
      easing: "ease",
    });
    flight.onfinish = () => flyer.remove();
  }
}

/** @param {HTMLElement} board @param {GameEvent} event @param {import("./types.d.ts").Catalogue} cards */
function stageVerdict(board, event, cards) {
  const { kind, seat, sheriff, arrived, seized, bagged, paid } = readVerdict(event);
  /** @param {string[]} pile */
  const pictures = (pile) => pile.map((key) => cards.good(key).picture);
  const [payer, payee] = kind === "honest" ? [sheriff, seat] : [seat, sheriff];
  sound(kind === "caught" ? "bad" : kind === "passed" ? "tap" : "good");
  fly(board, [...pictures(arrived), ...bagged.map(() => "mask")], SUITCASE, tile(seat), 800);
  fly(board, pictures(seized), SUITCASE, tile(sheriff), 1200);
  fly(board, coins(paid), tile(payer), tile(payee), 400);
}

/**
 * Shows and sounds what an event moved.
 * @param {HTMLElement} board @param {GameEvent} event @param {import("./types.d.ts").Table} table
 */
export function stageEvent(board, event, { cards, snapshot }) {
  if (isVerdict(event)) stageVerdict(board, event, cards);
  if (event.type === "bonus_won") fly(board, ["bonus"], ".sh-bonuses", tile(event.seat), 1600);
  if (event.type === "sold" && event.coins) {
    sound("coins");
    fly(board, coins(event.coins), BANK, tile(event.seat));
  }
  if (event.type === "round_began") {
    sound("coins");
    for (const seat of snapshot.names.keys()) fly(board, coins(3), BANK, tile(seat), seat * 60);
  }
}
