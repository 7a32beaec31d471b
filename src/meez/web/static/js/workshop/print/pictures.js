/** The pictures and colours of the printed pieces. */
import { seatColour } from "../../parts/avatar.js";
import { html } from "../../ui.js";

/** @import { Draw, Piece, PrintSet } from "./print-set.js" */

/** @param {import("../../board.js").BoardModule} board @param {PrintSet} set @returns {Draw} */
export function drawer({ Illustration, cardPicture }, { rules, card_names: names }) {
  return ({ card, picture }) => {
    if (Illustration && (card || picture)) {
      return html`
        <span class="print-picture">
          <${Illustration} card=${card} picture=${picture} rules=${rules} names=${names} />
        </span>`;
    }
    const specimen = card && cardPicture(card, rules, names);
    return specimen && html`<span class="print-specimen">${specimen}</span>`;
  };
}

/**
 * A style that sets `--colour`.
 * @param {{colour: string | null}} whole a pile or a track @param {Piece} [piece]
 */
export function coloured(whole, piece) {
  const seat = piece?.seat ?? null;
  return { "--colour": piece?.colour ?? (seat === null ? whole.colour : seatColour(seat)) };
}

/**
 * A font size at which `text` takes no more room than `letters` letters do at `millimetres`.
 * @param {string} text @param {number} millimetres @param {number} letters
 * @param {number} dimensions 1 for a single line, 2 for text that wraps
 */
export const fitted = (text, millimetres, letters, dimensions = 2) => ({
  fontSize: `${millimetres * Math.min(1, letters / text.length) ** (1 / dimensions)}mm`,
});
