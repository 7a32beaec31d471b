"""How often sheriffs usually inspect, as `normal` reckons it: a small game, by regret matching.

A merchant knows how many of their cards are contraband, and picks how many of each sort to
ship. The sheriff knows only the suitcase's size. Turns are solved from the last one backwards,
so the cards kept, and the fresh ones drawn, count for what they will bring later.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import mul
from typing import NamedTuple

from meez.games.sheriff.bots.stakes import Stakes
from meez.games.sheriff_common.odds import binomial

# Turns further off than this hardly change the best play now.
_MOST_TURNS_AHEAD = 3
_ITERATIONS = 150
# A hand at the gate holds more contraband than the deck does, since legal cards leave it first.
_CLOGGING = 0.12

Shipment = tuple[int, int]  # legal cards, contraband cards


class Solution(NamedTuple):
    inspects: tuple[float, ...]  # by the suitcase's size
    worth: tuple[float, ...]  # by the contraband in a full hand, over this turn and the later ones


class _Option(NamedTuple):
    size: int
    if_passed: float
    inspection_adds: float
    sheriffs_gain: float


def solution(stakes: Stakes, turns_left: int) -> Solution:
    """Play that neither side can better alone, when the merchant has so many turns to come."""
    return _solve(stakes, min(turns_left, _MOST_TURNS_AHEAD))


def _shipments(stakes: Stakes, contraband: int) -> list[Shipment]:
    """Holding back more than one legal card that would fit is left out: it seldom pays."""
    found = []
    for hidden in range(min(contraband, stakes.max_load) + 1):
        most = min(stakes.hand_size - contraband, stakes.max_load - hidden)
        found += [(legal, hidden) for legal in (most, most - 1) if legal >= 0 and legal + hidden]
    return found


@lru_cache(maxsize=64)
def _solve(stakes: Stakes, turns_left: int) -> Solution:
    later = _solve(stakes, turns_left - 1).worth if turns_left else ()
    hands = [_options(stakes, held, later) for held in range(stakes.hand_size + 1)]
    share = stakes.contraband_share
    odds = binomial(stakes.hand_size, share + (1 - share) * _CLOGGING)
    sizes = range(stakes.max_load + 1)
    ship_regrets = [[0.0] * len(options) for options in hands]
    verdict_regrets = [[0.0, 0.0] for _ in sizes]
    inspects, inspect_sums = [0.5 for _ in sizes], [0.0 for _ in sizes]
    total = _ITERATIONS * (_ITERATIONS + 1) / 2
    for iteration in range(1, _ITERATIONS + 1):
        weight = iteration / total  # later iterations count for more
        gains = [0.0 for _ in sizes]
        for options, regrets, chance in zip(hands, ship_regrets, odds, strict=True):
            mix = _match(regrets, _payoffs(options, inspects))
            for option, often in zip(options, mix, strict=True):
                gains[option.size] += chance * often * option.sheriffs_gain
        for size in sizes:
            inspects[size] = _match(verdict_regrets[size], [gains[size], 0.0])[0]
            inspect_sums[size] += weight * inspects[size]
    return Solution(
        tuple(inspect_sums),
        tuple(max(_payoffs(options, inspect_sums)) for options in hands),
    )


def _options(stakes: Stakes, contraband: int, later: Sequence[float]) -> list[_Option]:
    can_sell = bool(later)
    options = []
    for legal, hidden in _shipments(stakes, contraband):
        passed, inspected = stakes.shipment(legal, hidden, can_sell)
        draws = binomial(legal + hidden, stakes.contraband_share)
        kept = sum(map(mul, draws, later[contraband - hidden :]))
        gain = stakes.inspection(legal, hidden, can_sell)
        options.append(_Option(legal + hidden, passed + kept, inspected - passed, gain))
    return options


def _payoffs(options: list[_Option], inspects: Sequence[float]) -> list[float]:
    return [passed + adds * inspects[size] for size, passed, adds, _ in options]


def _match(regrets: list[float], payoffs: list[float]) -> list[float]:
    """Add this iteration's regrets, dropping negative ones, and return the next mix."""
    expected = sum(map(mul, _in_proportion(regrets), payoffs))
    regrets[:] = [max(0.0, old + new - expected) for old, new in zip(regrets, payoffs, strict=True)]
    return _in_proportion(regrets)


def _in_proportion(weights: list[float]) -> list[float]:
    total = sum(weights)
    return [weight / total for weight in weights] if total else [1 / len(weights)] * len(weights)
