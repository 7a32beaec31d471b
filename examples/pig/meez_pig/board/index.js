/** Pig's board. The server puts this folder at `static/boards/pig/`. */
import { Avatar, classes, html, number, t } from "../../js/plugin.js";

/** @typedef {{turn: number, scores: number[], at_stake: number, rolls_left: number}} View */

/** Each face's pips, as cells of a grid of nine. */
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];

/** @param {{face: number}} props */
const Die = ({ face }) => html`
  <div class=${classes("pig-die", face === 1 && "pig-bust")} role="img"
    aria-label=${face ? t("The die shows {face}.", { face }) : t("The die is not yet rolled.")}>
    ${[..."012345678"].map((cell) => html`<i class=${PIPS[face].includes(cell) ? "pig-pip" : ""} />`)}
  </div>`;

/** @param {import("../../js/board.js").BoardProps<View>} props */
export function Board({ snapshot, events, mode, play, busy, suggestion }) {
  const { view, names, rules, decision } = snapshot;
  const rolls = events.filter(({ type }) => type === "rolled");
  /** @param {string} type @param {string} label @param {boolean | number} possible */
  const button = (type, label, possible) => html`
    <button type="button" class=${classes("button large grow", suggestion?.type === type && "suggested")}
      aria-disabled=${decision === null || !possible} aria-busy=${busy} onClick=${() => play({ type })}>
      ${label}
    </button>`;
  return html`
    <div class="pig">
      <ol class="pig-players">
        ${view.scores.map(
          (score, seat) => html`
            <li aria-current=${seat === view.turn}>
              <${Avatar} seat=${seat} name=${names[seat]} />
              <bdi>${names[seat]}</bdi>
              <b>${number(score)}</b>
            </li>`,
        )}
      </ol>
      <${Die} key=${rolls.length} face=${rolls.at(-1)?.face ?? 0} />
      <p class="pig-stake">${t("At stake: {points}", { points: view.at_stake })}</p>
      <p class="muted">${t("First to {target} wins.", { target: rules.options.target })}</p>
    </div>
    ${
      mode === "play" &&
      html`<div class="dock">
        <div class="row">
          ${button("roll", t("Roll the die"), view.rolls_left)}${button("hold", t("Hold"), view.at_stake)}
        </div>
      </div>`
    }`;
}

/** @param {import("../../js/board.js").Snapshot<View>} snapshot */
export const status = ({ seat, names, view }) =>
  seat === view.turn ? t("Roll or hold?") : t("{name} has the die.", { name: names[view.turn] });
