/** One good's race: everyone on a step as high as their count, and who wears the crowns. */
import { number, signed, t } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { html } from "../../js/ui.js";
import { Face, Picture } from "../sheriff_common/art.js";
import { Count, GoodPicture, pointsInWords } from "../sheriff_common/cards.js";

/**
 * A `crowned` event, or one of the presenter's `races`. Counts are by seat.
 * @typedef {{good: string, counts: number[], kings: number[], king_points: number,
 *   queens: number[], queen_points: number}} Standing
 */

/** @param {Standing} standing @param {number} seat */
function rankOf({ kings, king_points, queens, queen_points }, seat) {
  if (kings.includes(seat)) return { crown: "king", points: king_points };
  return queens.includes(seat) ? { crown: "queen", points: queen_points } : null;
}

/** Who takes which bonus. @param {Standing} standing @param {string[]} names */
export function crownsInWords({ kings, king_points, queens, queen_points }, names) {
  if (kings.length === 0) return t("No one has any, so there is no king.");
  const king = { names: kings.map((seat) => names[seat]), points: pointsInWords(king_points) };
  if (kings.length > 1) return t("Tied for king: {names}, {points} each. No queen.", king);
  const queen = { names: queens.map((seat) => names[seat]), points: pointsInWords(queen_points) };
  const second = [
    t("No queen."),
    t("Queen: {names}, {points}.", queen),
    t("Tied for queen: {names}, {points} each.", queen),
  ];
  return `${t("King: {names}, {points}.", king)} ${second[Math.min(queens.length, 2)]}`;
}

/** @param {{standing: Standing, names: string[]}} props */
export function Podium({ standing, names }) {
  const most = Math.max(1, ...standing.counts);
  const places = standing.counts.map((count, seat) => {
    const rank = rankOf(standing, seat);
    return html`
      <li data-seat=${seat} data-crown=${rank?.crown}
        style=${{ "--share": count / most, "--seat": seatColour(seat) }}>
        <span class="sb-head" aria-hidden="true">
          <${Face} seat=${seat} mood=${rank ? "glad" : "calm"} />
          ${rank && html`<${Picture} name=${rank.crown} class="sb-crown" />`}
        </span>
        <bdi class="sh-name">${names[seat]}</bdi>
        <span class="sb-step">
          <b>${number(count)}</b>
          ${rank && html`<b class="sb-prize" aria-hidden="true">${signed(rank.points)}</b>`}
        </span>
      </li>`;
  });
  return html`<ul class="sb-podium">${places}</ul>`;
}

/**
 * A podium off the board, with the good's bonuses above it and its outcome below.
 * @param {{standing: Standing, good: import("./catalogue.js").Good, names: string[], children?: unknown}} props
 */
export function Crowns({ standing, good, names, children }) {
  const bonuses = { king: pointsInWords(good.king), queen: pointsInWords(good.queen) };
  return html`
    <section class="sb-crowns" data-race=${good.key}>
      <h3>
        <${GoodPicture} good=${good} /><bdi>${good.plural}</bdi>
        <span class="sb-bonuses" aria-hidden="true">
          <${Count} picture="king" count=${good.king} /><${Count} picture="queen" count=${good.queen} />
        </span>
      </h3>
      <p class="sr-only">${t("The king gets {king}, and the queen {queen}.", bonuses)}</p>
      <${Podium} standing=${standing} names=${names} />
      <p class="muted">${crownsInWords(standing, names)}</p>
      ${children}
    </section>`;
}
