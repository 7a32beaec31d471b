"""Each suitcase's visit to the gate, put together from the public events."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from meez.games.sheriff_box import events as told
from meez.games.sheriff_box.bots.reputation import false_count
from meez.games.sheriff_box.bots.spot import NO_BRIBE
from meez.games.sheriff_box.state import Terms


class Haggle(NamedTuple):
    offer: Terms  # as it stood
    demand: Terms
    counter: Terms | None  # None if the demand was accepted


@dataclass(slots=True)
class Visit:
    merchant: int
    sheriff: int
    good: str
    size: int
    # The merchant's record before it.
    suitcases: int
    lies: int
    empty_promises: int

    first_offer: Terms = NO_BRIBE
    offer: Terms = NO_BRIBE
    bounties: int = 0
    haggles: list[Haggle] = field(default_factory=list)
    inspected: bool = False
    false: int = 0  # cards that were not as declared
    promise_kept: bool | None = None

    @property
    def accepted(self) -> bool:
        return bool(self.haggles) and self.haggles[-1].counter is None


class Visits:
    """The `settled` visits in order, and those still `waiting` by merchant."""

    def __init__(self, players: int, events: Sequence[told.Event]) -> None:
        self.settled: list[Visit] = []
        self.waiting: dict[int, Visit] = {}
        self.suitcases, self.lies, self.empty_promises = [0] * players, [0] * players, [0] * players
        sheriff, demand = 0, NO_BRIBE
        for event in events:
            if type(event) is told.RoundBegan:
                sheriff = event.sheriff
            elif type(event) is told.Declared:
                self.waiting[event.seat] = self.visit(event.seat, sheriff, event.good, event.size)
            elif type(event) is told.Demanded:
                demand = Terms(event.coins, event.card)
            elif type(event) in _AT_THE_GATE:
                self._note(event, demand)

    def visit(self, seat: int, sheriff: int, good: str, size: int) -> Visit:
        """A new one, with the merchant's record so far."""
        record = self.suitcases[seat], self.lies[seat], self.empty_promises[seat]
        return Visit(seat, sheriff, good, size, *record)

    def _note(self, event: told.Event, demand: Terms) -> None:
        # Events may begin in mid-round, so a visit can be missing.
        match event:
            case told.Offered(seat, coins, card) if visit := self.waiting.get(seat):
                visit.first_offer = visit.offer = Terms(coins, card)
            case told.Passed() | told.Inspected() if visit := self.waiting.pop(event.seat, None):
                visit.inspected, visit.false = type(event) is told.Inspected, false_count(event)
                self.suitcases[event.seat] += 1
                self.lies[event.seat] += visit.false > 0
                self.settled.append(visit)
            case told.BountyPut(_, seat, coins) if visit := self.waiting.get(seat):
                visit.bounties += coins
            case told.Countered(seat, coins, card) if visit := self.waiting.get(seat):
                visit.haggles.append(Haggle(visit.offer, demand, Terms(coins, card)))
                visit.offer = Terms(coins, card)
            case told.Accepted(seat) if visit := self.waiting.get(seat):
                visit.haggles.append(Haggle(visit.offer, demand, None))
            case told.PromiseKept(seat) | told.PromiseEmpty(seat) if self.settled:
                self.settled[-1].promise_kept = kept = type(event) is told.PromiseKept
                self.empty_promises[seat] += not kept


_AT_THE_GATE = frozenset(
    (
        *(told.Offered, told.BountyPut, told.Countered, told.Accepted),
        *(told.Passed, told.Inspected, told.PromiseKept, told.PromiseEmpty),
    )
)
