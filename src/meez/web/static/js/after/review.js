import { isolate, percent, t } from "../i18n.js";
import { Avatar } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { html, useMemo } from "../ui.js";
import { Chart } from "./chart.js";

const CHANCE_TICKS = [0, 0.25, 0.5, 0.75, 1];

/** @typedef {import("../api.js").Mistake} Mistake */

/** @param {{mistake: Mistake}} props */
const Moves = ({ mistake }) => html`
  <span>${t("Played: {move}", { move: mistake.move_text })}</span>
  <b>${t("Better: {move}", { move: mistake.better_text })}</b>`;

/** Stands above the board at the position of a mistake. @param {{review: import("../api.js").Review, at: number}} props */
export function Remark({ review, at }) {
  const mistake = review.mistakes.flat().find(({ index }) => index === at);
  return mistake && html`<p class="strip remark"><${Moves} mistake=${mistake} /></p>`;
}

/** @param {{mistake: Mistake, onPick: (at: number) => void}} props */
function Decision({ mistake, onPick }) {
  const { index, cost, margin } = mistake;
  const loss = { cost: percent(cost), margin: percent(margin) };
  return html`
    <li>
      <button type="button" class="mistake" onClick=${() => onPick(index)}>
        <span class="grow">
          <small>${t("Move {number}", { number: index + 1 })}</small>
          <${Moves} mistake=${mistake} />
          <small>${t("Chance of winning lost: {cost}, give or take {margin}", loss)}</small>
        </span>
        <${Icon} name="next" />
      </button>
    </li>`;
}

/**
 * @param {{review: import("../api.js").Review, names: string[], cursor: number,
 *   onPick: (at: number) => void}} props
 */
export function Review({ review, names, cursor, onPick }) {
  const points = useMemo(
    () => review.chances.map(({ index, chances }) => ({ at: index, values: chances })),
    [review],
  );
  return html`
    ${
      points.length > 0 &&
      html`<${Chart} title=${t("Chance of winning")} names=${names} points=${points}
        ticks=${CHANCE_TICKS} format=${percent} cursor=${cursor} onPick=${onPick} />`
    }
    <p class="muted">
      ${t("Bots played the game out many times from each point. A decision is judged only by what its player could know.")}
    </p>
    ${review.mistakes.map(
      (mistakes, seat) => html`
        <section class="stack">
          <h3 class="row"><${Avatar} seat=${seat} name=${names[seat]} /><span class="grow">${isolate(names[seat])}</span></h3>
          ${
            mistakes.length
              ? html`<ol class="stack">${mistakes.map((one) => html`<${Decision} mistake=${one} onPick=${onPick} />`)}</ol>`
              : html`<p class="muted">${t("No decision was clearly a mistake.")}</p>`
          }
        </section>`,
    )}`;
}
