/** Cards, and the small counts that stand for them. */
import { number, t, tn } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html, useLayoutEffect, useRef } from "../../js/ui.js";
import { Picture } from "./art.js";
import { counted } from "./piles.js";

/** @import { Catalogue, Good } from "./types.d.ts" */

/** @param {number} count */
export const coinsInWords = (count) => tn("{count} coin", "{count} coins", count);

/** @param {number} count */
export const pointsInWords = (count) => tn("{count} point", "{count} points", count);

/** @param {{good: Good}} props */
export const GoodPicture = ({ good }) => html`
  <span class="sh-good" data-initials=${good.initials} aria-hidden="true">
    <${Picture} name=${good.picture} />
  </span>`;

/** A name that is wider than its card is set in narrower letters. @param {{name: string}} props */
function CardName({ name }) {
  const line = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const [text, card] = [line.current, line.current?.parentElement];
    if (!text || !card) return;
    const sizes = new ResizeObserver(() => {
      const share = (card.clientWidth - 2) / text.offsetWidth;
      text.style.scale = share > 0 && share < 1 ? `${share} 1` : "";
    });
    sizes.observe(text);
    sizes.observe(card);
    return () => sizes.disconnect();
  }, []);
  return html`<bdi class="sh-card-name" ref=${line}>${name}</bdi>`;
}

/** A card's face; with no good, its back. @param {{good: Good | null, children?: unknown}} props */
export function Card({ good, children }) {
  if (!good) return html`<span class="sh-card back"><${Picture} name="oak" /></span>`;
  return html`
    <span class=${classes("sh-card", good.contraband && "contraband")} aria-hidden="true">
      <b class="sh-card-value">${number(good.value)}</b>
      ${good.contraband && html`<${Picture} name="mask" class="sh-card-mask" />`}
      <${GoodPicture} good=${good} />
      <${CardName} name=${good.name} />
      ${children}
    </span>`;
}

/** Marks a part of a hint or of a lesson's step. @param {{children?: unknown}} props */
export const HintMark = ({ children }) => html`
  <span class="sh-hint-mark"><${Icon} name="hint" /><span class="sr-only">${t("Suggested")} </span>${children}</span>`;

/**
 * A button whose children are a card's face. With `chosen` it is a toggle.
 * @param {{good: Good, label: string, onTap: () => void, chosen?: boolean, suggested?: boolean,
 *   children?: unknown}} props
 */
export const TappedCard = ({ good, label, onTap, chosen, suggested, children }) => html`
  <button type="button" class=${classes("sh-card-button", suggested && "suggested")}
    aria-label=${suggested ? `${label}. ${t("Suggested")}` : label}
    aria-pressed=${chosen} data-good=${good.key} onClick=${onTap}>
    ${children}
    ${chosen && html`<span class="sh-tick"><${Icon} name="check" /></span>`}
    ${suggested && html`<${HintMark} />`}
  </button>`;

/** A pile as pictures with their counts. @param {{cards: Catalogue, pile: string[]}} props */
export const Tally = ({ cards, pile }) =>
  counted(pile).map(
    ([key, count]) => html`
      <span class="sh-count" key=${key} aria-hidden="true">
        <${GoodPicture} good=${cards.good(key)} />${number(count)}
      </span>`,
  );

/** @param {{picture: string, count: number}} props */
export const Count = ({ picture, count }) => html`
  <span class="sh-count" data-count=${picture}><${Picture} name=${picture} />${number(count)}</span>`;
