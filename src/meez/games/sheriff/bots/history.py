"""What the whole table has seen at the gate. Even a passed suitcase shows whether it was a lie."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from meez.games.sheriff.cards import Rules
from meez.games.sheriff.events import Declared, Drew, Event, Inspected, Passed, RoundBegan, Sold
from meez.games.sheriff.view import View
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.turns import turns_left


class Frequency(NamedTuple):
    """How often a player lied, or inspected, and whether they did the last time."""

    times: int = 0
    out_of: int = 0
    last: bool | None = None

    def share(self, usual: float = 0.5, weight: float = 2) -> float:
        """How often, drawn towards what is usual as if that had been seen `weight` times."""
        return (self.times + usual * weight) / (self.out_of + weight)

    def after(self, did: bool) -> "Frequency":
        return Frequency(self.times + did, self.out_of + 1, did)


def lies_by(seat: int, events: Sequence[Event]) -> Frequency:
    return _frequency(
        [own.arrived != own.declared for own in _verdicts(events) if own.seat == seat]
    )


def inspections_by(seat: int, events: Sequence[Event]) -> Frequency:
    return _frequency([type(own) is Inspected for own in _verdicts(events) if own.sheriff == seat])


def _verdicts(events: Sequence[Event]) -> list[Passed | Inspected]:
    return [event for event in events if type(event) is Passed or type(event) is Inspected]


def _frequency(deeds: list[bool]) -> Frequency:
    return Frequency(sum(deeds), len(deeds), deeds[-1] if deeds else None)


class GateCrossing(NamedTuple):
    """One suitcase, with how often its merchant had lied and its sheriff inspected before."""

    merchant: int
    sheriff: int
    declared: Cards
    bribe: int
    legal: Cards
    hidden: int
    inspected: bool
    lies: Frequency
    inspections: Frequency
    turns_left: int  # the merchant's
    drawn: int  # cards that the merchant got since their last suitcase
    sold: int  # and cards that they sold from the hand

    @property
    def lied(self) -> bool:
        return self.legal != self.declared


class History:
    def __init__(self, rules: Rules, events: Sequence[Event]) -> None:
        self.crossings: list[GateCrossing] = []
        self.lies = [Frequency()] * rules.players
        self.inspections = [Frequency()] * rules.players
        self.drawn = [0] * rules.players
        self.sold = [0] * rules.players
        self.gone: list[str] = []  # cards that this seat saw leave the game
        self.events = events
        self._rules = rules
        self._round = 1
        bribe = 0
        for event in events:
            if type(event) is Drew:
                self.drawn[event.seat] += event.size
            elif type(event) is Declared:
                bribe = event.bribe
            elif type(event) is Passed:
                self._add_crossing(event, bribe, event.arrived, event.bagged)
            elif type(event) is Inspected:
                self._inspected(event, bribe)
            elif type(event) is RoundBegan:
                self._round = event.round
            elif type(event) is Sold:
                self.sold[event.seat] += event.from_hand
                self.gone += event.cards or ()

    def last_sight(self, merchant: int) -> tuple[int, int] | None:
        """The size of the merchant's last suitcase, and how much of it was contraband."""
        for crossing in reversed(self.crossings):
            if crossing.merchant == merchant:
                return len(crossing.declared), crossing.hidden
        return None

    def unseen(self, view: View) -> dict[str, int]:
        """The copies of each good that the seat cannot account for."""
        seen = Counter(self.gone)
        seen.update(view.suitcase or ())
        for own in view.players:
            seen.update(own.warehouse + own.seized + (own.hand or ()) + (own.bag or ()))
        return {kind: max(0, good.copies - seen[kind]) for kind, good in self._rules.goods.items()}

    def _inspected(self, event: Inspected, bribe: int) -> None:
        legal = event.arrived
        hidden = [card for card in event.seized if card in self._rules.contraband]
        if len(hidden) < len(event.seized):
            legal = tuple(sorted(filter(self._rules.legal.__contains__, legal + event.seized)))
        if self._rules.seized_contraband == "discard":
            self.gone += hidden
        self._add_crossing(event, bribe, legal, len(hidden))

    def _add_crossing(
        self, event: Passed | Inspected, bribe: int, legal: Cards, hidden: int
    ) -> None:
        seat, sheriff, declared = event[:3]
        lies, inspections = self.lies[seat], self.inspections[sheriff]
        inspected = type(event) is Inspected
        self.crossings.append(
            GateCrossing(
                seat, sheriff, declared, bribe, legal, hidden, inspected, lies, inspections,
                turns_left(self._rules, self._round, sheriff, seat),
                self.drawn[seat], self.sold[seat],
            )
        )  # fmt: skip
        self.lies[seat] = lies.after(legal != declared)
        self.inspections[sheriff] = inspections.after(inspected)
        self.drawn[seat] = self.sold[seat] = 0
