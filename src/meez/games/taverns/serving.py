"""The ways to serve one guest, and the best way to serve a whole tavern."""

from collections.abc import Callable
from functools import cache, lru_cache

from meez.core.move_list import Memo
from meez.core.piles import selections, without
from meez.games.taverns.cards import Dice, Guest, Rules
from meez.games.taverns.checks import makes
from meez.games.taverns.moves import Serve
from meez.games.taverns.state import Tavern

Way = tuple[Dice, int]  # white dice, and how many gold ones


@lru_cache(maxsize=20_000)
def _shared(dice: Dice) -> Dice:
    return dice


def _list_selections(dice: Dice) -> tuple[Dice, ...]:
    return tuple(map(_shared, selections(dice, len(dice))))


# Every different choice from some dice, the empty one first.
DICE_SELECTIONS = Memo(_list_selections)


@cache
def _way(white: Dice, gold: int) -> Way:
    return white, gold


def _list_ways(key: tuple[int, Dice, int]) -> tuple[Way, ...]:
    target, white, most_gold = key
    sums = [(dice, total) for dice in DICE_SELECTIONS[white] if (total := sum(dice)) <= target]
    return tuple(
        [
            _way(dice, gold)
            for gold in range(most_gold + 1)
            for dice, total in sums
            if makes(target, total, gold)
        ]
    )


# By (target, unused white dice, unused gold dice): the ways to serve, those with least gold first.
WAYS_TO_SERVE = Memo(_list_ways, most_items=1_500_000)


def points_then_coins(guest: Guest) -> float:
    """A guest's worth, where no coins make up for a point. Any guest frees a chair."""
    return guest.points * 10_000 + guest.coins + 0.01


def best_plan(
    rules: Rules, tavern: Tavern, worth: Callable[[Guest], float] = points_then_coins
) -> tuple[Serve, ...]:
    """The moves that serve the guests of greatest total worth with the unused dice."""
    waiting = [(card, rules.guests[card]) for card in tavern.seated]
    waiting.sort(key=lambda entry: -worth(entry[1]))
    worths = [worth(guest) for _, guest in waiting]

    @cache
    def best(index: int, white: Dice, gold: int) -> tuple[float, tuple[tuple[str, Way], ...]]:
        if index == len(waiting) or not (white or gold):
            return 0, ()
        card, guest = waiting[index]
        total, plan = best(index + 1, white, gold)
        # Serving this guest cannot leave more for the others than passing them over does.
        ceiling = total + worths[index]
        for way in WAYS_TO_SERVE[guest.target, white, gold]:
            if total >= ceiling:
                break
            rest_total, rest = best(index + 1, without(white, way[0]), gold - way[1])
            if rest_total + worths[index] > total:
                total, plan = rest_total + worths[index], ((card, way), *rest)
        return total, plan

    return tuple(Serve(card, *way) for card, way in best(0, tavern.dice.white, tavern.dice.gold)[1])
