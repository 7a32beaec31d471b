"""The plan that the serve phase proposes. Unlike the bots' quick search, it weighs every guest."""

from collections.abc import Sequence
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from meez.core.move_list import Memo
from meez.games.taverns.best_serving import points_then_coins
from meez.games.taverns.cards import FACES, HIGHEST_TARGET, Dice, Rules
from meez.games.taverns.moves import Serve
from meez.games.taverns.refusals import white_share
from meez.games.taverns.serving import DICE_SELECTIONS
from meez.games.taverns.state import Tavern

# The fewest gold dice that make up what white dice lack of a target, by what they lack.
GOLD_NEEDED = tuple(
    next(gold for gold in count() if white_share(lack, gold)[0] <= 0)
    for lack in range(HIGHEST_TARGET + 1)
)

# Every table waits for the search, so past this many it settles for the best plan so far.
# benchmarks/taverns_plans.py tells how long that takes, and how seldom it happens.
MOST_WAYS_TRIED = 100_000

# Dice are packed into a number, a byte for gold and one for each face. Taking dice away is then a
# subtraction, and a byte's top bit is lost if there were too few.
_TOP_BITS = int.from_bytes(b"\x80" * (len(FACES) + 1), "big")


class _Way(NamedTuple):
    pips: int  # a gold die uses up six
    gold: int
    white: Dice
    packed: int


def best_plan(rules: Rules, tavern: Tavern, most_tries: int = MOST_WAYS_TRIED) -> tuple[Serve, ...]:
    """Serves for the most points, then coins, then guests. The best guest comes first."""
    white, _, gold, _ = tavern.dice
    worth = {card: round(100 * points_then_coins(rules.guests[card])) for card in tavern.seated}
    ways = {card: _WAYS[rules.guests[card].target, white, gold] for card in worth}
    # With the most worth for each pip first, a good plan is found early and rules out the most.
    cards = sorted(filter(ways.get, tavern.seated), key=lambda c: -worth[c] / ways[c][0].pips)
    taken = _search([(worth[card], ways[card]) for card in cards], _way(white, gold), most_tries)
    moves = [Serve(cards[at], way.white, way.gold) for at, way in taken]
    return tuple(sorted(moves, key=lambda move: -worth[move.card]))


def _way(white: Dice, gold: int) -> _Way:
    packed = gold + sum([1 << 8 * face for face in white])
    return _Way(sum(white) + FACES[-1] * gold, gold, white, packed)


def _ways(target: int, white: Dice, gold: int) -> list[_Way]:
    """The ways to make a target with no needless gold, the most sparing first."""
    ways = [
        _Way(pips + FACES[-1] * needed, needed, dice, packed + needed)
        for pips, _, dice, packed in _WHITE_WAYS[white]
        if pips <= target and (needed := GOLD_NEEDED[target - pips]) <= gold
    ]
    ways.sort(key=itemgetter(0, 1))  # those with fewer white dice come first already
    return ways


_WHITE_WAYS: Memo[Dice, list[_Way]] = Memo(
    lambda white: [_way(dice, 0) for dice in sorted(DICE_SELECTIONS[white], key=len)],
    most_items=30_000,
)
_WAYS: Memo[tuple[int, Dice, int], list[_Way]] = Memo(lambda key: _ways(*key), most_items=60_000)
_Guests = Sequence[tuple[int, list[_Way]]]  # each one's worth and ways
_Taken = tuple[tuple[int, _Way], ...]  # places among the guests, each with its dice


def _search(guests: _Guests, dice: _Way, tries_left: int) -> _Taken:
    """Depth first, leaving out what has been tried and what cannot beat the best so far."""
    ceilings = _ceilings(guests, dice.pips)
    tried: list[dict[int, int]] = [{} for _ in guests]  # by the dice left, the most worth brought
    best: _Taken = ()
    most = 0

    def extend(start: int, left: int, pips: int, total: int, taken: _Taken) -> None:
        nonlocal best, most, tries_left
        if total > most:
            best, most = taken, total
        for at in range(start, len(guests)):
            if total + ceilings[at][pips] <= most or tried[at].get(left, -1) >= total:
                return
            tried[at][left] = total
            worth, ways = guests[at]
            for way in ways:
                tries_left -= 1
                if tries_left < 0:
                    return
                used, _, _, packed = way
                if used > pips or total + worth + ceilings[at + 1][pips - used] <= most:
                    break
                if (left - packed) & _TOP_BITS == _TOP_BITS:
                    extend(at + 1, left - packed, pips - used, total + worth, (*taken, (at, way)))

    extend(0, dice.packed | _TOP_BITS, dice.pips, 0, ())
    # It refers to itself, and would keep all of this until a garbage collection.
    extend = None  # type: ignore[assignment]
    return best


def _ceilings(guests: _Guests, pips: int) -> list[list[int]]:
    """The most that the guests from each place on could bring for so many pips, were dice split."""
    rows = [[0] * (pips + 1)]
    for worth, ways in reversed(guests):
        later, cost = rows[-1], ways[0].pips
        served = [worth + rest for rest in later]
        rows.append(later[:cost] + list(map(max, later[cost:], served)))
    return rows[::-1]
