/** In a review: the cards and dice of the move that was made, and of the better one. */
import { t } from "../../js/i18n.js";
import { html, useLayoutEffect } from "../../js/ui.js";
import { DiceRow } from "./dice.js";
import { bringIntoView } from "./in-view.js";
import { namesCard } from "./named.js";

/** @import { Choice, Dice, Move, Props } from "./types.js" */
/** @typedef {NonNullable<Props["remark"]>} Remark */

/** @param {Remark} remark @returns {Choice["mark"]} */
export const remarkMarks =
  ({ move, better }) =>
  (place) => {
    const [made, advised] = [namesCard(move, place), namesCard(better, place)];
    if (made) return { look: "chosen", ribbon: t("Chosen"), suggested: advised };
    return advised ? { ribbon: t("Better"), suggested: true } : {};
  };

/** @param {Move} move */
const usesDice = ({ type }) => type === "reroll" || type === "serve";

/** @param {{label: string, move: Move, kind: string}} props */
function UsedDice({ label, move, kind }) {
  const { white = [], green = [], gold = 0 } = /** @type {Partial<Dice>} */ (move);
  const any = white.length + green.length + gold > 0;
  return html`
    <p data-remark=${kind}>
      <b>${label}</b>${any ? html`<${DiceRow} dice=${move} />` : t("Keep these dice")}
    </p>`;
}

/** Under that player's own dice. @param {{remark: Remark}} props */
export const RemarkedDice = ({ remark: { move, better } }) =>
  [move, better].some(usesDice) &&
  html`
    <div class="tv-remark">
      ${usesDice(move) && html`<${UsedDice} label=${t("Chosen")} move=${move} kind="made" />`}
      ${usesDice(better) && html`<${UsedDice} label=${t("Better")} move=${better} kind="better" />`}
    </div>`;

/** What is worth seeing at a mistake. Where not all of it fits, the later ones stay in sight. */
const WORTH_SEEING = [
  ".tv-remarked",
  ".tv-players",
  '[data-phase="hire"] .tv-remarked > .tv-dice',
  '[data-look="chosen"]',
  ".suggested",
  ".tv-remark",
];

/** Scrolls as little as shows the marks, and afterwards back to the standings. @param {{current: HTMLElement | null}} root @param {Props["remark"]} remark */
export function useRemarkInView(root, remark) {
  useLayoutEffect(() => {
    if (!remark) return;
    bringIntoView(root.current, WORTH_SEEING);
    return () => bringIntoView(root.current, [".tv-head"]);
  }, [JSON.stringify(remark)]);
}
