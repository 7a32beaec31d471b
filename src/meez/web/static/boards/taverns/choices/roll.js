/** The roll phase: which dice to roll again. */
import { t, tn } from "../../../js/i18n.js";
import { html } from "../../../js/ui.js";
import { DicePicker, GoldDice, gather } from "../dice.js";
import { namedDice } from "../named.js";

/** @import { Choice, Context } from "../types.js" */

/** @param {Context} context @returns {Choice} */
export function rollChoice({ snapshot, tavern, choices, draft, setDraft, suggestion, play }) {
  const { dice } = tavern;
  const suggested = namedDice(suggestion, dice);
  const chosen = draft.dice ?? [];
  const { white, green } = gather(dice, chosen);
  const move = { type: "reroll", white, green };
  return {
    prompt:
      snapshot.view.round > 1
        ? t("Tap dice to reroll. A tick marks who they can serve.")
        : t("Green dice hire guests, white and gold serve them. Tap any to reroll, once."),
    dice: html`
      <${DicePicker} dice=${{ ...dice, gold: 0 }} label=${t("Dice to reroll")} chosen=${chosen}
        suggested=${suggested} onChange=${(/** @type {string[]} */ keys) => setDraft({ dice: keys })}>
        ${dice.gold > 0 && html`<${GoldDice} count=${dice.gold} />`}
      <//>`,
    actions: [
      {
        name: "reroll",
        label: chosen.length
          ? tn("Reroll {count} die", "Reroll {count} dice", chosen.length)
          : t("Keep these dice"),
        suggested: suggestion !== null && `${namedDice(move, dice)}` === `${suggested}`,
        run: () => play(move),
      },
    ],
    mark({ zone, id }) {
      if (zone === "offer" && choices.allowed.includes(id)) {
        return { look: "open", note: t("You could hire this guest.") };
      }
      if (zone === "seated" && choices.servable.includes(id)) {
        return { ticked: true, note: t("Your dice can serve this guest.") };
      }
      return {};
    },
  };
}
