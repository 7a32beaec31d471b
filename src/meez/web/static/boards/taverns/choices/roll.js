/** The roll phase: which dice to roll again. */
import { t, tn } from "../../../js/i18n.js";
import { html } from "../../../js/ui.js";
import { Token } from "../art.js";
import { DicePicker, DiceRow, gather, keysOf } from "../dice.js";

/** @import { Choice, Context, Dice } from "../types.js" */

/** @param {Context} context @returns {Choice} */
export function rollChoice({ tavern: { dice }, choices, draft, setDraft, suggestion, play }) {
  const advice = suggestion?.type === "reroll" ? /** @type {Partial<Dice>} */ (suggestion) : null;
  const suggested = advice ? keysOf(dice, advice) : [];
  const chosen = draft.dice ?? suggested;
  const { white, green } = gather(dice, chosen);
  return {
    prompt: t("Green dice hire guests, white and gold serve them. Tap any to reroll, once."),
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
        return { tag: html`<${Token} name="tick" />`, note: t("Your dice can serve this guest.") };
      }
      return {};
    },
  };
}
