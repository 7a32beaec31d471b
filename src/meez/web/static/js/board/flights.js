/** Pieces that fly above the page, to show who got what. */
import { reducedMotion, render } from "../ui.js";

/**
 * @typedef {object} Flight how a board's pieces fly
 * @property {number} size the side of a piece's square, in pixels
 * @property {number} duration in milliseconds
 * @property {number} [delay] in milliseconds, before the first piece leaves
 * @property {string} [class] for the square
 * @property {string} [easing]
 * @property {(from: string, to: string) => Keyframe[]} [path] from two values of `translate`
 */

/** Between one piece and the next. */
const GAP_MS = 90;

/** @type {NonNullable<Flight["path"]>} */
const hop = (from, to) => [
  { translate: from, scale: 0.7, opacity: 1 },
  { scale: 1.3, offset: 1 / 2 },
  { opacity: 1, offset: 2 / 3 },
  { translate: to, scale: 0.6, opacity: 0.4 },
];

/** @param {DOMRect} box */
const centre = (box) => `${box.x + box.width / 2}px ${box.y + box.height / 2}px`;

/**
 * Flies pieces, one after another, between two boxes from `getBoundingClientRect`. Nothing flies
 * if either is missing, the page is hidden, or the player asked for less motion.
 * @param {import("preact").ComponentChild[]} pieces
 * @param {DOMRect | undefined} from @param {DOMRect | undefined} to @param {Flight} flight
 */
export function fly(pieces, from, to, flight) {
  if (!from || !to || document.hidden || reducedMotion()) return;
  const { size, duration, delay = 0, easing = "ease", path = hop } = flight;
  const frames = path(centre(from), centre(to));
  for (const [at, piece] of pieces.entries()) {
    const square = document.createElement("div");
    square.className = `flying ${flight.class ?? ""}`;
    square.setAttribute("aria-hidden", "true");
    square.style.setProperty("--size", `${size}px`);
    render(piece, square);
    document.body.append(square);
    const animation = square.animate(frames, { duration, delay: delay + at * GAP_MS, easing });
    animation.onfinish = () => square.remove();
  }
}

/** Pieces fly outside the board, so they do not go when it does. */
export function removeFlights() {
  for (const square of document.querySelectorAll(".flying")) square.remove();
}
