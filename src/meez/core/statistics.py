"""What a game tells the simulator, beyond its wins and scores."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Generic, Literal, NamedTuple

from meez.core.game import G
from meez.core.language import Name, Text
from meez.core.record import Record

# Why a verdict suspects a card. `docs/verdict.md` says what each means.
CardFault = Literal["never", "rarely", "fails", "worthless", "loses"]


class Observation(NamedTuple):
    """One finished game. A game with no rounds, cards or counts leaves them out."""

    rounds: int | None = None
    cards: Sequence[Counter[str]] = ()  # for each seat, the cards that it took, by kind
    counts: Sequence[Counter[str]] = ()  # for each seat, what the measures count


class Measure(NamedTuple):
    """One of a seat's counts for each of another. The simulator adds the count "games"."""

    label: Text
    total: str
    per: str


class MeasureGroup(NamedTuple):
    """Measures on one scale, which share a plot. `shares` are shown as percentages."""

    title: Text
    note: Text
    measures: Mapping[str, Measure]
    shares: bool = False


@dataclass(frozen=True, kw_only=True)
class Statistics(Generic[G]):
    """`observe` reads each finished game, and the simulator adds up what it gives."""

    observe: Callable[[Record], Observation]
    measures: Sequence[MeasureGroup] = ()
    # What taking a card means in this game. With None, there are no figures for cards.
    taking: Text | None = None
    card_labels: Callable[[G], Mapping[str, Name | Text]] = attrgetter("card_names")
    # The kinds of card that came up to be taken. With None, a verdict blames no untaken card.
    offered: Callable[[Record], Collection[str]] | None = None
    # The kinds that a player went for, where that can fail. With None, they are those taken.
    tried: Callable[[Record], Collection[str]] | None = None
    # The kinds that earned their holder anything. With None, no card is called worthless.
    paid: Callable[[Record], Collection[str]] | None = None
    # The game's own words for what may be wrong with a kind of card. Its name follows them.
    faults: Callable[[G, str], Mapping[CardFault, Text]] = lambda game, card: {}
