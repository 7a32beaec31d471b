/** What stands for the folded cards of an offer, on the button that unfolds them. */
import { leftToRight, number, t, tn } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html } from "../../js/ui.js";
import { Die, Portrait, Token } from "./art.js";
import { bringsDie, figure, Gains, times, withoutDie } from "./card.js";

/** @import { Mark, Stack } from "./types.js" */
/** @typedef {{title: string, stacks: Stack[], open: boolean, markOf: (stack: Stack) => Mark | undefined}} Folded */

const MOST_FACES = { tile: 2, bar: 5 };
/** With more slips than this, a small phone needs three to a line. */
const FEW_SLIPS = 12;
const GREEN_NUMBERS = [1, 2, 3, 4, 5, 6];

/** @param {Stack[]} stacks @param {number} most */
const faces = (stacks, most) => html`
  <span class="tv-faces">${stacks.slice(0, most).map(({ card }) => html`<${Portrait} card=${card} />`)}</span>`;

const chevron = html`<span class="tv-chevron"><${Icon} name="next" /></span>`;

/** At the end of the cards that the reader can take. @param {Folded} props */
export const FoldTile = ({ stacks, open }) => html`
  <span class="tv-fold-tile">
    ${faces(stacks, MOST_FACES.tile)}
    ${open ? t("Fewer") : tn("{count} more", "{count} more", stacks.length)}${chevron}
  </span>`;

/** A whole offer that is not this phase's business. @param {Folded} props */
export const FoldBar = ({ title, stacks }) => html`
  <span class="tv-fold-bar"><b>${title}</b>${faces(stacks, MOST_FACES.bar)}${chevron}</span>`;

/** A guest's figures on one line, in the card's own colours. @param {{stack: Stack, lit: boolean}} props */
const Slip = ({ stack: { card, count }, lit }) => html`
  <span class=${classes("tv-slip", `tv-${card.pile}`, lit && "tv-lit")} data-slip=${card.id}>
    <${Portrait} card=${card} />
    <span class="tv-target">${figure(number(card.target ?? 0))}</span>
    <span class="tv-gains">
      <${Gains} of=${withoutDie(card)} />${bringsDie(card) && html`<${Token} name="die-green" />`}
    </span>
    <span class="tv-amount tv-slip-price"><${Token} name="coin" />${figure(leftToRight(`−${number(card.price)}`))}</span>
    ${count > 1 && html`<span class="tv-gains">${times(count)}</span>`}
  </span>`;

/** For the reroll: whom each face of a green die would hire. @param {Folded} props */
export function Slate({ title, stacks, markOf }) {
  const rows = GREEN_NUMBERS.map((face) => {
    const slips = stacks
      .filter(({ card }) => card.number === face)
      .map((stack) => html`<${Slip} stack=${stack} lit=${markOf(stack)?.look === "open"} />`);
    return html`
      <span class="tv-slate-row">
        <${Die} colour="green" face=${face} /><span>${slips.length ? slips : t("no one")}</span>
      </span>`;
  });
  const kind = classes("tv-slate", stacks.length > FEW_SLIPS && "tv-crowded");
  return html`<span class=${kind} role="img" aria-label=${title}>${rows}</span>`;
}
