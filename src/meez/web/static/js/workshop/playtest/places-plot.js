/** Wins by place, as bars with their intervals. Each bar has its figures in words beside it. */
import { language, t } from "../../i18n.js";
import { html } from "../../ui.js";

/** @import { Column, Share } from "./report.js" */

/** @param {number} share */
export const shareOf = (share) =>
  share.toLocaleString(language, { style: "percent", maximumFractionDigits: 1 });

/** @param {Share} share */
export const rangeOf = ({ low, high }) =>
  t("{low} to {high}", { low: shareOf(low), high: shareOf(high) });

/** @param {{column: Column, share: Share, even: number, most: number}} props */
function Bar({ column, share, even, most }) {
  const places = Object.entries({ ...share, even }).map(([key, at]) => [`--${key}`, at / most]);
  return html`
    <p class="playtest-bar">
      <span class="sr-only">${column.label}${": "}</span>
      <span class="playtest-track ${column.kind}" style=${Object.fromEntries(places)}><i /><u /></span>
      <span><b>${shareOf(share.value)}</b> <small>${rangeOf(share)}</small></span>
    </p>`;
}

/** @param {{columns: Column[]}} props */
export function PlacesPlot({ columns }) {
  const even = 1 / columns[0].places.length;
  const highest = Math.max(...columns.flatMap(({ places }) => places.map(({ high }) => high)));
  // The scale moves in steps, so that the bars do not tremble as the figures sharpen.
  const most = Math.min(1, Math.max(2, Math.ceil(highest / even)) * even);
  return html`
    <section class="panel stack playtest-plot">
      <h2>${t("Wins by place in the turn order")}</h2>
      <p class="playtest-key" aria-hidden="true">
        ${columns.map(({ kind, label }) => html`<span><i class=${kind} />${label}</span>`)}
      </p>
      <ol class="stack">
        ${columns[0].places.map(
          (_, at) => html`
            <li>
              <h3>${t("Place {place}", { place: at + 1 })}</h3>
              ${columns.map((column) => html`<${Bar} column=${column} share=${column.places[at]} even=${even} most=${most} />`)}
            </li>`,
        )}
      </ol>
      <p class="muted">
        ${t("The dashed line is an even share, {even}. Each range shows where the true share very likely lies.", { even: shareOf(even) })}
      </p>
    </section>`;
}
