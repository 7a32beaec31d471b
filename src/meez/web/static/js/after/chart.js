import { isolate, list, number, t } from "../i18n.js";
import { seatColour } from "../parts/avatar.js";
import { html, useMemo } from "../ui.js";

/** The drawing is stretched to its box. */
const [WIDTH, HEIGHT] = [300, 150];
/** Lines differ by their dashes as well as their colours. */
const DASHES = ["", "7 4", "1 5", "10 4 1 4", "14 5", "4 4 1 4 1 4"];

/** @typedef {{at: number, values: number[]}} Point a value for each seat, after `at` moves */

/** Round numbers that span the values. @param {number[]} values */
function ticksFor(values) {
  const [least, most] = values.reduce(([a, b], v) => [Math.min(a, v), Math.max(b, v)], [0, 1]);
  const rough = Math.max(1, (most - least) / 5);
  const unit = 10 ** Math.floor(Math.log10(rough));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit >= rough) ?? 10);
  const [first, last] = [Math.floor(least / step), Math.ceil(most / step)];
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** @param {number} seat */
const stroke = (seat) => ({
  stroke: seatColour(seat),
  strokeDasharray: DASHES[seat % DASHES.length],
});

/**
 * A line for each seat, over the moves of a game. `length` leaves room for points still to come.
 * @param {{title: string, names: string[], points: Point[], ticks?: number[], cursor?: number,
 *   length?: number, format?: (value: number) => string, onPick?: (at: number) => void}} props
 */
export function Chart({ title, names, points, ticks, cursor, length, format = number, onPick }) {
  const moves = Math.max(1, length ?? points[points.length - 1].at);
  /** @param {number} at */
  const x = (at) => (at / moves) * WIDTH;
  const levels = useMemo(() => ticks ?? ticksFor(points.flatMap(({ values }) => values)), [points]);
  const drawing = useMemo(() => {
    const [least, most] = [levels[0], levels[levels.length - 1]];
    /** @param {number} value */
    const y = (value) => ((most - value) / (most - least)) * HEIGHT;
    return html`
      ${levels.map((level) => html`<path class="chart-grid" d="M0 ${y(level)}H${WIDTH}" />`)}
      ${names.map(
        (_, seat) =>
          html`<polyline class="chart-line" style=${stroke(seat)}
            points=${points.map(({ at, values }) => `${x(at)},${y(values[seat])}`).join(" ")} />`,
      )}`;
  }, [points]);
  const shown = points.filter(({ at }) => at <= (cursor ?? moves)).at(-1) ?? points[0];
  const when =
    cursor === undefined
      ? null
      : cursor
        ? t("Move {number}", { number: cursor })
        : t("At the start");
  const summary = list(names.map((name, seat) => `${isolate(name)} ${format(shown.values[seat])}`));
  /** @param {MouseEvent & {currentTarget: SVGElement}} event */
  function pick({ clientX, currentTarget }) {
    const box = currentTarget.getBoundingClientRect();
    const share = (clientX - box.left) / box.width;
    onPick?.(Math.round(Math.min(1, Math.max(0, share)) * moves));
  }
  return html`
    <figure class="chart">
      <figcaption>
        ${title}${when && html` <span class="muted">· ${when}</span>`}
      </figcaption>
      <div class="chart-plot">
        <div class="chart-levels" aria-hidden="true">${levels.map((level) => html`<span>${format(level)}</span>`)}</div>
        <svg viewBox="0 0 ${WIDTH} ${HEIGHT}" preserveAspectRatio="none" role="img" aria-label=${summary} onClick=${pick}>
          ${drawing}
          ${cursor !== undefined && html`<path class="chart-cursor" d="M${x(cursor)} 0V${HEIGHT}" />`}
        </svg>
      </div>
      <ul class="legend">
        ${names.map(
          (name, seat) => html`
            <li>
              <svg viewBox="0 0 28 6" aria-hidden="true"><path class="chart-line" style=${stroke(seat)} d="M1 3h26" /></svg>
              <bdi>${name}</bdi><b>${format(shown.values[seat])}</b>
            </li>`,
        )}
      </ul>
    </figure>`;
}
