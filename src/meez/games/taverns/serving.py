"""The ways to serve one guest."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from operator import add, itemgetter, sub

from meez.core.move_list import Memo
from meez.core.piles import selections
from meez.games.taverns.cards import HIGHEST_TARGET, Dice
from meez.games.taverns.refusals import white_share

Way = tuple[Dice, int]  # white dice, and how many gold ones


@lru_cache(maxsize=20_000)
def _shared(dice: Dice) -> Dice:
    return dice


def _list_selections(dice: Dice) -> tuple[Dice, ...]:
    return tuple(map(_shared, sorted(selections(dice, len(dice)), key=sum)))


# Every different choice from some dice, in order of their sums.
DICE_SELECTIONS = Memo(_list_selections, most_items=300_000)


class Servings:
    """The ways in which some unused dice make each target, numbered with least gold first.

    With the white selections in order of their sums, those that fit a number of gold dice lie
    side by side. So ways can be counted and picked out without being listed.
    """

    __slots__ = ("_selections", "_spans", "counts")

    def __init__(self, dice: tuple[Dice, int]) -> None:
        white, gold = dice
        self._selections = DICE_SELECTIONS[white]
        starts, stops = (places(_SELECTIONS_BELOW[white]) for places in _span_getters(gold))
        # For each number of gold dice, by target: where the selections that fit start and stop.
        self._spans: tuple[tuple[int, Sequence[int], Sequence[int]], ...] = ((gold, starts, stops),)
        self.counts: tuple[int, ...] = tuple(map(sub, stops, starts))
        if gold:
            fewer = SERVINGS[white, gold - 1]
            self._spans = fewer._spans + self._spans
            self.counts = tuple(map(add, fewer.counts, self.counts))

    def __len__(self) -> int:
        return 3 * len(self.counts)  # its size, for the memo

    def way(self, target: int, index: int) -> Way:
        for gold, starts, stops in self._spans:
            index += starts[target]
            if index < stops[target]:
                return self._selections[index], gold
            index -= stops[target]
        raise IndexError(index)

    def ways(self, target: int) -> tuple[Way, ...]:
        return tuple(
            (dice, gold)
            for gold, starts, stops in self._spans
            for dice in self._selections[starts[target] : stops[target]]
        )


def _count_selections_below(white: Dice) -> tuple[int, ...]:
    sums = list(map(sum, DICE_SELECTIONS[white]))
    return tuple([bisect_left(sums, total) for total in range(HIGHEST_TARGET + 2)])


_SELECTIONS_BELOW = Memo(_count_selections_below)  # by white dice, then by sum


@cache
def _span_getters(gold: int) -> tuple[Callable[[Sequence[int]], Sequence[int]], ...]:
    shares = [white_share(target, gold) for target in range(HIGHEST_TARGET + 1)]
    return (
        itemgetter(*[max(0, least) for least, _ in shares]),
        itemgetter(*[max(0, most + 1) for _, most in shares]),
    )


# By (unused white dice, unused gold dice).
SERVINGS = Memo(Servings, most_items=1_500_000)
# By (target, unused white dice, unused gold dice), for those who go through every way.
WAYS_TO_SERVE: Memo[tuple[int, Dice, int], tuple[Way, ...]] = Memo(
    lambda key: SERVINGS[key[1:]].ways(key[0]), most_items=400_000
)
