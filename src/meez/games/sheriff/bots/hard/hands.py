"""Every hand and suitcase, with legal cards all alike and contraband in a few grades."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from math import comb, factorial, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from meez.core.caches import Owner, remembered
from meez.core.move_list import Memo
from meez.games.sheriff.cards import Rules

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Counts = tuple[int, ...]  # contraband cards, by grade

MOST_BYTES = 40_000_000  # in a cache: the tables for the largest hands take nearly half of it
_MOST_GRADES = 3
_MOST_PAIRS = 12_000  # of a hand and a suitcase: larger hands get fewer grades


class Grade(NamedTuple):
    """Kinds of contraband of about one price, and their mean figures."""

    kinds: tuple[str, ...]
    share: float  # of all cards
    value: float
    price: float  # in coins


@remembered(most=1000)
def grades_of(rules: Rules) -> tuple[Grade, ...]:
    """The cheapest first. While there are too many, the two most alike become one."""
    total = len(rules.all_cards)
    grades = [
        Grade((kind,), good.copies / total, good.value, good.price)
        for kind, good in sorted(rules.goods.items(), key=lambda item: item[1].price)
        if good.price and good.copies
    ]
    hand, load = rules.hand_size, largest_load(rules)
    while len(grades) > 1 and (
        len(grades) > _MOST_GRADES
        or comb(hand + len(grades), hand) * comb(load + len(grades) + 1, load) > _MOST_PAIRS
    ):
        at = min(range(len(grades) - 1), key=lambda at: _unlikeness(*grades[at : at + 2]))
        grades[at : at + 2] = [_merged(*grades[at : at + 2])]
    return tuple(grades) or (Grade((), 0.0, 0.0, 0.0),)


def largest_load(rules: Rules) -> int:
    return min(rules.max_load, max(rules.hand_size, rules.opening_size))


def counted(grades: Iterable[Grade], cards: Iterable[str]) -> Counts:
    held = list(cards)
    return tuple([sum(map(held.count, grade.kinds)) for grade in grades])


def _unlikeness(one: Grade, other: Grade) -> float:
    gap = (one.price - other.price) ** 2 + (one.value - other.value) ** 2
    return gap * one.share * other.share / (one.share + other.share)


def _merged(one: Grade, other: Grade) -> Grade:
    share = one.share + other.share
    value = (one.value * one.share + other.value * other.share) / share
    price = (one.price * one.share + other.price * other.share) / share
    return Grade(one.kinds + other.kinds, share, value, price)


class Hands(Owner):
    """Numbered lists of hands, loads and sights.

    A hand is its contraband, since the rest is legal. A sight is what the table learns of a load:
    its size, and how much of it was contraband. Sight 0 stands for a merchant's first turn.
    """

    def __init__(self, shares: tuple[float, ...], hand_size: int, max_load: int) -> None:
        self._shares, self.hand_size, self.max_load = shares, hand_size, max_load
        self._hands = _all_counts(len(shares), hand_size)
        self.hand_at = {hand: at for at, hand in enumerate(self._hands)}
        self.held = np.array([sum(hand) for hand in self._hands])

        sizes = range(1, max_load + 1)
        self.loads = [(size, own) for size in sizes for own in _all_counts(len(shares), size)]
        self.size = np.array([size for size, _ in self.loads])
        self.contraband = np.array([own for _, own in self.loads])
        self.hidden = self.contraband.sum(axis=1)
        self.legal = self.size - self.hidden
        self.of_size = (self.size == np.array(sizes)[:, None]).astype(float)
        # How likely a load's grades are, given how much contraband it has.
        self.grade_odds = np.array([self._odds_among(own) for _, own in self.loads])

        self.sights = [(0, 0)] + [(size, hidden) for size in sizes for hidden in range(size + 1)]
        self.sight_at = {sight: at for at, sight in enumerate(self.sights)}
        self.sight = np.array([self.sight_at[size, sum(own)] for size, own in self.loads])

        # By load and hand: the hand that is left, or -1 if it lacks that contraband.
        left = np.array(self._hands) - self.contraband[:, None]
        places = np.zeros((hand_size + 1,) * len(shares), dtype=int)
        places[tuple(np.array(self._hands).T)] = range(len(self._hands))
        self.left = np.where(left.min(axis=2) < 0, -1, places[tuple(left.clip(0).T)].T)

        # By sight, and the hand left: the chance of each hand after the draw.
        draws = [self._draws(size) for size in range(max_load + 1)]
        self.refills = np.array([draws[size] for size, _ in self.sights])
        self.fresh = self._draws(hand_size)[0].copy()  # or it would keep the whole table
        self.nbytes = array_bytes(*vars(self).values())

    def possible(self, cards_held: int) -> Flags:
        """By load and hand: whether a merchant with so many cards can make that load."""
        fits: Flags = (self.left >= 0) & (self.legal[:, None] + self.held <= cards_held)
        return fits

    def with_contraband(self, count: int) -> Floats:
        """The chance of each hand, among those with just so much contraband."""
        count = min(count, self.hand_size)
        return np.array([self._odds_among(own) * (sum(own) == count) for own in self._hands])

    def _odds_among(self, counts: Counts) -> float:
        total = sum(self._shares)
        return _multinomial(counts, [share / total if total else 1 for share in self._shares])

    def _draws(self, count: int) -> Floats:
        table = np.zeros((len(self._hands),) * 2)
        for at, kept in enumerate(self._hands):
            for drawn, chance in _drawn(self._shares, min(count, self.hand_size - sum(kept))):
                table[at, self.hand_at[tuple(map(int.__add__, kept, drawn))]] = chance
        return table


def array_bytes(*values: object) -> int:
    return sum(value.nbytes for value in values if isinstance(value, np.ndarray))


# By (shares, hand size, largest load).
HANDS: Memo[tuple[tuple[float, ...], int, int], Hands] = Memo(
    lambda key: Hands(*key), MOST_BYTES, size=lambda hands: hands.nbytes
)


def _all_counts(grades: int, most: int) -> list[Counts]:
    return [own for own in product(range(most + 1), repeat=grades) if sum(own) <= most]


@lru_cache(maxsize=32)
def _drawn(shares: tuple[float, ...], count: int) -> list[tuple[Counts, float]]:
    odds = [*shares, max(0.0, 1 - sum(shares))]
    return [
        (own, _multinomial((*own, count - sum(own)), odds))
        for own in _all_counts(len(shares), count)
    ]


def _multinomial(counts: Counts, odds: list[float]) -> float:
    ways = factorial(sum(counts)) / prod(map(factorial, counts))
    return ways * prod(chance**count for chance, count in zip(odds, counts, strict=True))
