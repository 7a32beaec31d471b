/** The roll phase: which dice to roll again. */
import { t, tn } from "../../../js/i18n.js";
import { html } from "../../../js/ui.js";
import { DicePicker, DiceRow, gather, keysOf } from "../dice.js";

/** @import { Choice, Context, Dice } from "../types.js" */

/** @param {Context} context @returns {Choice} */
export function rollChoice({ snapshot, tavern, choices, draft, setDraft, suggestion, play }) {
  const { dice } = tavern;
  const advice = suggestion?.type === "reroll" ? /** @type {Partial<Dice>} */ (suggestion) : null;
  const suggested = advice ? keysOf(dice, advice) : [];
  const chosen = draft.dice ?? suggested;
  const { white, green } = gather(dice, chosen);
  return {
    prompt:
      snapshot.view.round > 1
        ? t("Tap dice to reroll. A tick marks who they can serve.")
        : t("Green dice hire guests, white and gold serve them. Tap any to reroll, once."),
    dice: html`
      <${DicePicker} dice=${{ ...dice, gold: 0 }} label=${t("Dice to reroll")} chosen=${chosen}
        suggested=${suggested} onChange=${(/** @type {string[]} */ keys) => setDraft({ dice: keys })} />`,
    aside:
      dice.gold > 0 &&
      html`<span class="tv-wild"><${DiceRow} dice=${{ gold: dice.gold }} />${t("any number")}</span>`,
    actions: [
      {
        name: "reroll",
        label: chosen.length
          ? tn("Reroll {count} die", "Reroll {count} dice", chosen.length)
          : t("Keep these dice"),
        suggested: Boolean(advice),
        run: () => play({ type: "reroll", white, green }),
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
