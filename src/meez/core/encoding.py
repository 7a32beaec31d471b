"""What the adapters need of a game: its moves and views as numbers.

A decision can have 50,000 moves, so a move is spelled as a few small actions, such as one for each
card of a suitcase. No legal move's spelling is the start of another's.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import Any


class Encoding(ABC):
    """Fixed for one rule set and number of players."""

    actions: tuple[str, ...]  # every name that `spell` can give
    features: tuple[str, ...]  # every name that `describe` can give
    longest_game: int  # in actions

    # Optional. A feature's least and greatest value in any game; one left out has no bounds.
    feature_bounds: Mapping[str, tuple[float, float]] = MappingProxyType({})
    # Optional. How often an action can come before the last of a move; by default, `longest_game`.
    most_chosen: Mapping[str, int] = MappingProxyType({})
    # Optional. The action that `spell` gives for each seat, if moves name seats. The adapters count
    # these clockwise from the mover, as `describe` counts players.
    seat_actions: tuple[str, ...] = ()

    @abstractmethod
    def spell(self, move: Any) -> tuple[str, ...]:
        """The move's actions, in order."""

    @abstractmethod
    def describe(self, view: Any) -> Counter[str]:
        """A seat's view by feature. Players are counted clockwise from that seat, which is 0."""


def named(prefix: str, items: Iterable[object]) -> list[str]:
    return [f"{prefix}:{item}" for item in items]


def prefixed(prefix: object, figures: Mapping[str, int]) -> dict[str, int]:
    return {f"{prefix}:{name}": figure for name, figure in figures.items()}
