/** A guest or a tavern card, as it lies on the table. */
import { leftToRight, number, signed, t, tn } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html } from "../../js/ui.js";
import { Art, Die, Portrait, Token } from "./art.js";
import { cost, describe, effects } from "./words.js";

/** @import { Card, Effect, Mark } from "./types.js" */

/** @type {Record<Effect, string>} */
const TOKENS = {
  coins: "coin",
  points: "star",
  gold: "die-gold",
  white: "die-white",
  green: "die-green",
  chairs: "chair",
  income: "coin",
  end_points: "pennant",
  point_per_guests: "pennant",
};

const ADDITIONS = ["gold", "white", "green", "chairs"];

/** @param {string} text */
export const figure = (text) => html`<b class="tv-figure">${text}</b>`;

/** How many equal things lie in one place. @param {number} count */
export const times = (count) => figure(leftToRight(`×${number(count)}`));

/** @param {{effect: Effect, count: number}} props */
export function Amount({ effect, count }) {
  const token = html`<${Token} name=${TOKENS[effect]} />`;
  if (effect === "point_per_guests") {
    return html`<span class="tv-amount">${token}${figure(`/${number(count)}`)}<${Token} name="mug" /></span>`;
  }
  const size = ADDITIONS.includes(effect) ? signed(count) : number(count);
  return html`
    <span class="tv-amount">
      ${token}${figure(size)}${effect === "income" && html`<${Icon} name="again" />`}
    </span>`;
}

/** @param {{of: Partial<Record<Effect, number>>}} props */
export const Gains = ({ of }) => effects(of).map((gain) => html`<${Amount} ...${gain} />`);

/** A special guest's green die is drawn apart, so that the pay keeps to one line. @param {Card} card */
export const bringsDie = (card) => Boolean(card.target) && card.green === 1;

/** @param {Card} card */
export const withoutDie = (card) => (bringsDie(card) ? { ...card, green: 0 } : card);

/** @param {{card: Card, count?: number, mark?: Mark}} props */
export function Face({ card, count = 1, mark: { ribbon, ticked, suggested } = {} }) {
  return html`
    <span class=${classes("tv-face", `tv-${card.pile}`, count > 1 && "tv-stacked")}>
      <span class=${classes("tv-scene", ribbon && "tv-ribboned")}>
        ${card.target && html`<span class="tv-target">${figure(number(card.target))}</span>`}
        ${ticked && html`<${Art} name="tick" kind="tv-tick" />`}
        ${bringsDie(card) && !ribbon && html`<span class="tv-brings">${figure("+")}<${Token} name="die-green" /></span>`}
        <${Portrait} card=${card} />
        ${count > 1 && html`<span class="tv-count">${times(count)}</span>`}
        ${suggested && !ribbon && html`<span class="tv-hinted"><${Icon} name="hint" /></span>`}
        ${ribbon && html`<span class="tv-ribbon">${ribbon}</span>`}
      </span>
      <bdi class="tv-name">${card.name}</bdi>
      <span class="tv-gains"><${Gains} of=${withoutDie(card)} /></span>
    </span>`;
}

/** What takes the card from the offer. @param {{card: Card}} props */
export const Price = ({ card }) => html`
  <span class="tv-tag">
    ${card.number && html`<${Die} colour="green" face=${card.number} />`}
    <${Amount} effect="coins" count=${card.price} />
  </span>`;

/**
 * @param {{card: Card, count?: number, priced?: boolean, mark?: Mark,
 *   explain: (kind: string) => void}} props
 */
export function CardButton({ card, count = 1, priced, mark = {}, explain }) {
  const { look, ribbon, tag, note, suggested, tap } = mark;
  const several = count > 1 && tn("{count} on offer.", "{count} on offer.", count);
  const label = [
    describe(card),
    priced && cost(card),
    several,
    ribbon,
    note,
    suggested && t("Suggested."),
  ]
    .filter(Boolean)
    .join(" ");
  return html`
    <button type="button" class=${classes("tv-card", suggested && "suggested")}
      data-card=${card.id} data-look=${look} aria-label=${label} title=${label}
      aria-pressed=${tap && (look === "chosen" || look === "refused")} aria-haspopup=${tap ? undefined : "dialog"}
      onClick=${tap ?? (() => explain(card.kind))}>
      <${Face} card=${card} count=${count} mark=${mark} />
      ${tag ? html`<span class="tv-tag">${tag}</span>` : priced && html`<${Price} card=${card} />`}
    </button>`;
}
