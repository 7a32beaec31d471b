/** One player's side of the score pad. */
import { t } from "../../i18n.js";
import { Stepper } from "../../parts/form.js";
import { toast } from "../../parts/toast.js";
import { classes, html } from "../../ui.js";
import { CardPicture } from "../card-picture.js";
import { valueAt } from "../places.js";

/** @typedef {{key: string, label: string, most: number}} Asked */
/**
 * @typedef {object} Pad
 * @property {(Asked & {cards?: Asked[]})[]} holdings
 * @property {any} rules
 * @property {Record<string, string>} card_names
 */
/**
 * @typedef {object} Props
 * @property {Pad} pad
 * @property {import("../../board.js").BoardModule} [board]
 * @property {object} held
 * @property {(place: string[], count: number) => void} onChange
 */

/** A tap on the card adds one, or turns a single card over. @param {Props & {pile: Asked, card: Asked}} props */
function CardCount({ pad, board, held, onChange, pile, card: { key, label, most } }) {
  const place = [pile.key, key];
  const count = valueAt(held, place) ?? 0;
  const single = most === 1;
  function tap() {
    if (single) onChange(place, count ? 0 : 1);
    else if (count < most) onChange(place, count + 1);
    else toast(t("The game has only {most} of them.", { most }));
  }
  return html`
    <div class=${classes("pad-card", single && "single", count && "held")} data-card=${key}>
      <button type="button" class="card-tile" aria-pressed=${single ? count > 0 : undefined}
        aria-label=${single ? label : t("One more: {card}", { card: label })} onClick=${tap}>
        <${CardPicture} board=${board} card=${key} rules=${pad.rules} names=${pad.card_names} />
        <bdi class="tile-name">${label}</bdi>
      </button>
      ${!single && html`<${Stepper} bare label=${label} value=${count} least=${0} most=${most} onChange=${(/** @type {number} */ wanted) => onChange(place, wanted)} />`}
    </div>`;
}

/** @param {Props} props */
export const Holdings = (props) =>
  props.pad.holdings.map((asked) => {
    const { key, label, most, cards } = asked;
    if (!cards) {
      return html`
        <div data-holding=${key}>
          <${Stepper} label=${label} value=${valueAt(props.held, [key]) ?? 0} least=${0} most=${most}
            onChange=${(/** @type {number} */ count) => props.onChange([key], count)} />
        </div>`;
    }
    return (
      cards.length > 0 &&
      html`
      <fieldset class="field" data-holding=${key}>
        <legend>${label}</legend>
        <div class="pad-cards">${cards.map((card) => html`<${CardCount} key=${card.key} ...${props} pile=${asked} card=${card} />`)}</div>
      </fieldset>`
    );
  });

/** Only what these rules ask for: the rest was tapped in under others. @param {Pad} pad @param {object} held */
export const answersTo = (pad, held) =>
  Object.fromEntries(
    pad.holdings.map(({ key, cards }) => [
      key,
      cards
        ? Object.fromEntries(cards.map((card) => [card.key, valueAt(held, [key, card.key]) ?? 0]))
        : (valueAt(held, [key]) ?? 0),
    ]),
  );
