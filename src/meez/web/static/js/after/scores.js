import { isolate, number, signed, t } from "../i18n.js";
import { Avatar } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { html } from "../ui.js";

const MOST_PARTS_IN_ONE_COLUMN = 4;

/**
 * @typedef {{names: string[], outcome: import("../rules-api.js").Outcome,
 *   Face?: import("../board.js").BoardModule["Portrait"]}} Props
 */

/** @param {Props & {seat: number | null}} props */
export function Winners({ names, outcome: { winners, ending_text, tie }, seat, Face = Avatar }) {
  const headline = () => {
    if (winners.length > 1)
      return t("{names} share the win!", { names: winners.map((one) => names[one]) });
    return winners[0] === seat ? t("You win!") : t("{name} wins!", { name: names[winners[0]] });
  };
  return html`
    <div class="winners">
      <div class="winners-crown"><${Icon} name="crown" /></div>
      <div class="row">${winners.map((one) => html`<${Face} seat=${one} name=${names[one]} />`)}</div>
      <h2>${headline()}</h2>
      <p>${ending_text} ${tie?.broken && tie.label && t("The tie is broken by {label}.", { label: tie.label })}</p>
    </div>`;
}

/** @param {NonNullable<Props["outcome"]["tie"]>} tie */
function tieVerdict({ broken, label }) {
  if (label === null) return t("Won on the game's tie-break");
  return broken ? t("Tie broken by {label}", { label }) : t("Tied on {label} too", { label });
}

/** What a seat's tie-break came to. @param {{outcome: Props["outcome"], seat: number}} props */
function TieBreak({ outcome: { tie, winners }, seat }) {
  const own = tie?.figures.find((one) => one.seat === seat);
  if (!tie || !(own || winners.includes(seat))) return null;
  return html`<p class="tie-break"><span>${tieVerdict(tie)}</span> ${own && html`<b>${number(own.figure)}</b>`}</p>`;
}

/** Each score and its parts, the best first. @param {Props} props */
export function Scores({ names, outcome, Face = Avatar }) {
  const { scores, winners, parts } = outcome;
  /** A broken tie ranks its winner first. @param {number} seat */
  const merit = (seat) => scores[seat] + (winners.includes(seat) ? 0.5 : 0);
  const ranked = [...names.keys()].sort((a, b) => merit(b) - merit(a));
  return html`
    <ol class="scores" aria-label=${t("Results")}>
      ${ranked.map(
        (seat) => html`
          <li class=${winners.includes(seat) ? "winner" : ""}>
            <div class="row">
              <span class="place">${number(1 + ranked.filter((other) => merit(other) > merit(seat)).length)}</span>
              <${Face} seat=${seat} name=${names[seat]} />
              <b class="grow">${isolate(names[seat])}</b>
              <strong class="score">${number(scores[seat])}</strong>
            </div>
            <dl class=${parts[seat].length > MOST_PARTS_IN_ONE_COLUMN ? "many" : ""}>
              ${parts[seat].map(
                ({ label, points }) =>
                  html`<div class=${points ? "" : "nil"}><dt>${label}</dt><dd>${signed(points)}</dd></div>`,
              )}
            </dl>
            <${TieBreak} outcome=${outcome} seat=${seat} />
          </li>`,
      )}
    </ol>`;
}
