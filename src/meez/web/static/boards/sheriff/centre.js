/** The middle of the table: the round, the bonus cards, and the score board with its markers. */
import { fraction, number, t } from "../../js/i18n.js";
import { classes, html } from "../../js/ui.js";
import { Portrait } from "../sheriff_common/art.js";
import { BonusCard, bonusLabel } from "./cards.js";

/** @import { Table } from "./types.d.ts" */

/** @param {{table: Table}} props */
export function RoundAndBonuses({ table: { snapshot, cards, explain } }) {
  const { view } = snapshot;
  const { rounds } = snapshot.board;
  const won = view.players.flatMap((player, seat) => player.bonuses.map((key) => ({ key, seat })));
  const all = [...view.bonuses.map((key) => ({ key, seat: null })), ...won];
  all.sort((one, other) => one.key.localeCompare(other.key));
  const buttons = all.map(({ key, seat }) => {
    const label = bonusLabel(cards.bonus(key));
    return html`
      <button type="button" key=${key} class=${classes("sh-bonus-button", seat !== null && "won")}
        aria-label=${seat === null ? label : t("{bonus}. Won by {name}", { bonus: label, name: snapshot.names[seat] })}
        onClick=${() => explain(key)}>
        <${BonusCard} bonus=${cards.bonus(key)} winner=${seat} />
      </button>`;
  });
  return html`
    <div class=${classes("sh-top", all.length > 4 && "full")}>
      <p class="sh-round" data-focus="round">
        <span>${view.round === rounds ? t("Last round") : t("Round")}</span>
        <b>${fraction(view.round, rounds)}</b>
      </p>
      <div class="sh-bonuses" data-focus="bonuses" role="group"
        aria-label=${t("Bonus cards")}>${buttons}</div>
      <p class="sh-round sh-deck"><span>${t("Deck")}</span><b>${number(view.deck_size)}</b></p>
    </div>`;
}

/** Round numbers that span the scores, with room to grow. @param {number[]} scores */
function milestones(scores) {
  const [least, most] = [Math.min(0, ...scores), Math.max(19, ...scores) + 1];
  const rough = (most - least) / 8;
  const power = 10 ** Math.floor(Math.log10(rough));
  const gap = power * ([1, 2, 5].find((step) => step * power >= rough) ?? 10);
  const first = Math.floor(least / gap);
  return Array.from({ length: Math.ceil(most / gap) - first + 1 }, (_, at) => (first + at) * gap);
}

/** The players' tiles say the scores in words, so a screen reader skips this. @param {{scores: number[]}} props */
export function ScoreBoard({ scores }) {
  const marks = milestones(scores);
  /** @param {number} score */
  const along = (score) => (score - marks[0]) / (marks[marks.length - 1] - marks[0]);
  const markers = scores.map((score, seat) => {
    const beneath = scores.slice(0, seat).filter((other) => other === score).length;
    return html`
      <span class="sh-marker" key=${seat} style=${{ "--along": along(score), "--beneath": beneath }}>
        <${Portrait} seat=${seat} />
      </span>`;
  });
  return html`
    <div class="sh-track" aria-hidden="true">
      ${marks.map(
        (mark) =>
          html`<span class="sh-milestone" key=${`at ${mark}`} style=${{ "--along": along(mark) }}>${number(mark)}</span>`,
      )}
      ${markers}
    </div>`;
}
