/** Cutouts on sheets, with cut marks in front and each back behind its front. */
import { html } from "../../ui.js";

/** @import { Batch, Cutout, Size } from "./print-set.js" */

// In millimetres. On Letter, a longer mark would reach where printers put no ink.
const OUTER_MARK = 3.5;
const INNER_MARK = 1.2;

/** @param {{copies: number}[]} some */
export const totalCopies = (some) => some.reduce((sum, { copies }) => sum + copies, 0);

/** Known before anything is laid out, so that too many can be refused. @param {Batch[]} batches */
export const countSheets = (batches) =>
  batches.reduce(
    (sum, { size, cutouts }) => sum + Math.ceil(totalCopies(cutouts) / (size.columns * size.rows)),
    0,
  );

/** A cross at each corner of the first `count` places. @param {{size: Size, count: number}} props */
function CutMarks({ size: { width, height, columns, rows }, count }) {
  /** @param {boolean} outer */
  const arm = (outer) => (outer ? OUTER_MARK : INNER_MARK);
  const crosses = new Set();
  for (let place = 0; place < count; place++) {
    for (const corner of [0, 1, 2, 3]) {
      const column = (place % columns) + (corner % 2);
      const row = Math.floor(place / columns) + Math.floor(corner / 2);
      const [x, y] = [column * width, row * height];
      crosses.add(`M${x - arm(column === 0)} ${y}H${x + arm(column === columns)}`);
      crosses.add(`M${x} ${y - arm(row === 0)}V${y + arm(row === rows)}`);
    }
  }
  // With no viewBox: a browser would fit that to whole pixels, and so change the scale.
  return html`
    <svg class="print-marks">
      <path transform="scale(${96 / 25.4})" d=${[...crosses].join("")} />
    </svg>`;
}

/** @param {{size: Size, cutouts: Cutout[], side: "front" | "back"}} props */
export function CutSheet({ size, cutouts, side }) {
  const { width, height, columns, rows } = size;
  /** A sheet turns over on its long edge, whatever the language. @param {number} place */
  function placed(place) {
    const column = side === "front" ? place % columns : columns - 1 - (place % columns);
    const transform = `translate(${column * width}mm, ${Math.floor(place / columns) * height}mm)`;
    return { width: `${width}mm`, height: `${height}mm`, transform };
  }
  return html`
    <div class="print-grid" style=${{ width: `${columns * width}mm`, height: `${rows * height}mm` }}>
      ${cutouts.map((cutout, place) => html`<div class="print-cutout" style=${placed(place)}>${cutout[side]}</div>`)}
      ${side === "front" && html`<${CutMarks} size=${size} count=${cutouts.length} />`}
    </div>`;
}

/** @param {Batch[]} batches @param {boolean} withBacks */
export function cutPages(batches, withBacks) {
  const pages = [];
  for (const { size, cutouts } of batches) {
    const all = cutouts.flatMap((cutout) => Array(cutout.copies).fill(cutout));
    while (all.length > 0) {
      const some = all.splice(0, size.columns * size.rows);
      for (const side of withBacks ? ["front", "back"] : ["front"]) {
        pages.push(html`<${CutSheet} size=${size} cutouts=${some} side=${side} />`);
      }
    }
  }
  return pages;
}
