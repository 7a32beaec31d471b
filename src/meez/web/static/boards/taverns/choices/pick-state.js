/** A half-made pick, read against the table as it is now. */
import { planBehind, queuedIn, sealedPick } from "./pick-plan.js";

/** @import { Context, Draft, Place, Queued } from "../types.js" */
/** @typedef {ReturnType<typeof pickState>} PickState */

/** @param {Context} context */
export function pickState(context) {
  const { snapshot, events, seat, tavern, choices, draft, setDraft, plan, setPlan } = context;
  const { view, board, names } = snapshot;
  const sealed = sealedPick(context);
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
  const place = draft.place?.id === sealed?.card ? undefined : stillThere(draft.place);
  /** @type {Place | undefined} */
  const leaver =
    draft.leaver ?? (sealed?.replace ? { zone: "seated", id: sealed.replace, copy: 0 } : undefined);
  const first = place?.id ?? sealed?.card;
  // Once the pick is sealed, the table holds what is lined up behind it.
  const queued = sealed ? queuedIn(plan) : { second: draft.second, thenDone: draft.thenDone };
  const lost = draft.place?.zone === "offer" && !stillThere(draft.place) && draft.place.id;
  const taking = events
    .filter(({ type, card }) => card === lost && ["hired", "bought"].includes(type))
    .at(-1);
  return {
    hiring: view.phase === "hire",
    sealed,
    place,
    first,
    leaver: choices.must_replace ? stillThere(leaver) : undefined,
    second: choices.allowed.find((id) => id === queued.second && id !== first),
    thenDone: Boolean(queued.thenDone),
    askingSecond: Boolean(draft.askingSecond && first),
    /** The event in which another player took the card that was chosen. */
    taken: taking?.seat === seat ? undefined : taking,
    /** Those whose picks are opened first, and who may still pick. */
    ahead: board.order
      .slice(0, board.order.indexOf(seat))
      .filter((other) => view.to_move.includes(other) || view.picked.includes(other))
      .map((other) => names[other]),
    /** @param {Draft} change */
    edit: (change) => setDraft({ ...draft, ...change }),
    /** @param {Queued} change @param {Draft} [edits] */
    queue(change, edits) {
      setDraft({ ...draft, ...(!sealed && change), ...edits });
      if (sealed) setPlan?.(planBehind(view, sealed, { ...queued, ...change }));
    },
  };
}
