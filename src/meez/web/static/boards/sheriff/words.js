/** The status line, and the phrases for bluffing. */
import { t } from "../../js/i18n.js";
import { headline, isVerdict } from "../sheriff_common/verdicts.js";
import { readVerdict } from "./verdicts.js";

/** @import { Scene } from "../../js/board.d.ts" */
/** @import { Snapshot, View } from "./types.d.ts" */

/** What the game waits for, and from whom. @param {Snapshot} snapshot @param {Scene | null} [scene] */
export function status({ view, names, seat }, scene) {
  const own = seat !== null && view.to_move.includes(seat);
  const verdict = scene && !scene.suspense && scene.events.find(isVerdict);
  if (verdict && !own && view.step === "load") return headline(readVerdict(verdict), names);
  const facts = {
    name: names[view.merchant ?? view.sheriff],
    sheriff: names[view.sheriff],
    names: view.to_move.map((waited) => names[waited]),
  };
  switch (view.step) {
    case "market":
      return own
        ? t("Your turn: sell on the black market.")
        : t("Black market: waiting for {names}.", facts);
    case "load":
      return own ? t("Your turn: pack your suitcase.") : t("{name} is packing a suitcase.", facts);
    case "declare":
      return own ? t("Your turn: declare your goods.") : t("{name} is about to declare.", facts);
    case "judge":
      if (own) return t("Your turn: is {name} lying?", facts);
      return seat === view.merchant
        ? t("Will {sheriff} open your suitcase?", facts)
        : t("Will {sheriff} believe {name}?", facts);
    case "round_over":
      return t("The end of round {round}.", { round: view.round });
    default:
      return t("The game is over.");
  }
}

/** @returns {Record<string, string>} */
export const phrases = () => ({
  trust_me: t("Would I lie to you?"),
  dare_you: t("Open it. I dare you!"),
  for_granny: t("It's for my granny!"),
  are_you_sure: t("Sure about that?"),
  smells: t("I smell pepper…"),
  look_at_me: t("Look me in the eye."),
  open_it: t("Open it!"),
  honest_face: t("Such an honest face!"),
  knew_it: t("I knew it!"),
  not_mine: t("That isn't mine!"),
  told_you: t("Told you so!"),
  remember: t("I'll remember this."),
});

/** The three phrases that suit a seat's part in the scene. @param {View} view @param {number} seat */
export function phrasesFor(view, seat) {
  if (view.step !== "judge") {
    return seat === view.sheriff
      ? ["knew_it", "remember", "smells"]
      : ["not_mine", "told_you", "remember"];
  }
  if (seat === view.sheriff) return ["are_you_sure", "look_at_me", "smells"];
  if (seat === view.merchant) return ["trust_me", "dare_you", "for_granny"];
  return ["open_it", "honest_face", "smells"];
}
