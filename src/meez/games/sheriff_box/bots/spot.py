"""One decision as a bot meets it, and which of a bot's methods answers it."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from meez.core.piles import clockwise
from meez.games.sheriff_box.bots.packing import cover
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.events import Event
from meez.games.sheriff_box.game import SheriffBox
from meez.games.sheriff_box.legal import most_coins
from meez.games.sheriff_box.moves import Bounty, Declare, Exchange, Move, Offer
from meez.games.sheriff_box.state import Terms
from meez.games.sheriff_box.view import TripView, View
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.suitcase import Load

NO_BRIBE = Terms(0, None)


class Spot:
    """A seat's view and events, with short ways to what bots ask of them."""

    __slots__ = ("events", "hand", "me", "rules", "seat", "view")

    def __init__(self, rules: Rules, view: View, events: Sequence[Event] = ()) -> None:
        self.rules, self.view, self.events = rules, view, events
        self.seat = view.seat or 0
        self.me = view.players[self.seat]
        self.hand = self.me.hand or ()

    def trip(self, seat: int) -> TripView:
        trip = self.view.players[seat].trip
        assert trip is not None, "the sheriff is no merchant"
        return trip

    def claim(self, seat: int) -> Cards:
        """What a merchant says is in their suitcase."""
        trip = self.trip(seat)
        return (trip.good or "",) * trip.size

    def offer(self, seat: int) -> Terms:
        return self.trip(seat).offer or NO_BRIBE

    @property
    def suitcase(self) -> Cards:
        return self.trip(self.seat).suitcase or ()

    @property
    def false_cards(self) -> Cards:
        """Those that an inspection would seize from the seat's own suitcase."""
        good = self.trip(self.seat).good
        return tuple([card for card in self.suitcase if card != good])

    def can_give(self, card: str) -> bool:
        """Whether a promise of this card would be kept."""
        return card in self.suitcase + self.me.stall + (self.me.contraband or ())

    def waiting(self) -> list[int]:
        """The other seats whose suitcases are at the gate, clockwise from the sheriff."""
        players = self.view.players
        return [
            seat
            for seat in clockwise(self.view.sheriff, len(players))
            if seat != self.seat and (trip := players[seat].trip) and trip.size
        ]

    def bounties(self, seat: int) -> list[tuple[int, int]]:
        """Each giver of a bounty on this suitcase, with the coins that they can pay."""
        return [
            (giver, min(own.trip.bounty.coins, own.coins))
            for giver, own in enumerate(self.view.players)
            if own.trip and own.trip.bounty and own.trip.bounty.seat == seat
        ]

    def coins(self, seat: int, wanted: float) -> int:
        """The nearest amount that may be named for this merchant to pay."""
        return max(0, min(round(wanted), most_coins(self.rules, self.view.players[seat].coins)))

    def may_demand(self, seat: int) -> bool:
        return self.trip(seat).demands < self.rules.haggles


class BoxBot(ABC):
    """It builds each move itself, since a list of terms can be very long."""

    def __init__(self, game: SheriffBox) -> None:
        self.rules = game.rules

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        spot = Spot(self.rules, view, events)
        trip = spot.me.trip
        if trip is None:
            # A haggle is finished before the next suitcase is called.
            return self.judge(spot, max(spot.waiting(), key=lambda at: spot.trip(at).demands), rng)
        if trip.step == "exchange":
            return self.exchange(spot, rng)
        if trip.step == "load":
            return self.load(spot, rng)
        if trip.step == "declare":
            return self.declare(spot)
        if view.demand is not None:
            return self.answer(spot, view.demand, rng)
        bounty = self.bounty(spot, rng) if trip.bounty is None and spot.waiting() else None
        return bounty if bounty and bounty.coins else self.offer(spot, rng)

    @abstractmethod
    def exchange(self, spot: Spot, rng: Random) -> Exchange: ...

    @abstractmethod
    def load(self, spot: Spot, rng: Random) -> Load: ...

    def declare(self, spot: Spot) -> Declare:
        return Declare(cover(self.rules, spot.suitcase))

    def bounty(self, spot: Spot, rng: Random) -> Bounty | None:
        return None

    @abstractmethod
    def offer(self, spot: Spot, rng: Random) -> Offer: ...

    @abstractmethod
    def answer(self, spot: Spot, demand: Terms, rng: Random) -> Move: ...

    @abstractmethod
    def judge(self, spot: Spot, merchant: int, rng: Random) -> Move: ...
