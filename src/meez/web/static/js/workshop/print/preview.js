/** The pages: scaled to fit a screen, and at their true size on paper. */
import { asset } from "../../address.js";
import { t } from "../../i18n.js";
import { html, useLayoutEffect, useRef } from "../../ui.js";
import { bothSides } from "./articles.js";

/** Which sheet this is, so that it can be printed again. @param {number} at @param {number} pages @param {boolean} backs */
function sheetLabel(at, pages, backs) {
  if (!backs) return t("Sheet {sheet} of {sheets}", { sheet: at + 1, sheets: pages });
  const facts = { sheet: Math.floor(at / 2) + 1, sheets: Math.ceil(pages / 2), page: at + 1 };
  if (at % 2) return t("Sheet {sheet} of {sheets}, back (page {page}).", facts);
  return `${t("Sheet {sheet} of {sheets}, front (page {page}).", facts)} ${bothSides()}`;
}

/** @param {{pages: unknown[], choices: import("./choices.js").Choices}} props at least one page */
export function Preview({ pages, choices: { paper, ink, backs } }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const all = /** @type {HTMLElement} */ (box.current);
    const [frame, page] = all.querySelectorAll(".print-frame, .print-page");
    const fit = () => all.style.setProperty("--fit", `${frame.clientWidth / page.clientWidth}`);
    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(frame);
    return () => observer.disconnect();
  }, [paper]);
  return html`
    <div class="print-preview" ref=${box} data-paper=${paper} data-ink=${ink}>
      <link rel="stylesheet" href=${asset(`css/workshop/print-${paper}.css`)} />
      ${pages.map(
        (page, at) => html`
          <div class="print-frame" role="img"
            aria-label=${t("Page {number} of {count}", { number: at + 1, count: pages.length })}>
            <div class="print-page print-paper">
              ${page}
              <small class="print-sheet-label">${sheetLabel(at, pages.length, backs === "yes")}</small>
            </div>
          </div>`,
      )}
    </div>`;
}
