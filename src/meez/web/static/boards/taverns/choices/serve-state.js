/** Whom the player means to serve, and with which dice, read against the table as it is now. */
import { cardOf, copies, servedThisRound } from "../catalogue.js";
import { layOut } from "./lay-out.js";

/** @import { Context, Serve } from "../types.js" */
/** @typedef {{id: string, copy: number}} Guest */

/** @param {Guest} a @param {Guest} b */
const same = (a, b) => a.id === b.id && a.copy === b.copy;

/**
 * The guests who are still to be served, numbered among the copies that are still seated.
 * @param {Guest[]} wanted @param {string[]} served
 */
function remaining(wanted, served) {
  let left = wanted;
  for (const id of served) {
    const gone = Math.min(...left.filter((guest) => guest.id === id).map(({ copy }) => copy));
    left = left
      .filter((guest) => !same(guest, { id, copy: gone }))
      .map((guest) => (guest.id === id ? { id, copy: guest.copy - 1 } : guest));
  }
  return left;
}

/**
 * A move for each guest, or null. They keep the proposed plan's dice if it has them all.
 * @param {Context} context @param {Guest[]} guests @returns {Serve[] | null}
 */
function movesFor({ snapshot, tavern, choices }, guests) {
  const ids = guests.map(({ id }) => id);
  const proposed = copies(ids).map(
    ({ id, copy }) => choices.plans[0].filter((move) => move.card === id)[copy],
  );
  if (proposed.every(Boolean)) return proposed;
  const targets = ids.map((id) => cardOf(snapshot, id).target ?? 0);
  const shares = layOut(targets, tavern.dice, choices.gold_needed);
  return shares?.map((share, at) => ({ type: "serve", card: ids[at], ...share })) ?? null;
}

/** @param {Context} context */
export function serveState(context) {
  const { snapshot, seat, tavern, choices, draft, setDraft, setPlan } = context;
  const served = servedThisRound(snapshot.view, seat);
  // A lesson, which has no table to hold a plan, leaves every choice to the learner.
  const proposed = setPlan ? choices.plans[0].map((move) => move.card) : [];
  const wanted = draft.guests ? remaining(draft.guests, served) : copies(proposed);
  const chosen = wanted.filter(({ id }) => choices.servable.includes(id));
  const tray = JSON.stringify(tavern.dice);
  return {
    plan: movesFor(context, chosen),
    /** Their place in the plan, or -1. @param {Guest} guest */
    placeOf: (guest) => chosen.findIndex((other) => same(other, guest)),
    /** @param {Guest} guest */
    toggle({ id, copy }) {
      const others = wanted.filter((other) => !same(other, { id, copy }));
      const next = others.length < wanted.length ? others : [...wanted, { id, copy }];
      // Those served already stay in the draft, so that it still holds after a take-back.
      const renumbered = next.map((guest) => ({
        id: guest.id,
        copy: guest.copy + served.filter((other) => other === guest.id).length,
      }));
      setDraft({ ...draft, guests: [...copies(served), ...renumbered] });
    },
    byHand: (draft.tray === tray && draft.dice) || [],
    /** @param {string[]} dice */
    chooseDice: (dice) => setDraft({ ...draft, dice, tray }),
  };
}
