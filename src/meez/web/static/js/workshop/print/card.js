/** A printed card's face and back. */
import { t } from "../../i18n.js";
import { classes, html } from "../../ui.js";
import { coloured, fitted } from "./pictures.js";

/** @import { Draw, Figure, PieceProps } from "./print-set.js" */

const RAYS = 12;
const MANY_FIGURES = 3;
const LONGEST_NUMBER = 4;

/** Not by `::first-letter`, with which Firefox breaks a Persian word apart. @param {string} name */
export const capitalised = (name) => name.replace(/^./, (first) => first.toUpperCase());

/** @param {number} turn */
const onCircle = (turn) =>
  [Math.cos, Math.sin].map((part) => (99 * part(turn * 2 * Math.PI)).toFixed(1)).join(" ");

const rays = Array.from(
  { length: RAYS },
  (_, at) => `M0 0L${onCircle((at - 0.25) / RAYS)}L${onCircle((at + 0.25) / RAYS)}z`,
).join("");

const Rays = () => html`
  <svg class="print-rays" viewBox="-50 -50 100 100" preserveAspectRatio="xMidYMid slice">
    <path d=${rays} />
  </svg>`;

/** @param {{figures: Figure[], kind: string, draw: Draw}} props */
const Figures = ({ figures, kind, draw }) =>
  figures.length > 0 &&
  html`<div class=${classes("print-figures", kind, figures.length > MANY_FIGURES && "many")}>
    ${figures.map(
      ({ label, value, picture }) => html`
        <span class="print-figure">
          <small>${label}</small>${draw({ picture })}
          <b class=${classes(value.length > LONGEST_NUMBER && "words")}>${value}</b>
        </span>`,
    )}
  </div>`;

/** @param {PieceProps} props */
export function CardFace({ piece, pile, draw }) {
  const { text, corner, seat } = piece;
  const name = capitalised(piece.name);
  const lettersOfText = piece.figures.length + piece.cost.length > 0 ? 130 : 260;
  const owner = seat === null ? null : t("Player {number}", { number: seat + 1 });
  return html`
    <div class="print-card" style=${coloured(pile, piece)}>
      <div class="print-scene">
        <${Rays} />
        ${draw(piece) || html`<b class="print-initial">${[...name][0]}</b>`}
        ${
          corner &&
          html`<span class="print-corner">
            <b style=${fitted(corner.value, 8.5, 2.6, 1)}>${corner.value}</b><small>${corner.label}</small>
          </span>`
        }
        ${corner?.picture && html`<span class="print-sign">${draw(corner)}</span>`}
      </div>
      <bdi class="print-name" style=${fitted(name, 5.4, 14)}>${name}</bdi>
      <div class="print-effects">
        <${Figures} figures=${piece.figures} kind="gains" draw=${draw} />
        ${text && html`<p style=${fitted(text, 3.1, lettersOfText)}>${text}</p>`}
        <${Figures} figures=${piece.cost} kind="cost" draw=${draw} />
      </div>
      <small class="print-label">${piece.label ?? owner ?? pile.title}</small>
    </div>`;
}

/**
 * It knows only the pile, so it can give no card away.
 * @param {Omit<PieceProps, "piece">} props a track may stand for the pile
 */
export const Back = ({ pile, draw }) => html`
  <div class=${classes("print-back", pile.shape !== "card" && "plain")} style=${coloured(pile)}>
    <div>
      ${pile.picture && html`<span class="print-emblem">${draw(pile)}</span>`}
      <b>${pile.title}</b>
    </div>
  </div>`;
