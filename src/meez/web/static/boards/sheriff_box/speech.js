/** What the sheriff and the merchants say in their bubbles. */
import { t } from "../../js/i18n.js";
import { thisRound } from "./merchants.js";
import { isBribe, sameTerms, termsInWords, termsOf } from "./terms.js";

/** @import { Merchant, Table } from "./types.d.ts" */

const NAMES_TERMS = ["offered", "countered", "accepted"];

/** @param {Table} table @param {Merchant} merchant */
function haggled({ events, cards }, { seat, trip }) {
  const said = thisRound(events).filter(
    (one) => one.seat === seat && NAMES_TERMS.includes(one.type),
  );
  const [latest, before] = [said.at(-1), said.at(-2)];
  const offer = termsOf(trip.offer ?? {});
  const facts = { terms: termsInWords(cards, offer) };
  if (latest?.type === "accepted") return isBribe(offer) ? t("Deal! {terms}.", facts) : t("Deal!");
  if (!isBribe(offer)) return before ? t("Not one coin!") : t("No bribe");
  if (!before) return offer.card ? facts.terms : t("{terms} for you", facts);
  return sameTerms(termsOf(before), offer)
    ? t("Still {terms}.", facts)
    : t("{terms}, then?", facts);
}

/** @param {Table} table @param {Merchant} merchant @returns {{words: string, tone: "quiet" | "plain" | "bribe"}} */
export function merchantSays(table, merchant) {
  const { step, offer } = merchant.trip;
  const { phase } = table.snapshot.view;
  if (step === "sat_out") return { words: t("No cards this round"), tone: "quiet" };
  if (phase === "pack") {
    return { words: step === "packed" ? t("Packed!") : t("Packing…"), tone: "quiet" };
  }
  if (!offer)
    return { words: step === "offer" ? t("Thinking…") : t("Offer sealed"), tone: "quiet" };
  return { words: haggled(table, merchant), tone: isBribe(offer) ? "bribe" : "plain" };
}

/** @param {Table} table */
export function sheriffSays({ snapshot: { view, names }, cards }) {
  if (view.phase === "pack") return t("Pack your suitcases. I have all day.");
  if (view.phase === "offers") return t("Well? What is it worth to you?");
  if (!view.demand) return t("Now, whose suitcase shall I open?");
  const facts = { name: names[view.to_move[0]], terms: termsInWords(cards, view.demand) };
  return isBribe(view.demand)
    ? t("{name}, give me {terms} and you may pass.", facts)
    : t("{name}, you may pass for nothing.", facts);
}
