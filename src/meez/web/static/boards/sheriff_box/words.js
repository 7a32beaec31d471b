/** The status line, and the phrases for haggling. */
import { t } from "../../js/i18n.js";
import { headline, isVerdict } from "../sheriff_common/verdicts.js";
import { readVerdict } from "./merchants.js";

/** @import { Scene } from "../../js/board.d.ts" */
/** @import { Snapshot, View } from "./types.d.ts" */

/** @param {Snapshot} snapshot @param {number} seat */
function ownTurn({ view, rules }, seat) {
  switch (view.players[seat].trip?.step) {
    case "exchange":
      return rules.options.max_exchange
        ? t("Your turn: exchange cards at the market.")
        : t("Your turn: pack your suitcase.");
    case "load":
      return t("Your turn: pack your suitcase.");
    case "declare":
      return t("Your turn: declare your goods.");
    case "offer":
      return t("Your turn: make the sheriff an offer.");
    case "gate":
      return t("Your turn: answer the sheriff's demand.");
    default:
      return t("Your turn: settle the suitcases, in any order.");
  }
}

/** What the game waits for, and from whom. @param {Snapshot} snapshot @param {Scene | null} [scene] */
export function status(snapshot, scene) {
  const { view, names, seat } = snapshot;
  if (seat !== null && view.to_move.includes(seat)) return ownTurn(snapshot, seat);
  const verdict = scene && !scene.suspense && scene.events.find(isVerdict);
  if (verdict) return headline(readVerdict(verdict), names);
  const facts = { sheriff: names[view.sheriff], names: view.to_move.map((one) => names[one]) };
  switch (view.phase) {
    case "pack":
      return t("Still packing: {names}.", facts);
    case "offers":
      return t("Waiting for offers from {names}.", facts);
    case "gate":
      return view.demand
        ? t("Will {names} meet the demand?", facts)
        : t("{sheriff} is settling the suitcases.", facts);
    case "round_over":
      return t("The end of round {round}.", { round: view.round });
    case "crowning":
      return t("Kings and queens are crowned.");
    default:
      return t("The game is over.");
  }
}

/** @returns {Record<string, string>} */
export const phrases = () => ({
  trust_me: t("Would I lie to you?"),
  dare_you: t("Open it. I dare you!"),
  last_offer: t("That's my last offer."),
  robbery: t("That's robbery!"),
  be_generous: t("Be generous, now."),
  look_at_me: t("Look me in the eye."),
  open_it: t("Open it!"),
  told_you: t("Told you so!"),
  pleasure: t("A pleasure doing business."),
  remember: t("I'll remember this."),
});

/** The three phrases that suit a seat's part in the round. @param {View} view @param {number} seat */
export function phrasesFor({ players }, seat) {
  const { trip } = players[seat];
  if (!trip) return ["be_generous", "look_at_me", "remember"];
  if (trip.size)
    return trip.demands
      ? ["last_offer", "robbery", "dare_you"]
      : ["trust_me", "dare_you", "last_offer"];
  return ["open_it", "told_you", trip.step === "passed" ? "pleasure" : "remember"];
}
