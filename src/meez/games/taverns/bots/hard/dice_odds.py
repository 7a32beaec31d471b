"""Exact odds: tables with an entry for every way that a handful of dice can fall."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement, count

import numpy as np
from numpy.typing import NDArray

from meez.core.move_list import Memo
from meez.games.taverns.best_serving import Targets
from meez.games.taverns.cards import FACES, Dice
from meez.games.taverns.refusals import white_share

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]

# Eight dice can be split in 126,000 ways, and twelve in 2.7 million.
MOST_DICE = 8


class Hands:
    """Every hand of up to `size` dice, smallest first. A roll is a hand with all of them."""

    def __init__(self, size: int) -> None:
        levels = [list(combinations_with_replacement(FACES, n)) for n in range(size + 1)]
        self.hands: list[Dice] = [hand for level in levels for hand in level]
        self.index = {hand: at for at, hand in enumerate(self.hands)}
        self.levels = [slice(self.index[level[0]], self.index[level[-1]] + 1) for level in levels]
        self.rolls = self.levels[-1]
        self.roll_count = len(levels[-1])
        # By hand and face: the hand with one more die.
        self.plus = np.array(
            [
                [self.index[tuple(sorted((*hand, face)))] for face in FACES]
                for hand in self.hands[: self.rolls.start]
            ],
            dtype=np.intp,
        ).reshape(-1, len(FACES))

    def expected(self, by_roll: Floats) -> Floats:
        """For each hand that is kept: the mean of `by_roll` once the other dice are rolled."""
        by_hand = np.empty((len(self.hands), *by_roll.shape[1:]))
        by_hand[self.rolls] = by_roll
        for level in reversed(self.levels[:-1]):
            by_hand[level] = by_hand[self.plus[level]].sum(axis=1) / len(FACES)
        return by_hand


hands = cache(Hands)


@lru_cache(maxsize=3000)
def rolls_with(size: int, part: Dice) -> Indices:
    """The places, among the rolls of so many dice, of those that show these faces."""
    table = hands(size)
    rests = table.hands[table.levels[size - len(part)]]
    return np.array([table.index[tuple(sorted(part + rest))] - table.rolls.start for rest in rests])


def chance_to_show(size: int, kept: Dice, faces: Dice) -> float:
    """The chance that these faces are among the dice, once all but `kept` are rolled."""
    table = hands(size)
    shows = np.zeros(table.roll_count)
    shows[rolls_with(size, faces)] = 1
    return float(table.expected(shows)[table.index[kept]])


def chance_to_serve(size: int, kept: Dice, gold: int, targets: Targets) -> float:
    """The chance that the dice serve all these targets, once all but `kept` are rolled."""
    table = hands(size)
    serves = GOLD_NEEDED[size, targets][table.rolls] <= gold
    return float(table.expected(serves.astype(np.float64))[table.index[kept]])


def _gold_needed(key: tuple[int, Targets]) -> NDArray[np.int8]:
    size, targets = key
    if not targets:
        return np.zeros(len(hands(size).hands), dtype=np.int8)
    starts, rests, gold = _ways(size, targets[-1])
    return np.minimum.reduceat(GOLD_NEEDED[size, targets[:-1]].take(rests) + gold, starts)


# By (white dice in all, targets): the fewest gold dice with which each hand serves every target.
GOLD_NEEDED = Memo(_gold_needed, most_items=12_000_000)


@cache
def _ways(size: int, target: int) -> tuple[Indices, NDArray[np.int16], NDArray[np.int8]]:
    """Each hand's ways to serve one target: where they start, the dice left and the gold used."""
    wholes, pips, rests = _splits(size)
    fit = pips <= target
    gold = [
        next(gold for gold in count() if white_share(target, gold)[0] <= white)
        for white in range(target + 1)
    ]
    starts = np.searchsorted(wholes[fit], np.arange(len(hands(size).hands)))
    return starts, rests[fit].astype(np.int16), np.array(gold, dtype=np.int8)[pips[fit]]


@cache
def _splits(size: int) -> tuple[Indices, Indices, Indices]:
    """Every way to take a part from a hand, by hand: the hand, the part's pips and the rest."""
    table = hands(size)
    # With one digit for each face, putting two hands together is adding their codes.
    codes = np.array([sum((size + 1) ** face for face in hand) for hand in table.hands])
    pips = np.array([sum(hand) for hand in table.hands])
    sizes = np.array([len(hand) for hand in table.hands], dtype=np.int8)
    parts, rests = np.nonzero(sizes[:, None] + sizes <= size)
    by_code = np.argsort(codes)
    wholes = by_code[np.searchsorted(codes[by_code], codes[parts] + codes[rests])]
    order = np.argsort(wholes, kind="stable")
    return wholes[order], pips[parts[order]], rests[order]
