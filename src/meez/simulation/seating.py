"""Which seed and which seats each game of a run gets. Both depend on its number alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import permutations
from typing import NamedTuple

MOST_GAMES = 100_000_000
_MOST_IN_EVERY_ORDER = 6  # players


class Seating(NamedTuple):
    first: int  # the seat that starts
    entries: tuple[int, ...]  # for each seat, its bot's position in the line-up


def game_seed(run_seed: int, number: int) -> int:
    """No two games share one, in the same run or in runs with different seeds."""
    return run_seed * MOST_GAMES + number


def seating_of(players: int, number: int) -> Seating:
    """Up to six players, a run goes through every seating once, and starts again.

    In each block of `players` games the bots move round the table together, so each has every
    seat and every place in the turn order once. The next block changes who follows whom, and
    which seat starts.
    """
    circles = _circles(players)
    blocks, shift = divmod(number, players)
    lap, block = divmod(blocks, len(circles))
    return Seating((lap + block) % players, circles[block][shift:] + circles[block][:shift])


@cache
def _circles(players: int) -> tuple[tuple[int, ...], ...]:
    """The orders round a table, so arranged that a short run also has all pairs of neighbours."""

    def neighbours(circle: tuple[int, ...]) -> list[tuple[int, int]]:
        return list(zip(circle, circle[1:] + circle[:1], strict=True))

    left = {(0, *rest): neighbours((0, *rest)) for rest in _orders(range(1, players))}
    met = Counter[tuple[int, int]]()
    circles = []
    while left:
        circles.append(min(left, key=lambda circle: sum(met[pair] ** 2 for pair in left[circle])))
        met.update(left.pop(circles[-1]))
    return tuple(circles)


def _orders(entries: range) -> Iterable[Sequence[int]]:
    """Every order; or, of too many to list, a few in which each follows each other twice."""
    if len(entries) < _MOST_IN_EVERY_ORDER:
        return permutations(entries)
    steps = [(at + 1) // 2 * (-1) ** at for at in range(len(entries))]  # Walecki's zigzag
    zigzags = [[entries[(start + step) % len(entries)] for step in steps] for start in entries]
    return [*zigzags, *(zigzag[::-1] for zigzag in zigzags)]
