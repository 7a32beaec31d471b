/** A printed coin or marker. */
import { isolate } from "../../i18n.js";
import { classes, html } from "../../ui.js";
import { coloured, fitted } from "./pictures.js";

/** @import { PieceProps } from "./print-set.js" */

/** @param {PieceProps} props */
export function TokenFace({ piece, pile, draw }) {
  const picture = draw({ card: piece.card, picture: piece.picture ?? pile.picture });
  return html`
    <div class=${classes("print-token", !picture && "marker")} style=${coloured(pile, piece)}>
      ${picture}
      <bdi style=${fitted(piece.name, picture ? 6 : 10, 3, 1)}>${isolate(piece.name)}</bdi>
    </div>`;
}

/** @param {Omit<PieceProps, "piece">} props */
export const TokenBack = ({ pile, draw }) => html`
  <div class="print-token reverse" style=${coloured(pile)}>${draw(pile)}</div>`;
