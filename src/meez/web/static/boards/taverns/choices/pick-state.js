/** A half-made pick, read against the table as it is now. */
import { sentPick } from "./pick-plan.js";

/** @import { Context, Draft, Place } from "../types.js" */
/** @typedef {ReturnType<typeof pickState>} PickState */

/** @param {Context} context */
export function pickState(context) {
  const { snapshot, seat, tavern, choices, draft, setDraft } = context;
  const { view, board, names } = snapshot;
  const sealed = view.picks.find((pick) => pick.seat === seat);
  const lying = {
    offer: Object.values(view.offer).flat(),
    hand: tavern.hand,
    seated: tavern.seated,
    owned: tavern.fittings.cards,
  };
  /** The card may have gone since it was tapped. @param {Place | null | undefined} place */
  function stillThere(place) {
    const left = place ? lying[place.zone].filter((id) => id === place.id).length : 0;
    return place && left ? { ...place, copy: Math.min(place.copy, left - 1) } : undefined;
  }
  const place = stillThere(draft.place);
  /** @type {Place | undefined} */
  const leaver =
    draft.leaver ?? (sealed?.replace ? { zone: "seated", id: sealed.replace, copy: 0 } : undefined);
  const first = place?.id ?? sealed?.card;
  // A hint's own button, or another device, may have sent the pick.
  const sent = sealed && sentPick(context, sealed.card, sealed.replace ?? undefined);
  return {
    hiring: view.phase === "hire",
    sealed,
    place,
    first,
    leaver: choices.must_replace ? stillThere(leaver) : undefined,
    second: choices.allowed.find((id) => id === draft.second && id !== first),
    /** Those who are earlier in the turn order, and may still pick. */
    ahead: board.order
      .slice(0, board.order.indexOf(seat))
      .filter((other) => view.to_move.includes(other) || view.picked.includes(other))
      .map((other) => names[other]),
    /** @param {Draft} change */
    edit: (change) => setDraft({ ...draft, sent, ...change }),
  };
}
