/** The list of a lesson's chapters, and the screen that ends each one. */
import { Scores } from "../after/scores.js";
import { NewTable } from "../home/new-table.js";
import { number, t, tn } from "../i18n.js";
import { Icon } from "../parts/icon.js";
import { classes, html, useState } from "../ui.js";
import { finishedChapters } from "./progress.js";

/** @typedef {{game: import("../api.js").GameInfo, lesson: import("../api.js").Lesson, open: (key: string) => void}} Props */

/** @param {Props} props */
export function Chapters({ game, lesson, open }) {
  const finished = finishedChapters(game.name);
  return html`
    <ol class="chapters" aria-label=${t("Chapters")}>
      ${lesson.chapters.map(({ key, title, steps }, index) => {
        const done = finished.includes(key);
        return html`
          <li>
            <button type="button" class=${classes("menu-item", done && "done")} data-chapter=${key}
              aria-current=${key === lesson.chapter} onClick=${() => open(key)}>
              <b class="chapter-mark">
                ${done ? html`<${Icon} name="check" /><span class="sr-only">${t("Finished")}</span>` : number(index + 1)}
              </b>
              <span class="grow">${title} <small>${tn("{count} step", "{count} steps", steps)}</small></span>
            </button>
          </li>`;
      })}
    </ol>`;
}

/** The first unfinished chapter after this one, going round. @param {Omit<Props, "open">} props */
function nextChapter({ game, lesson: { chapter, chapters } }) {
  const finished = finishedChapters(game.name);
  const at = chapters.findIndex(({ key }) => key === chapter);
  return [...chapters.slice(at + 1), ...chapters.slice(0, at)].find(
    ({ key }) => !finished.includes(key),
  );
}

/** @param {Props & {last: import("../api.js").Table, tableAddress?: string}} props */
export function ChapterEnd({ last, tableAddress, ...props }) {
  const { game, lesson, open } = props;
  const [company, setCompany] = useState("");
  const next = nextChapter(props);
  const ready = !next || lesson.chapter === lesson.chapters[0].key;
  /** @param {string} kind @param {string} label @param {boolean} [main] */
  const playWith = (kind, label, main) =>
    html`<button type="button" class=${classes("button grow", main && "primary")} onClick=${() => setCompany(kind)}>${label}</button>`;
  return html`
    <div class="results graduation stack">
      <div class="winners">
        <div class="winners-crown"><${Icon} name="learn" /></div>
        <h2>${ready ? t("You are ready to play!") : t("Chapter done!")}</h2>
      </div>
      ${tableAddress && html`<a class="button primary large" href=${tableAddress}>${t("Back to your table")}</a>`}
      ${
        next &&
        html`<button type="button" class=${classes("button large", !ready && !tableAddress && "primary")}
          data-action="next-chapter" onClick=${() => open(next.key)}>
          ${t("Next chapter: {title}", { title: next.title })}
        </button>`
      }
      <div class="row wrap">
        ${playWith("bots", t("Play with bots"), ready && !tableAddress)}
        ${playWith("friends", t("Play with friends"))}
      </div>
      ${last.outcome && html`<${Scores} names=${last.names} outcome=${last.outcome} />`}
      ${lesson.chapters.length > 1 && html`<h2>${t("Chapters")}</h2><${Chapters} ...${props} />`}
    </div>
    ${company && html`<${NewTable} game=${game} alone=${company === "bots"} onClose=${() => setCompany("")} />`}`;
}
