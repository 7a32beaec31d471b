/** A test's verdict, then its plot, then the figures behind them. */
import { language, number, t, tn } from "../../i18n.js";
import { Icon } from "../../parts/icon.js";
import { classes, html } from "../../ui.js";
import { PlacesPlot, rangeOf, shareOf } from "./places-plot.js";

/** @import { GameInfo } from "../../api.js" */
/** @import { Column, Finding, Report } from "./report.js" */

/** @type {Record<string, [string, string]>} each answer's tone and icon */
const MARKS = {
  too_early: ["waiting", "clock"],
  measured: ["", "info"],
  nearly_even: ["", "info"],
  even: ["good", "check"],
  pays: ["good", "check"],
  none: ["good", "check"],
};

/** @param {{finding: Finding}} props */
function Answer({ finding: { topic, answer, text } }) {
  const [tone, icon] = MARKS[answer] ?? ["bad", "warning"];
  const question = {
    places: t("Is any place favoured?"),
    length: t("How long is a game?"),
    skill: t("Does skill pay?"),
    cards: t("Is any card never worth taking?"),
  }[topic];
  return html`
    <div class=${classes("playtest-answer", tone)}>
      <dt><${Icon} name=${icon} />${question}</dt>
      <dd>${text}</dd>
    </div>`;
}

/** @param {{changes: Finding[], preset: string}} props */
const Changes = ({ changes, preset }) => html`
  <h3>${t("Compared with “{preset}”", { preset })}</h3>
  ${
    changes.length
      ? html`<ul class="playtest-changes">${changes.map(({ text }) => html`<li>${text}</li>`)}</ul>`
      : html`<p>${t("These games show no clear difference.")}</p>`
  }`;

/** @param {{columns: Column[]}} props */
function Figures({ columns }) {
  /** @type {[string, "rounds" | "decisions" | "score" | "skill"][]} */
  const rows = [
    [t("Mean rounds"), "rounds"],
    [t("Decisions of each player"), "decisions"],
    [t("Mean score"), "score"],
    [t("Wins of the stronger bot"), "skill"],
  ];
  /** @param {Column["skill" | "score"]} figure */
  function cell(figure) {
    if (figure === null) return "–";
    if (typeof figure === "number") return number(figure);
    return html`${shareOf(figure.value)} <small>${rangeOf(figure)}</small>`;
  }
  return html`
    <div class="playtest-figures">
      ${rows
        .filter(([, key]) => columns.some((column) => column[key] !== null))
        .map(
          ([label, key]) => html`
            <div>
              <h3>${label}</h3>
              <dl>
                ${columns.map((column) => html`<div><dt>${column.label}</dt><dd>${cell(column[key])}</dd></div>`)}
              </dl>
            </div>`,
        )}
    </div>`;
}

/** @param {{game: GameInfo, report: Report, of: import("../variant.js").Variant, earlier: boolean}} props */
export function Results({ game, report, of: { preset, players }, earlier }) {
  const { verdict, changes } = report.translations[language] ?? report;
  const { findings, note } = verdict;
  const title = game.presets.find(({ name }) => name === preset)?.title ?? preset;
  /** @type {Column[]} */
  const columns = [{ ...report.preset, kind: "preset", label: title }];
  if (report.variant) {
    columns.unshift({ ...report.variant, kind: "variant", label: t("My variant") });
  }
  const unsettled = report.progress === 1 && findings.some(({ answer }) => answer === "too_early");
  return html`
    ${
      earlier &&
      html`<p class="notice playtest-earlier"><${Icon} name="warning" />
        ${t("These results are for the earlier rules, without your latest changes.")}
      </p>`
    }
    <section class="panel stack">
      <h2>${t("Verdict")}</h2>
      <p class="muted">${tn("From {count} game for {players}.", "From {count} games for {players}.", report.games, { players: tn("{count} player", "{count} players", players) })}</p>
      <dl class="stack">${findings.map((finding) => html`<${Answer} key=${finding.topic} finding=${finding} />`)}</dl>
      ${report.variant && html`<${Changes} changes=${changes} preset=${title} />`}
      ${unsettled && html`<p class="muted">${t("The test reached its limit first. “meez simulate” can play more games.")}</p>`}
      <p class="muted">${note}</p>
    </section>
    ${report.preset.places.length > 1 && html`<${PlacesPlot} columns=${columns} />`}
    <section class="panel stack">
      <h2>${t("The figures")}</h2>
      <${Figures} columns=${columns} />
    </section>`;
}
