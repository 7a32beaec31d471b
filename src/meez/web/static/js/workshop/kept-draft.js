/** The rules that this browser is working on, one draft for each game. */
import { recall, remember } from "../storage.js";

/** @import { GameInfo } from "../api.js" */
/** @import { Variant } from "./variant.js" */

/** @param {GameInfo} game @returns {Variant | null} */
export function keptDraft(game) {
  const kept = recall(`workshop:${game.name}`, /** @type {Variant | null} */ (null));
  const usable = game.presets.some(({ name }) => name === kept?.preset);
  return usable && game.players.includes(kept?.players ?? 0) ? kept : null;
}

/** @param {GameInfo} game @param {Variant} draft */
export const keepDraft = (game, draft) => remember(`workshop:${game.name}`, draft);
