/** Print and play: all that a game needs on a real table. */
import { useBoard } from "../../games.js";
import { t, tn } from "../../i18n.js";
import { Problem } from "../../parts/form.js";
import { Pending, Site } from "../../parts/site.js";
import { request, useLoaded } from "../../request.js";
import { html, useMemo, useRef } from "../../ui.js";
import { useChosenRules } from "../chosen-rules.js";
import { contents, rulebook } from "./articles.js";
import { ChoiceControls, useChoices } from "./choices.js";
import { countSheets, cutPages } from "./cut-sheets.js";
import { batchesOf } from "./cutouts.js";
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

/** @param {{sheets: number, pages: number, choices: Choices}} props */
function PrintButton({ sheets, pages, choices }) {
  if (sheets > MOST_SHEETS) {
    const text = t(
      "This would take {sheets} sheets, and the limit is {most}. Leave a part out, or use fewer cards.",
      { sheets, most: MOST_SHEETS },
    );
    return html`<${Problem} text=${text} />`;
  }
  if (!pages)
    return html`<p class="notice" role="status">${t("These choices leave nothing to print.")}</p>`;
  return html`
    <p role="status"><b>${tn("{count} sheet of paper", "{count} sheets of paper", sheets)}</b></p>
    <button type="button" class="button primary large" onClick=${() => window.print()}>
      ${t("Print or save as PDF")}
    </button>
    <p class="muted">
      ${t("Print at 100%, not “Fit to page”.")}${" "}
      ${choices.backs === "yes" && t("Print on both sides, and flip on the long edge.")}
    </p>`;
}

/** @param {{game: GameInfo}} props */
export function PrintPage({ game }) {
  const { variant, controls } = useChosenRules(game);
  const [choices, choose] = useChoices();
  const board = useBoard(game.name);
  const set = useLoaded(
    () => (variant ? request(`games/${game.name}/components`, { body: variant }) : null),
    [variant],
  );
  // The switches stay where they are while other rules load.
  const lastSet = useRef(set.value);
  lastSet.current = set.value ?? lastSet.current;
  const { sheets, pages, measured } = usePages(game, choices, set.value, board.value);
  const waiting = [set, board].find(({ value }) => !value);
  return html`
    <${Site} title=${t("Print {game}", { game: game.title })} kind="print-site">
      <div class="print-controls column">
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
        ${!waiting && pages.length > 0 && html`<${Preview} pages=${pages} choices=${choices} />`}
      </div>
      ${measured}
    <//>`;
}
