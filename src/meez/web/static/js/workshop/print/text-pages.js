/**
 * Text in pages of two columns. The browser could break it by itself, but then the number of pages
 * would be unknown, and with it the side of the paper on which the cards begin.
 */
import { t } from "../../i18n.js";
import { html, useLayoutEffect, useRef, useState } from "../../ui.js";

/** @import { Article } from "./print-set.js" */

// In CSS pixels: 262 and 245 mm. That leaves room for a line that breaks otherwise in print.
/** @type {Record<string, number>} */
const COLUMN_HEIGHTS = { a4: 990, letter: 926 };
const NOTE_LINES = 24;

/**
 * The index of the first block of each column.
 * @param {Element} measured an article's head, followed by its blocks @param {number} room
 */
function columnStarts(measured, room) {
  const [head, ...blocks] = [...measured.children].map((part) => part.clientHeight);
  const starts = [0];
  let used = head;
  blocks.forEach((height, at) => {
    if (used + height > room && at > 0) {
      starts.push(at);
      used = starts.length > 2 ? 0 : head; // Both columns of the first page lie under the head.
    }
    used += height;
  });
  return starts;
}

/** @param {Article} article @param {number[]} starts */
function pagesOf({ head, blocks }, starts) {
  const columns = starts.map((start, at) => blocks.slice(start, starts[at + 1]));
  return Array.from(
    { length: Math.ceil(columns.length / 2) },
    (_, page) => html`
      <div class="print-text">
        ${page === 0 && html`<header>${head}</header>`}
        ${columns
          .slice(2 * page, 2 * page + 2)
          .map(
            (column) =>
              html`<div>${column.map((block) => html`<div class="print-block">${block}</div>`)}</div>`,
          )}
      </div>`,
  );
}

/**
 * Draw `measured` anywhere: it is never seen. `pages` follow once it has been laid out.
 * @param {Article[]} articles the same array until the text changes @param {string} paper
 */
export function useTextPages(articles, paper) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const [pages, setPages] = useState(/** @type {unknown[]} */ ([]));
  useLayoutEffect(() => {
    const all = [...(box.current?.children ?? [])];
    const room = COLUMN_HEIGHTS[paper];
    const layOut = () =>
      setPages(articles.flatMap((article, at) => pagesOf(article, columnStarts(all[at], room))));
    layOut();
    const observer = new ResizeObserver(layOut); // The font may come later.
    for (const article of all) observer.observe(article);
    return () => observer.disconnect();
  }, [articles, paper]);
  const measured = html`
    <div class="print-measured print-paper" ref=${box}>
      ${articles.map(
        ({ head, blocks }) => html`
          <div>
            <header>${head}</header>
            ${blocks.map((block) => html`<div class="print-block">${block}</div>`)}
          </div>`,
      )}
    </div>`;
  return { pages, measured };
}

/** Fills the back of the last page of text, so that the cards start on a sheet of their own. */
export const NotesPage = () => html`
  <div class="print-text">
    <header>
      <h2>${t("Notes from your games")}</h2>
      ${Array.from({ length: NOTE_LINES }, () => html`<hr />`)}
    </header>
  </div>`;
