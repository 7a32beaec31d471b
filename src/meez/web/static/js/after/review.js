import { isolate, percent, t } from "../i18n.js";
import { Avatar } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { html, useMemo } from "../ui.js";
import { Chart } from "./chart.js";

const CHANCE_TICKS = [0, 0.25, 0.5, 0.75, 1];

/** @typedef {import("../api.js").Mistake} Mistake */

/** Moves are numbered from 1, and `index` counts those before it. @param {{index: number}} mistake */
const numberOf = ({ index }) => index + 1;

/** The mistake that the move of this number was, if any. @param {import("../api.js").Review} review @param {number} at */
export const mistakeAt = (review, at) =>
  review.mistakes
    .flatMap((own, seat) => own.map((one) => ({ ...one, seat })))
    .find((mistake) => numberOf(mistake) === at);

/** @param {{mistake: Mistake}} props */
const Moves = ({ mistake }) => html`
  <span>${t("Played: {move}", { move: mistake.move_text })}</span>
  <b>${t("Better: {move}", { move: mistake.better_text })}</b>`;

/** Stands above the board at a mistake. @param {{mistake: Mistake, name: string}} props */
export const Remark = ({ mistake, name }) => html`
  <p class="strip remark">
    <strong>${t("Move {number}: {name}", { number: numberOf(mistake), name })}</strong>
    <${Moves} mistake=${mistake} />
  </p>`;

/** @param {{mistake: Mistake, onPick: (at: number) => void}} props */
function Decision({ mistake, onPick }) {
  const { cost, margin } = mistake;
  const loss = { cost: percent(cost), margin: percent(margin) };
  return html`
    <li>
      <button type="button" class="mistake" onClick=${() => onPick(numberOf(mistake))}>
        <span class="grow">
          <small>${t("Move {number}", { number: numberOf(mistake) })}</small>
          <${Moves} mistake=${mistake} />
          <small>${t("Chance of winning lost: {cost}, give or take {margin}", loss)}</small>
        </span>
        <${Icon} name="next" />
      </button>
    </li>`;
}

/**
 * @param {{review: import("../api.js").Review, names: string[], cursor: number,
 *   onPick: (at: number) => void, onMistake: (at: number) => void}} props
 */
export function Review({ review, names, cursor, onPick, onMistake }) {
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
              ? html`<ol class="stack">${mistakes.map((one) => html`<${Decision} mistake=${one} onPick=${onMistake} />`)}</ol>`
              : html`<p class="muted">${t("No decision was clearly a mistake.")}</p>`
          }
        </section>`,
    )}`;
}
