/** Draws the page that the server named. */
import { loadCatalogue, t } from "./i18n.js";
import { pageData } from "./page-data.js";
import { Page as home } from "./pages/home.js";
import { Page as learn } from "./pages/learn.js";
import { Page as replay } from "./pages/replay.js";
import { Page as rules } from "./pages/rules.js";
import { Page as table } from "./pages/table.js";
import { Page as workshop } from "./pages/workshop.js";
import { Trouble as error, Splash } from "./parts/site.js";
import { guardTaps } from "./taps.js";
import { html, render, useErrorBoundary } from "./ui.js";

const inWorkshop = { workshop, print: workshop, score: workshop };
const Page = { error, home, learn, replay, rules, table, ...inWorkshop }[pageData.page];

/** A script's mistake, such as one in another package's board, must not leave the page blank. */
function PageOrError() {
  const [mistake] = useErrorBoundary((cause) => console.error(cause));
  return mistake
    ? html`<${Splash} error=${t("This page has met a mistake in its code. Your games are safe.")} />`
    : html`<${Page} ...${pageData} />`;
}

function draw() {
  const holder = /** @type {HTMLElement} */ (document.getElementById("page"));
  holder.replaceChildren();
  guardTaps();
  render(html`<${PageOrError} />`, holder);
}

const tooOld = Boolean(document.getElementById("too-old")?.offsetHeight);
if (!tooOld) loadCatalogue().then(draw);
