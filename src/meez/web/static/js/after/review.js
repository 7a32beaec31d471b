import { isolate, percent, t } from "../i18n.js";
import { Avatar } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { Pending } from "../parts/site.js";
import { Refusal, silence, useLoaded } from "../request.js";
import { classes, html, useMemo, useState } from "../ui.js";
import { Chart } from "./chart.js";

const CHANCE_TICKS = [0, 0.25, 0.5, 0.75, 1];

/** @typedef {import("../api.js").Mistake} Mistake */

/** Moves are numbered from 1, and `index` counts those before it. @param {{index: number}} mistake */
const numberOf = ({ index }) => index + 1;

/**
 * The review as far as it has come, once it is wanted.
 * @param {boolean} wanted
 * @param {(onLine: (review: import("../api.js").Review) => void) => Promise<any>} follow
 */
export function useReview(wanted, follow) {
  const [value, grow] = useState(/** @type {import("../api.js").Review | undefined} */ (undefined));
  async function load() {
    // A proxy may end a broken stream as if it were whole.
    if ((await follow(grow))?.progress < 1) throw new Refusal(silence(), 0);
  }
  const { error, retry } = useLoaded(() => (wanted ? load() : null), [wanted]);
  return { value, error, retry };
}

/** The mistake that the move of this number was, if any. @param {import("../api.js").Review} review @param {number} at */
export const mistakeAt = (review, at) =>
  review.mistakes
    .flatMap((own, seat) => (own ?? []).map((one) => ({ ...one, seat })))
    .find((mistake) => numberOf(mistake) === at);

/** A review is kept without names, so a move speaks of "Player 2". @param {string} text @param {string[]} names */
function withNames(text, names) {
  const standIns = names.map((_, seat) => t("Player {number}", { number: seat + 1 }));
  const any = new RegExp([...standIns].reverse().join("|"), "g"); // "Player 12" before "Player 1"
  return text.replace(any, (found) => isolate(names[standIns.indexOf(found)]));
}

/** @param {{mistake: Mistake, names: string[]}} props */
const Moves = ({ mistake, names }) => html`
  <span>${t("Played: {move}", { move: withNames(mistake.move_text, names) })}</span>
  <b>${t("Better: {move}", { move: withNames(mistake.better_text, names) })}</b>`;

/** Stands above the board at a mistake. @param {{mistake: Mistake & {seat: number}, names: string[]}} props */
export const Remark = ({ mistake, names }) => html`
  <p class="strip remark">
    <strong>${t("Move {number}: {name}", { number: numberOf(mistake), name: names[mistake.seat] })}</strong>
    <${Moves} mistake=${mistake} names=${names} />
  </p>`;

/** @param {{mistake: Mistake, names: string[], onPick: (at: number) => void}} props */
function Decision({ mistake, names, onPick }) {
  const { cost, margin } = mistake;
  const loss = { cost: percent(cost), margin: percent(margin) };
  return html`
    <li>
      <button type="button" class="mistake" onClick=${() => onPick(numberOf(mistake))}>
        <span class="grow">
          <small>${t("Move {number}", { number: numberOf(mistake) })}</small>
          <${Moves} mistake=${mistake} names=${names} />
          <small>${t("Chance of winning lost: {cost}, give or take {margin}", loss)}</small>
        </span>
        <${Icon} name="next" />
      </button>
    </li>`;
}

/** @param {{mistakes: Mistake[] | null, names: string[], onPick: (at: number) => void}} props */
function Decisions({ mistakes, names, onPick }) {
  if (!mistakes) return html`<p class="muted">${t("Not checked yet.")}</p>`;
  if (!mistakes.length) {
    return html`<p class="muted">
      ${t("No decision was clearly a mistake.")}${" "}
      ${t("The review finds only single decisions that clearly cost. Small losses can still add up.")}
    </p>`;
  }
  return html`<ol class="stack">${mistakes.map((one) => html`<${Decision} mistake=${one} names=${names} onPick=${onPick} />`)}</ol>`;
}

/**
 * @param {{review: ReturnType<typeof useReview>, names: string[], length: number, cursor: number,
 *   onPick: (at: number) => void, onMistake: (at: number) => void}} props
 */
export function Review({
  review: { value, ...loading },
  names,
  length,
  cursor,
  onPick,
  onMistake,
}) {
  const { chances = [], mistakes = [], progress = 1, own = [] } = value ?? {};
  const points = useMemo(
    () => chances.map(({ index, chances }) => ({ at: index, values: chances })),
    [chances.length],
  );
  const working = t("The coach is going over the game.");
  if (!value) return html`<${Pending} ...${loading} text=${working} />`;
  const seats = [...new Set([...own, ...mistakes.keys()])];
  // The bar keeps its room when it is done, so that nothing moves under a finger.
  return html`
    <div class="stack">
      ${loading.error && html`<${Pending} ...${loading} />`}
      <progress class=${classes("review-progress", progress === 1 && "done")} value=${progress} aria-label=${working} />
      ${
        points.length > 0 &&
        html`<${Chart} title=${t("Chance of winning")} names=${names} points=${points} length=${length}
          ticks=${CHANCE_TICKS} format=${percent} cursor=${cursor} onPick=${onPick} />`
      }
      ${seats.map(
        (seat) => html`
          <section class="stack" key=${seat}>
            <h3 class="row"><${Avatar} seat=${seat} name=${names[seat]} /><span class="grow">${isolate(names[seat])}</span></h3>
            <${Decisions} mistakes=${mistakes[seat]} names=${names} onPick=${onMistake} />
          </section>`,
      )}
      <p class="muted">
        ${t("Bots played on from each point many times. A decision is judged only by what its player could know.")}
      </p>
    </div>`;
}
