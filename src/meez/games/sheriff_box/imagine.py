"""A random state that fits what a seat knows.

The events narrow what each face-down card on a stall can be. Cards that the seat has not seen then
fill those, the suitcases, the hands and the deck. Every way to fill them is about as likely: a bot
that trusts declarations makes its own guess.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from meez.core.piles import shuffled, without
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.deal import new_draws
from meez.games.sheriff_box.events import (
    Event,
    Passed,
    PenaltyPaid,
    PromiseEmpty,
    PromiseKept,
    Reshuffled,
)
from meez.games.sheriff_box.state import BeforePacking, Centre, Player, State, Terms, Trip, Turn
from meez.games.sheriff_box.view import PlayerView, View
from meez.games.sheriff_common.goods import Cards

Slot = frozenset[str]  # the kinds that one face-down card could be


def imagine(rules: Rules, view: View, seen_events: Sequence[Event], rng: Random) -> State:
    unseen = _Unseen(rules, view, seen_events, rng)
    contraband = _guess_contraband(rules, view, seen_events, unseen)
    players, trips = [], []
    for own, hidden in zip(view.players, contraband, strict=True):
        hand, trip = _guess_hand_and_trip(rules, view, own, unseen)
        players.append(Player(hand, own.coins, own.stall, hidden))
        trips.append(trip)
    deck, discards = tuple(sorted(unseen.cards)), tuple(sorted(unseen.discards))
    centre = Centre(deck, discards, new_draws(rules.most_draws, rng), 0)
    hand_sizes = tuple([own.hand_size for own in view.players])
    before = BeforePacking(view.deck_size, view.discards, hand_sizes)
    turn = Turn(view.round, view.sheriff, view.phase, view.to_move, view.demand)
    turn = turn._replace(before=before) if view.phase == "pack" else turn
    return State(centre, tuple(players), tuple(trips), turn)


def contraband_slots(rules: Rules, events: Sequence[Event]) -> list[list[Slot]]:
    """For each seat, what the public events tell of each face-down card on its stall."""
    stalls: list[list[Slot]] = [[] for _ in range(rules.players)]
    anything = frozenset(rules.contraband)

    def hand_over(giver: int, taker: int, card: str) -> None:
        if fitting := [slot for slot in stalls[giver] if card in slot]:
            stalls[giver].remove(min(fitting, key=len))
        stalls[taker].append(frozenset((card,)))

    def rule_out(seat: int, kinds: set[str]) -> None:
        stalls[seat] = [slot - kinds or slot for slot in stalls[seat]]

    def rank(kind: str) -> tuple[int, str]:
        return rules.goods[kind].value, kind

    for event in events:
        if type(event) is Passed:
            stalls[event.seat] += [anything] * event.smuggled
        elif type(event) is PromiseKept and event.card in anything:
            hand_over(event.seat, event.sheriff, event.card)
        elif type(event) is PromiseEmpty:
            rule_out(event.seat, {event.card})
        elif type(event) is PenaltyPaid:
            for card in filter(anything.__contains__, event.cards):
                hand_over(event.seat, event.payee, card)
                rule_out(event.seat, {kind for kind in anything if rank(kind) < rank(card)})
    return stalls


class _Unseen:
    """The cards that the seat cannot place, in a random order. Those left over are the deck."""

    def __init__(self, rules: Rules, view: View, events: Sequence[Event], rng: Random) -> None:
        self.rng = rng
        self.discards = [*view.discards]
        left = Counter(rules.all_cards)
        for own in view.players:
            left.subtract(own.stall + (own.contraband or ()) + (own.hand or ()))
            if own.trip:
                left.subtract(own.trip.suitcase or ())
                self.discards += own.trip.set_aside if view.phase == "pack" else ()
        left.subtract(self.discards)
        # While merchants pack, the seat may have drawn what its view still shows as discards.
        self.discards = [*without(tuple(self.discards), (-left).elements())]
        self.cards = self._deck_first([*shuffled(left.elements(), rng)], view.deck_size, events)
        self._deck_size = view.deck_size if Reshuffled in map(type, events) else 0

    @staticmethod
    def _deck_first(cards: list[str], deck_size: int, events: Sequence[Event]) -> list[str]:
        """A deck that was made from the discards holds nothing else."""
        shuffles = (event.cards for event in reversed(events) if type(event) is Reshuffled)
        allowed = Counter(next(shuffles, ()))
        if not allowed:
            return cards
        deck: list[str] = []
        held: list[str] = []
        for card in cards:
            allowed[card] -= 1
            (deck if allowed[card] >= 0 and len(deck) < deck_size else held).append(card)
        return deck + held

    def mix_held(self) -> None:
        """`take_one` has picked the contraband off the end, and no hand should lack it for that."""
        self.cards[self._deck_size :] = shuffled(self.cards[self._deck_size :], self.rng)

    def take(self, count: int) -> Cards:
        """Fewer, if the seat itself has drawn what another merchant set aside."""
        piles = (self.cards, self.discards)
        taken = [(piles[0] or piles[1]).pop() for _ in range(min(count, sum(map(len, piles))))]
        return tuple(sorted(taken))

    def take_one(self, *choices: Slot) -> str:
        """A card that fits the first of these that any card fits."""
        pile, index = next(
            (pile, index)
            for kinds in choices
            for pile in (self.cards, self.discards)
            for index in reversed(range(len(pile)))
            if pile[index] in kinds
        )
        return pile.pop(index)


def _guess_contraband(
    rules: Rules, view: View, events: Sequence[Event], unseen: _Unseen
) -> list[Cards]:
    anything = frozenset(rules.contraband)
    stalls = [[*(own.contraband or ())] for own in view.players]
    known = contraband_slots(rules, events)
    slots = [
        (seat, slot)
        for seat, own in enumerate(view.players)
        if own.contraband is None
        # The events may be missing or partial.
        for slot in (known[seat] + [anything] * own.contraband_size)[: own.contraband_size]
    ]
    for seat, slot in sorted(slots, key=lambda entry: len(entry[1])):
        stalls[seat].append(unseen.take_one(slot, anything))
    unseen.mix_held()
    return [tuple(sorted(cards)) for cards in stalls]


def _guess_hand_and_trip(
    rules: Rules, view: View, own: PlayerView, unseen: _Unseen
) -> tuple[Cards, Trip | None]:
    hand = unseen.take(own.hand_size) if own.hand is None else own.hand
    if own.trip is None:
        return hand, None
    step, set_aside, drawn, size, suitcase, good, bounty, offer, demands = own.trip
    if suitcase is None and step == "packed" and hand:
        rng = unseen.rng
        suitcase = tuple(sorted(rng.sample(hand, rng.randint(1, min(len(hand), rules.max_load)))))
        hand, good = without(hand, suitcase), rng.choice(rules.legal)
    elif suitcase is None:
        suitcase = unseen.take(size)
    if step == "gate" and offer is None:
        offer = Terms(0, None)  # it is sealed
    return hand, Trip(step, set_aside, drawn or (), suitcase, good, bounty, offer, demands)
