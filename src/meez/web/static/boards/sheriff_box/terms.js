/** Terms: some coins and at most one card, in an offer or a demand. */
import { list, t } from "../../js/i18n.js";
import { coinsInWords } from "../sheriff_common/cards.js";
import { several } from "../sheriff_common/goods.js";

/** @import { Table, Terms } from "./types.d.ts" */

/** @type {Terms} */
export const NO_BRIBE = { coins: 0, card: null };

/** The terms of a move or an event, which may leave either part out. @param {object} named @returns {Terms} */
export function termsOf(named) {
  const { coins = 0, card = null } = /** @type {Partial<Terms>} */ (named);
  return { coins, card };
}

/** As a move writes them. @param {Terms} terms */
export const written = ({ coins, card }) => (card ? { coins, card } : { coins });

/** @param {Terms} terms */
export const isBribe = ({ coins, card }) => coins > 0 || card !== null;

/** @param {Terms} one @param {Terms | null} other */
export const sameTerms = (one, other) => one.coins === other?.coins && one.card === other.card;

/** "4 coins and 1 silk". @param {Table["cards"]} cards @param {Terms} terms */
export function termsInWords(cards, { coins, card }) {
  const parts = [coins > 0 && coinsInWords(coins), card && several(cards.good(card), 1)];
  return list(parts.filter((part) => typeof part === "string")) || t("No bribe");
}

/** The terms that a hint or a lesson names in a move of this type. @param {Table} table @param {string} type */
export const suggestedTerms = ({ suggestion }, type) =>
  suggestion?.type === type ? termsOf(suggestion) : null;
