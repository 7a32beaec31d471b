"""What everyone has seen of a player. A pass shows what went face down, so every lie comes out."""

from collections.abc import Sequence
from typing import NamedTuple

from meez.games.sheriff_box.events import Event, Inspected, Passed, PromiseEmpty

_TRUST = 0.7  # in a promised card that cannot be seen
_TRUST_LEFT = 0.15  # of that, after each empty promise


class Reputation(NamedTuple):
    suitcases: int
    lies: int
    lied_last: bool
    verdicts: int  # as sheriff
    inspections: int
    empty_promises: int

    @property
    def trust(self) -> float:
        return trust_after(self.empty_promises)


def trust_after(empty_promises: int) -> float:
    """The chance that a promise of a card which no one can see is kept."""
    return _TRUST * _TRUST_LEFT**empty_promises


def false_count(event: Passed | Inspected) -> int:
    """The cards of a settled suitcase that were not as declared."""
    if isinstance(event, Inspected):
        return len(event.seized)
    return event.smuggled + len(event.arrived) - event.arrived.count(event.good)


def reputation(events: Sequence[Event], seat: int) -> Reputation:
    suitcases = lies = verdicts = inspections = empty = 0
    lied = False
    for event in events:
        if type(event) is Passed or type(event) is Inspected:
            if event.seat == seat:
                lied = false_count(event) > 0
                suitcases, lies = suitcases + 1, lies + lied
            elif event.sheriff == seat:
                verdicts, inspections = verdicts + 1, inspections + (type(event) is Inspected)
        elif type(event) is PromiseEmpty:
            empty += event.seat == seat
    return Reputation(suitcases, lies, lied, verdicts, inspections, empty)
