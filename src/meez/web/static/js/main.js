/** Draws the page that the server named. */
import "./i18n.js";
import { html, render } from "./ui.js";

const { Page } = await import(`./pages/${document.documentElement.dataset.page}.js`);
const data = JSON.parse(document.getElementById("page-data")?.textContent ?? "{}");
const holder = /** @type {HTMLElement} */ (document.getElementById("page"));
holder.replaceChildren();
render(html`<${Page} ...${data} />`, holder);
