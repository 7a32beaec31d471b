/**
 * A board's pictures, from an SVG file in which each has an `id` and fills 64 by 64.
 *
 * The file is fetched once and put into the page. `<use>` could name the file itself, but under
 * our content policy Firefox 115 and 128 then draw nothing.
 */
import { html } from "../ui.js";

const RETRY_MS = 5000;

/** What loads each file, unless it is there or on its way. @type {(() => Promise<void>)[]} */
const loaders = [];

/** Settles when every file is in the page, or one has failed. It asks again for any that had. */
export const loadPictures = () => Promise.all(loaders.map((load) => load()));

/** @param {URL} file @param {string} prefix keeps its ids apart from the page's and other sheets' */
async function addToPage(file, prefix) {
  const reply = await fetch(file);
  if (!reply.ok) throw new Error(`${file}: ${reply.status}`);
  const source = (await reply.text()).replace(/\sid=["']|href=["']#|url\(#/g, `$&${prefix}`);
  const sheet = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  for (const title of sheet.querySelectorAll("title")) title.remove(); // They would be tooltips.
  sheet.setAttribute("class", "sr-only"); // With `display: none`, gradients would not paint.
  sheet.setAttribute("aria-hidden", "true");
  document.body.prepend(sheet);
}

/**
 * The component that draws a file's pictures. The file is fetched at once.
 * A picture inherits `fill`, `stroke` and `color` from where it is drawn, not from its file.
 * @param {URL} file such as `new URL("art.svg", import.meta.url)`
 */
export function pictureSheet(file) {
  const prefix = `sheet${loaders.length + 1}-`;
  /** @type {Promise<void> | null} */
  let added = null;
  function load() {
    added ??= addToPage(file, prefix).catch((error) => {
      added = null;
      throw error;
    });
    return added;
  }
  const keepTrying = () => load().catch(() => setTimeout(keepTrying, RETRY_MS));
  loaders.push(load);
  keepTrying();
  /**
   * Decoration: words beside it say what it means. Other props go to the `<svg>`.
   * @param {{name: string, overlay?: string} & Record<string, unknown>} props
   *   `overlay` is a second picture, drawn on top
   */
  return function Picture({ name, overlay, ...attributes }) {
    return html`
      <svg viewBox="0 0 64 64" aria-hidden="true" data-picture=${name} ...${attributes}>
        <use href=${`#${prefix}${name}`} />
        ${overlay && html`<use href=${`#${prefix}${overlay}`} />`}
      </svg>`;
  };
}
