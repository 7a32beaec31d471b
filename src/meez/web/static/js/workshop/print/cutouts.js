/** All that is to be cut out, sorted by size. */
import { html } from "../../ui.js";
import { BoardFace, TrackFace } from "./boards.js";
import { Back, CardFace } from "./card.js";
import { CutSheet, totalCopies } from "./cut-sheets.js";
import { TokenBack, TokenFace } from "./token.js";

/** @import { Batch, Cutout, Draw, Pile, PrintSet } from "./print-set.js" */

// Each fills at most 189 by 264 mm, which fits both papers.
const CARD = { width: 63, height: 88, columns: 3, rows: 3 };
const TOKEN = { width: 21, height: 21, columns: 9, rows: 12 };
const SHEET = { width: 189, height: 264, columns: 1, rows: 1 };
const HALF_SHEET = { width: 189, height: 132, columns: 1, rows: 2 };
const SPACES_ON_HALF_A_SHEET = 50;

const SIDES = {
  card: [CardFace, Back],
  token: [TokenFace, TokenBack],
  board: [BoardFace, Back],
};

/** @param {PrintSet} set @param {import("./choices.js").Choices} choices */
export const onlyChanged = (set, choices) =>
  choices.cards === "yes" && choices.changed === "yes" && set.changes.length > 0;

/**
 * A last row of cards goes on a spare half sheet, if there is one, and so saves a sheet.
 * @param {Cutout[]} cards @param {Cutout[]} halves @returns {[Cutout[], Cutout[]]}
 */
function withSpareHalfUsed(cards, halves) {
  const over = totalCopies(cards) % (CARD.columns * CARD.rows);
  if (over === 0 || over > CARD.columns || halves.length % 2 === 0) return [cards, halves];
  const kept = cards.map((cutout) => ({ ...cutout }));
  /** @type {Cutout[]} */
  const row = [];
  for (const cutout of [...kept].reverse()) {
    for (; cutout.copies > 0 && row.length < over; cutout.copies--) row.unshift(cutout);
  }
  const [front, back] = ["front", "back"].map(
    (side) => html`<${CutSheet} size=${{ ...CARD, rows: 1 }} cutouts=${row} side=${side} />`,
  );
  return [kept, [...halves, { front, back, copies: 1 }]];
}

/**
 * @param {PrintSet} set @param {import("./choices.js").Choices} choices @param {Draw} draw
 * @returns {Batch[]}
 */
export function batchesOf(set, choices, draw) {
  /** @param {Pile["shape"]} shape @param {"copies" | "new_copies"} counted @returns {Cutout[]} */
  function pieces(shape, counted = "copies") {
    const [Face, Reverse] = SIDES[shape];
    return set.piles
      .filter((pile) => pile.shape === shape)
      .flatMap((pile) =>
        pile.pieces.map((piece) => {
          const front = html`<${Face} piece=${piece} pile=${pile} draw=${draw} />`;
          const back = pile.two_sided ? front : html`<${Reverse} pile=${pile} draw=${draw} />`;
          return { front, back, copies: piece[counted] };
        }),
      );
  }
  /** @param {boolean} long @returns {Cutout[]} */
  const tracks = (long) =>
    set.tracks
      .filter(({ spaces }) => long === spaces.length > SPACES_ON_HALF_A_SHEET)
      .map((track) => ({
        front: html`<${TrackFace} track=${track} draw=${draw} />`,
        back: html`<${Back} pile=${track} draw=${draw} />`,
        copies: 1,
      }));
  const counted = onlyChanged(set, choices) ? "new_copies" : "copies";
  const [cards, halves] = withSpareHalfUsed(
    choices.cards === "yes" ? pieces("card", counted) : [],
    choices.boards === "yes" ? tracks(false) : [],
  );
  return [
    { wanted: choices.cards, size: CARD, cutouts: cards },
    { wanted: choices.boards, size: SHEET, cutouts: [...pieces("board"), ...tracks(true)] },
    { wanted: choices.boards, size: HALF_SHEET, cutouts: halves },
    { wanted: choices.tokens, size: TOKEN, cutouts: pieces("token") },
  ].filter(({ wanted }) => wanted === "yes");
}
