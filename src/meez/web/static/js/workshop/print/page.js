/** Print and play: all that a game needs on a real table. */
import { useBoard } from "../../games.js";
import { t, tn } from "../../i18n.js";
import { Problem } from "../../parts/form.js";
import { Pending, Site } from "../../parts/site.js";
import { request, useLoaded } from "../../request.js";
import { classes, html, useMemo, useRef } from "../../ui.js";
import { useChosenRules } from "../chosen-rules.js";
import { contents, printingAdvice, rulebook } from "./articles.js";
import { ChoiceControls, useChoices } from "./choices.js";
import { countSheets, cutPages } from "./cut-sheets.js";
import { batchesOf } from "./cutouts.js";
import { loadFiles } from "./files.js";
import { drawer } from "./pictures.js";
import { Preview } from "./preview.js";
import { NotesPage, useTextPages } from "./text-pages.js";

/** @import { GameInfo } from "../../api.js" */
/** @import { Choices } from "./choices.js" */
/** @import { PrintSet } from "./print-set.js" */

const MOST_SHEETS = 120;

/**
 * No `pages` are made past the limit.
 * @param {GameInfo} game @param {Choices} choices
 * @param {PrintSet} [set] @param {import("../../board.js").BoardModule} [board]
 */
function usePages(game, choices, set, board) {
  const { articles, batches } = useMemo(() => {
    if (!set || !board) return { articles: [], batches: [] };
    const draw = drawer(board, set);
    const withRules = choices.rulebook === "yes" && set.sections.length > 0;
    return {
      articles: [
        ...(choices.contents === "yes" ? [contents(game, set, choices)] : []),
        ...(withRules ? [rulebook(game, set, draw)] : []),
      ],
      batches: batchesOf(set, choices, draw),
    };
  }, [set, board, choices]);
  const { pages: text, measured } = useTextPages(articles, choices.paper);
  const sides = choices.backs === "yes" ? 2 : 1;
  const toCut = countSheets(batches);
  const sheets = Math.ceil(text.length / sides) + toCut;
  const fits = sheets <= MOST_SHEETS;
  const cut = useMemo(() => (fits ? cutPages(batches, sides === 2) : []), [batches, fits]);
  const filler = toCut > 0 && text.length % sides > 0 ? [html`<${NotesPage} />`] : [];
  return { sheets, pages: fits ? [...text, ...filler, ...cut] : [], measured };
}

/** @param {number} sheets */
const tooMany = (sheets) =>
  t(
    "This would take {sheets} sheets, and the limit is {most}. Leave a part out, or use fewer cards.",
    { sheets, most: MOST_SHEETS },
  );

const nothingChosen = () => t("These choices leave nothing to print.");

/** The second click of a double click would print again. @param {MouseEvent} click */
const printOnce = (click) => click.detail < 2 && window.print();

/** @param {{sheets: number, pages: number, choices: Choices}} props */
function PrintButton({ sheets, pages, choices }) {
  if (sheets > MOST_SHEETS) return html`<${Problem} text=${tooMany(sheets)} />`;
  if (!pages) return html`<p class="notice" role="status">${nothingChosen()}</p>`;
  return html`
    <p role="status"><b>${tn("{count} sheet of paper", "{count} sheets of paper", sheets)}</b></p>
    <button type="button" class="button primary large" onClick=${printOnce}>
      ${t("Print or save as PDF")}
    </button>
    <p class="muted">
      ${[t("Print at 100%, not “Fit to page”."), ...printingAdvice(choices)].join(" ")}
    </p>`;
}

/**
 * What the browser's own Print gives while there are no pages.
 * @param {{waiting?: {error?: string}, sheets: number}} props
 */
function WhyNoPages({ waiting, sheets }) {
  const notReady = t("The pages are not ready. Print again when the screen shows them.");
  const refused = sheets > MOST_SHEETS ? tooMany(sheets) : nothingChosen();
  return html`<p class="print-why">${waiting ? (waiting.error ?? notReady) : refused}</p>`;
}

/** @param {{game: GameInfo}} props */
export function PrintPage({ game }) {
  const { variant, controls } = useChosenRules(game);
  const [choices, choose] = useChoices();
  const board = useBoard(game.name);
  const files = useLoaded(() => (board.value ? loadFiles(game.name) : null), [board.value]);
  const set = useLoaded(
    () => (variant ? request(`games/${game.name}/components`, { body: variant }) : null),
    [variant],
  );
  // The switches stay where they are while other rules load.
  const lastSet = useRef(set.value);
  lastSet.current = set.value ?? lastSet.current;
  const { sheets, pages, measured } = usePages(
    game,
    choices,
    set.value,
    files.value && board.value,
  );
  const missing = [set, board, files].filter(({ value }) => !value);
  const waiting = missing.find(({ error }) => error) ?? missing[0];
  return html`
    <${Site} title=${t("Print {game}", { game: game.title })} kind="print-site">
      <div class=${classes("print-controls column", !variant && "unsettled")}>
        <h1>${t("Print {game}", { game: game.title })}</h1>
        <div class="panel stack">${controls}</div>
        <div class="panel stack">
          <${ChoiceControls} choices=${choices} choose=${choose} set=${lastSet.current} />
        </div>
      </div>
      <div class="print-result column">
        <div class="print-action panel stack">
          ${
            waiting
              ? variant && html`<${Pending} ...${waiting} />`
              : html`<${PrintButton} sheets=${sheets} pages=${pages.length} choices=${choices} />`
          }
        </div>
        ${
          !waiting && pages.length > 0
            ? html`<${Preview} pages=${pages} choices=${choices} />`
            : html`<${WhyNoPages} waiting=${waiting} sheets=${sheets} />`
        }
      </div>
      ${measured}
    <//>`;
}
