/** A guest or a tavern card, as it lies on the table. */
import { number, signed, t } from "../../js/i18n.js";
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

/** @param {{card: Card}} props */
export const Face = ({ card }) => html`
  <span class=${`tv-face tv-${card.pile}`}>
    <${Portrait} card=${card} />
    ${card.target && html`<span class="tv-target">${figure(number(card.target))}</span>`}
    <bdi class="tv-name">${card.name}</bdi>
    <span class="tv-gains"><${Gains} of=${card} /></span>
  </span>`;

/** What takes the card from the offer. @param {{card: Card}} props */
export const Price = ({ card }) => html`
  <span class="tv-tag">
    ${card.number && html`<${Die} colour="green" face=${card.number} />`}
    <${Amount} effect="coins" count=${card.price} />
  </span>`;

/**
 * @param {{card: Card, priced?: boolean, mark?: Mark, explain: (kind: string) => void}} props
 */
export function CardButton({ card, priced, mark = {}, explain }) {
  const { look, ribbon, ticked, tag, note, suggested, tap } = mark;
  const label = [describe(card), priced && cost(card), ribbon, note, suggested && t("Suggested.")]
    .filter(Boolean)
    .join(" ");
  return html`
    <button type="button" class=${classes("tv-card", suggested && "suggested")}
      data-card=${card.id} data-look=${look} aria-label=${label} title=${label}
      aria-pressed=${tap && (look === "chosen" || look === "refused")} aria-haspopup=${tap ? undefined : "dialog"}
      onClick=${tap ?? (() => explain(card.kind))}>
      <${Face} card=${card} />
      ${ticked && html`<${Art} name="tick" kind="tv-tick" />`}
      ${suggested && html`<span class="tv-hinted"><${Icon} name="hint" /></span>`}
      ${ribbon && html`<span class="tv-ribbon">${ribbon}</span>`}
      ${tag ? html`<span class="tv-tag">${tag}</span>` : priced && html`<${Price} card=${card} />`}
    </button>`;
}
