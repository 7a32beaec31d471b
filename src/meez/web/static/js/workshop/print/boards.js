/** A player's printed board, and a track. */
import { number } from "../../i18n.js";
import { classes, html } from "../../ui.js";
import { coloured } from "./pictures.js";

/** @import { Draw, PieceProps, Track } from "./print-set.js" */

const FEW_SPACES = 20;

/** @param {PieceProps} props */
export const BoardFace = ({ piece, pile, draw }) => html`
  <div class="print-board" style=${coloured(pile, piece)}>
    <header>${draw({ picture: piece.picture ?? pile.picture })}<b>${piece.name}</b>${piece.text}</header>
    <div class="print-areas">
      ${piece.areas.map(
        (area) => html`
          <div style=${{ gridColumn: `span ${area.width}` }}>
            ${draw(area)}<b>${area.name}</b>${area.text}
          </div>`,
      )}
    </div>
  </div>`;

/** @param {{track: Track, draw: Draw}} props */
export function TrackFace({ track, draw }) {
  const { title, text, spaces, goal } = track;
  const columns =
    spaces.length > FEW_SPACES ? 10 : Math.ceil(spaces.length / Math.ceil(spaces.length / 5));
  return html`
    <div class="print-track" style=${coloured(track)}>
      <header>${draw(track)}<p><b>${title}</b>${text}</p></header>
      <div class="print-spaces" style=${{ gridTemplateColumns: `repeat(${columns}, 1fr)` }}>
        ${spaces.map(
          (space) =>
            html`<b class=${classes(columns === 10 && space % 5 === 0 && "fifth", space === goal && "goal")}>${number(space)}</b>`,
        )}
      </div>
    </div>`;
}
