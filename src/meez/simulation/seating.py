"""Which seed and which seats each game of a run gets. Both depend on its number alone."""

from collections import Counter
from functools import cache
from itertools import permutations
from typing import NamedTuple

MOST_GAMES = 100_000_000


class Seating(NamedTuple):
    first: int  # the seat that starts
    entries: tuple[int, ...]  # for each seat, its bot's position in the line-up


def game_seed(run_seed: int, number: int) -> int:
    """No two games share one, in the same run or in runs with different seeds."""
    return run_seed * MOST_GAMES + number


@cache
def seatings(players: int) -> tuple[Seating, ...]:
    """Every seating once. A run goes through them in this order, and starts again.

    In each block of `players` games the bots move round the table together, so each has every
    seat and every place in the turn order once. The next block changes who follows whom, and
    which seat starts.
    """
    return tuple(
        Seating((lap + block) % players, circle[shift:] + circle[:shift])
        for lap in range(players)
        for block, circle in enumerate(_circles(players))
        for shift in range(players)
    )


@cache
def _circles(players: int) -> tuple[tuple[int, ...], ...]:
    """The orders round a table, so arranged that a short run also has all pairs of neighbours."""

    def neighbours(circle: tuple[int, ...]) -> list[tuple[int, int]]:
        return list(zip(circle, circle[1:] + circle[:1], strict=True))

    left = {(0, *rest): neighbours((0, *rest)) for rest in permutations(range(1, players))}
    met = Counter[tuple[int, int]]()
    circles = []
    while left:
        circles.append(min(left, key=lambda circle: sum(met[pair] ** 2 for pair in left[circle])))
        met.update(left.pop(circles[-1]))
    return tuple(circles)
