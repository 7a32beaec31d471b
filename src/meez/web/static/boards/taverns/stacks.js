/** The offer as stacks of equal cards, and which of them lie in front. */
import { useRef } from "../../js/ui.js";
import { CARD_PILES, cardOf, GUEST_PILES } from "./catalogue.js";

/** @import { Card, GameEvent, Props, Snapshot, Stack } from "./types.js" */

/** Guests by their green number, and tavern cards by their pile. @param {Card} card */
const group = (card) => card.number ?? CARD_PILES.indexOf(card.pile);

/** @param {Stack} a @param {Stack} b */
const byPlace = ({ card: a }, { card: b }) =>
  group(a) - group(b) || a.price - b.price || a.id.localeCompare(b.id);

/**
 * With the cards that were taken in this round, so that their places stay.
 * @param {Snapshot} snapshot @param {GameEvent[]} events @param {boolean} guests @returns {Stack[]}
 */
export function stacksOnOffer(snapshot, events, guests) {
  const offered = (guests ? GUEST_PILES : CARD_PILES).flatMap((pile) => snapshot.view.offer[pile]);
  const dealt = events.map((event) => event.type).lastIndexOf("offer_dealt");
  const taken = events
    .slice(dealt + 1)
    .filter(({ type }) => type === (guests ? "hired" : "bought"));
  return [...new Set([...offered, ...taken.map((event) => event.card)])]
    .map((id) => ({
      card: cardOf(snapshot, id),
      count: offered.filter((other) => other === id).length,
      takers: taken.filter((event) => event.card === id).map((event) => event.seat),
    }))
    .sort(byPlace);
}

/**
 * What the reader can take, then what they could until the last picks took it. Nothing moves
 * while picks are opened, when the reader has no choices. A spectator has all in front.
 * @param {Props} board @param {Stack[]} stacks @param {boolean} picking from these stacks
 */
export function useFront({ snapshot, mode }, stacks, picking) {
  const { view, board } = snapshot;
  const moment = `${view.round} ${view.phase}`;
  /** @type {string[]} */
  const none = [];
  const reach = useRef({ moment, now: none, before: none });
  if (reach.current.moment !== moment) reach.current = { moment, now: none, before: none };
  const allowed = board.choices?.allowed;
  if (allowed && `${allowed}` !== `${reach.current.now}`) {
    reach.current = { moment, now: allowed, before: reach.current.now };
  }
  if (!picking) return [];
  if (mode !== "play") return stacks;
  const { now, before } = reach.current;
  return [
    ...stacks.filter(({ card }) => now.includes(card.id)),
    ...stacks.filter(
      ({ card, count }) => !count && before.includes(card.id) && !now.includes(card.id),
    ),
  ];
}
