/** Draws the page that the server named. */
import { t } from "./i18n.js";
import { Splash } from "./parts/site.js";
import { guardTaps } from "./taps.js";
import { html, render, useErrorBoundary } from "./ui.js";

const { Page } = await import(`./pages/${document.documentElement.dataset.page}.js`);
const data = JSON.parse(document.getElementById("page-data")?.textContent ?? "{}");

/** A script's mistake, such as one in another package's board, must not leave the page blank. */
function PageOrError() {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  return error
    ? html`<${Splash} error=${t("This page has met a mistake in its code. Your games are safe.")} />`
    : html`<${Page} ...${data} />`;
}

const holder = /** @type {HTMLElement} */ (document.getElementById("page"));
holder.replaceChildren();
guardTaps();
render(html`<${PageOrError} />`, holder);
