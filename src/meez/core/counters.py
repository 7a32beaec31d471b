"""Coins and other counters, in a few values."""

from meez.core.components import Piece
from meez.core.language import Text

# Each divides the next.
_VALUES = (1, 5, 20, 100, 500, 2000, 10_000, 50_000, 200_000, 1_000_000)
_COLOURS = ("#8a4b22", "#566270", "#8f6a00", "#1d6640", "#6b3a96")

RUNNING_OUT = Text("If coins or tokens run out, keep count of the rest on paper.")


def counter_values(most: int, spare: int = 0) -> dict[int, int]:
    """How many of each value can make every sum up to `most`. `spare` ones save making change."""
    counts = {}
    for value, higher in zip(_VALUES, (*_VALUES[1:], most + 1), strict=True):
        if value <= most:
            counts[value] = min(most // value, (higher - 1) // value + spare)
    return counts


def unlucky(players: int) -> int:
    """How many players may be in debt, or below 0, at the same time."""
    return max(2, players // 2)


def coin_pieces(most_each: int, players: int) -> list[Piece]:
    """Enough for every player to hold any sum up to `most_each` at the same time."""
    return [
        Piece(
            Text("{value}", value=value),
            count * players,
            picture="coin",
            colour=_COLOURS[place % len(_COLOURS)],
        )
        for place, (value, count) in enumerate(counter_values(most_each, spare=2).items())
    ]
