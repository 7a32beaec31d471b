"""The suitcases that a hand can make, and those that a declaration can hide."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, product
from math import comb, prod
from typing import NamedTuple

import numpy as np

from benchmarks.best_reply.figures import Array, Figures, floats
from benchmarks.best_reply.position import marks
from meez.core.piles import selections, without
from meez.games.sheriff_common.goods import Cards


class Contents(NamedTuple):
    legal: Cards
    contraband: Cards | int  # only their number, in another's suitcase
    misnamed: bool = False  # one of the legal cards is not what it is said to be

    @property
    def hidden(self) -> int:
        return self.contraband if isinstance(self.contraband, int) else len(self.contraband)


class Outcomes(NamedTuple):
    """A row for each suitcase, each bribe, and a pass and an inspection, in that order."""

    arriving: Array  # legal cards by kind
    bagged: Array
    smuggled: Array  # the merchant's points if the bag cannot be sold, and if it can
    seized: Array  # the sheriff's points
    lost: Array  # the merchant's points for a seized legal card
    coins: Array  # from the merchant to the sheriff
    marks: Array


class Shipments(NamedTuple):
    """Every load, with every way to name its contraband."""

    loads: list[Cards]
    kept: Array  # for each load, the cards left by kind: the legal ones first
    declarations: list[Cards]
    declared: Array  # the same, as counts
    stories: Array  # pairs of a load and a declaration, by their numbers
    outcomes: Outcomes


class Guesses(NamedTuple):
    """What may lie behind a declaration."""

    contents: list[Contents]
    sorts: Array
    shares: Array  # of its sort's chance
    outcomes: Outcomes


def sort_of(figures: Figures, contents: Contents) -> int:
    """The number of contraband cards. A lie without any comes after the largest number."""
    return figures.rules.max_load + 1 if contents.misnamed else contents.hidden


def as_guessed(figures: Figures, suitcase: Cards, declared: Cards) -> Contents:
    """The one among the `guesses` that stands for this suitcase."""
    legal = tuple([card for card in suitcase if card in figures.rules.legal])
    if len(legal) == len(suitcase):
        return Contents(declared, 0, legal != declared)
    likeliest = sorted(declared, key=lambda card: declared.count(card) > legal.count(card))
    if all(legal.count(card) <= declared.count(card) for card in legal):
        likeliest = [*legal]
    return Contents(tuple(sorted(likeliest[: len(legal)])), len(suitcase) - len(legal))


@lru_cache(maxsize=4096)
def shipments(figures: Figures, hand: Cards, bribes: tuple[int, ...]) -> Shipments:
    loads = selections(hand, figures.rules.max_load)[1:]
    contents, stories = [], []
    numbers: dict[Cards, int] = {}
    for at, load in enumerate(loads):
        legal = tuple([card for card in load if card in figures.rules.legal])
        contents.append(Contents(legal, without(load, legal)))
        for cover in combinations_with_replacement(figures.legal, len(load) - len(legal)):
            goods = tuple(sorted(legal + cover))
            stories.append((at, numbers.setdefault(goods, len(numbers))))
    return Shipments(
        loads,
        by_kind(figures, [hand]) - by_kind(figures, loads),
        list(numbers),
        floats([figures.counts(goods) for goods in numbers]),
        np.array(stories),
        _outcomes(figures, contents, bribes),
    )


@lru_cache(maxsize=4096)
def guesses(figures: Figures, declared: Cards, bribe: int) -> Guesses:
    size = len(declared)
    contents = [Contents(legal, size - len(legal)) for legal in selections(declared, size)]
    contents.append(Contents(declared, 0, misnamed=True))
    shares = [
        prod(map(comb, figures.counts(declared), figures.counts(own.legal)))
        / comb(size, own.hidden)
        for own in contents
    ]
    sorts = np.array([sort_of(figures, own) for own in contents])
    return Guesses(contents, sorts, floats(shares), _outcomes(figures, contents, (bribe,)))


def by_kind(figures: Figures, piles: Sequence[Cards]) -> Array:
    kinds = figures.legal + figures.contraband
    return floats([[pile.count(kind) for kind in kinds] for pile in piles])


def _outcomes(figures: Figures, contents: list[Contents], bribes: tuple[int, ...]) -> Outcomes:
    rows = [_both_verdicts(figures, *each) for each in product(contents, bribes)]
    return Outcomes(*map(np.concatenate, zip(*rows, strict=True)))


@lru_cache(maxsize=16384)
def _both_verdicts(figures: Figures, contents: Contents, bribe: int) -> Outcomes:
    rules, hidden = figures.rules, contents.hidden
    size, false = len(contents.legal) + hidden, hidden + contents.misnamed
    *smuggled, seized = figures.worths(contents.contraband)
    lost = contents.misnamed * figures.card
    return Outcomes(
        floats([figures.counts(contents.legal)] * 2),
        floats([hidden, 0]),
        floats([smuggled, [0, 0]]),
        floats([0, seized + lost]),
        floats([0, lost]),
        floats([bribe, rules.liar_fine * false if false else -rules.fine_per_card * size]),
        floats(
            [marks(figures, size, hidden, false > 0, opened, bribe) for opened in (False, True)]
        ),
    )
