"""What a game's `statistics` module tells the simulator.

It has `observe(record)`, `MEASURES`, `card_labels(game)`, and `TAKING`: what taking a card means.
"""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from meez.core.language import Text


class Observation(NamedTuple):
    """One finished game. For each seat: the cards it took, by kind, and what else it did."""

    rounds: int
    cards: tuple[Counter[str], ...]
    counts: tuple[Counter[str], ...]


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
