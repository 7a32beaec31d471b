/** Dice in a row: to look at, or to choose from. */
import { t } from "../../js/i18n.js";
import { classes, html } from "../../js/ui.js";
import { Die } from "./art.js";
import { times } from "./card.js";
import { diceNames, dieName } from "./words.js";

/** @import { Colour } from "./art.js" */
/** @import { Dice } from "./types.js" */

/** Each die with a key of its own, such as "white-0". @param {Partial<Dice>} dice */
export function spread({ white = [], green = [], gold = 0 }) {
  /** @param {Colour} colour @param {number[]} faces */
  const row = (colour, faces) =>
    faces.map((face, at) => ({ key: `${colour}-${at}`, colour, face }));
  return [...row("white", white), ...row("gold", Array(gold).fill(0)), ...row("green", green)];
}

/** The dice with these keys. @param {Dice} dice @param {string[]} keys @returns {Dice} */
export function gather(dice, keys) {
  const chosen = spread(dice).filter(({ key }) => keys.includes(key));
  /** @param {Colour} colour */
  const faces = (colour) => chosen.filter((die) => die.colour === colour).map((die) => die.face);
  return { white: faces("white"), green: faces("green"), gold: faces("gold").length };
}

/** The keys of some of the dice. @param {Dice} dice @param {Partial<Dice>} some */
export function keysOf(dice, some) {
  const left = spread(dice);
  return spread(some).flatMap(({ colour, face }) => {
    const at = left.findIndex((die) => die.colour === colour && die.face === face);
    return at < 0 ? [] : left.splice(at, 1)[0].key;
  });
}

/** @param {{dice: Partial<Dice>}} props */
export const DiceRow = ({ dice }) => html`
  <span class="tv-dice" role="img" aria-label=${diceNames(dice)}>
    ${spread(dice).map((die) => html`<span data-die=${die.key}><${Die} ...${die} /></span>`)}
  </span>`;

/** Gold dice that are not to be chosen lie in one stack. @param {{count: number}} props */
export const GoldDice = ({ count }) => html`
  <span class="tv-wild" role="img" aria-label=${diceNames({ gold: count })}>
    <span data-die="gold-0"><${Die} colour="gold" /></span>${times(count)}
  </span>`;

/**
 * @param {{dice: Partial<Dice>, label: string, chosen: string[], suggested?: string[],
 *   onChange: (chosen: string[]) => void, children?: unknown}} props
 */
export function DicePicker({ dice, label, chosen, suggested = [], onChange, children }) {
  /** @param {string} key */
  const toggle = (key) =>
    onChange(chosen.includes(key) ? chosen.filter((other) => other !== key) : [...chosen, key]);
  return html`
    <div class="tv-picker" role="group" aria-label=${label}>
      ${spread(dice).map(
        ({ key, colour, face }) => html`
          <button type="button" key=${key} data-die=${key}
            class=${classes(suggested.includes(key) && "suggested")}
            aria-label=${dieName(colour, face)} aria-description=${suggested.includes(key) ? t("Suggested.") : undefined}
            aria-pressed=${chosen.includes(key)}
            onClick=${() => toggle(key)}>
            <${Die} colour=${colour} face=${face} />
          </button>`,
      )}
      ${children}
    </div>`;
}
