"""What a game asks of people who have played it with real cards, in order to score them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from meez.core.language import Text


class Holding(NamedTuple):
    """One thing that the pad asks of each player: a pile of these `cards`, or else a number."""

    key: str
    label: Text
    cards: Sequence[str] | None = None  # keys of the rules file


class Held(NamedTuple):
    """One player's answers, by the holdings' keys. All are there, if only as 0 or no cards."""

    numbers: Mapping[str, int]
    piles: Mapping[str, tuple[str, ...]]


def _no_doubts(held: object) -> Sequence[Text]:
    return ()


@dataclass(frozen=True, kw_only=True)
class ScorePad:
    holdings: Sequence[Holding]
    # A finished game in which each seat holds this. Only its outcome and tie-break are read.
    final_state: Callable[[Sequence[Held]], Any]
    # Of each card that a pile may hold. The pad warns when the players hold more between them.
    copies: Mapping[str, int] = field(default_factory=dict)
    # Whatever else the rules could not have given one player. It is scored all the same.
    doubts: Callable[[Held], Sequence[Text]] = _no_doubts
    # The same, for what they hold between them.
    table_doubts: Callable[[Sequence[Held]], Sequence[Text]] = _no_doubts
