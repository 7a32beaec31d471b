"""Learning when each player inspects."""

from functools import lru_cache
from itertools import product
from math import prod
from operator import mul
from typing import NamedTuple

from meez.games.sheriff.bots.beliefs import belief, normalised
from meez.games.sheriff.bots.equilibrium import MOST_TURNS_AHEAD, solution
from meez.games.sheriff.bots.history import Frequency, History
from meez.games.sheriff.bots.stakes import Stakes, logit, sigmoid, stakes_of
from meez.games.sheriff.cards import Rules


class _SheriffType(NamedTuple):
    """What each sign adds to the log odds of an inspection."""

    bias: float
    sound_play: float
    size: float
    lie_rate: float
    last_lie: float
    bribe: float


# Each trait's values, with their chances before anything is seen.
_LEANINGS: dict[tuple[float, float, float], float] = {
    **{(bias, 0, 0): 3 for bias in (-1.2, 0, 1.2)},
    **{(bias, 1, 0): weight for bias, weight in ((-1.2, 3), (0, 8), (1.2, 3))},
    **{(bias, 0, 0.8): 2 for bias in (-1.5, 0, 1.5)},
    **{(bias, 0, 2.5): 1 for bias in (-3, -1, 1, 3)},
    (0, 0, -1): 1,
}
_MEMORIES = {(0, 0): 4, (4, 0): 2, (12, 0): 2, (0, 1): 1, (0, 4): 0.5}
_GREEDS = {0: 2, -3: 2, -10: 1, 4: 1}
_UNBENDING = {-5: 0.07, 0: 0.05, 5: 0.07}
_SLIP = 0.01  # anyone may act out of character


@lru_cache(maxsize=2)
def _sheriff_types(bribes: bool) -> tuple[list[_SheriffType], list[float]]:
    greeds = _GREEDS if bribes else {0: 1}
    found = [
        (_SheriffType(*leaning, *memory, greed), prod(weights))
        for (leaning, memory, greed), weights in zip(
            product(_LEANINGS, _MEMORIES, greeds),
            product(_LEANINGS.values(), _MEMORIES.values(), greeds.values()),
            strict=True,
        )
    ]
    total = sum(weight for _, weight in found)
    found += [(_SheriffType(bias, 0, 0, 0, 0, 0), total * w) for bias, w in _UNBENDING.items()]
    return [kind for kind, _ in found], normalised([weight for _, weight in found])


class SheriffModel:
    """What one seat has learned of the others as sheriffs."""

    def __init__(self, rules: Rules, history: History, me: int) -> None:
        self._rules, self._stakes = rules, stakes_of(rules)
        self._prior = _sheriff_types(rules.max_bribe > 0)[1]
        self._fits: dict[int, list[float]] = {}
        self._beliefs: dict[int, list[float]] = {}
        for crossing in history.crossings:
            if crossing.sheriff != me:
                chances = self._chances(
                    len(crossing.declared), crossing.bribe, crossing.lies, crossing.turns_left
                )
                fits = chances[crossing.inspected]
                if crossing.sheriff in self._fits:
                    fits = list(map(mul, fits, self._fits[crossing.sheriff]))
                self._fits[crossing.sheriff] = fits

    def risk(self, sheriff: int, size: int, bribe: int, lies: Frequency, turns_left: int) -> float:
        """The chance that this sheriff inspects such a suitcase from such a merchant."""
        if sheriff not in self._beliefs:
            own = self._fits.get(sheriff) or [1.0] * len(self._prior)
            others = [fits for seat, fits in self._fits.items() if seat != sheriff]
            self._beliefs[sheriff] = belief(self._prior, own, others)
        _, inspects = self._chances(size, bribe, lies, turns_left)
        return float(sum(map(mul, self._beliefs[sheriff], inspects)))

    def _chances(
        self, size: int, bribe: int, lies: Frequency, turns_left: int
    ) -> tuple[list[float], list[float]]:
        rules = self._rules
        return _verdict_chances(
            self._stakes,
            bribe / rules.coins_per_point if rules.max_bribe else None,
            size,
            round(lies.share() * 10) / 10 - 0.5,
            0 if lies.last is None else lies.last * 2 - 1,
            min(turns_left, MOST_TURNS_AHEAD),
        )


@lru_cache(maxsize=1024)
def _verdict_chances(
    stakes: Stakes, bribe: float | None, size: int, lie_rate: float, last_lie: int, turns_left: int
) -> tuple[list[float], list[float]]:
    """Each type of sheriff's chance to pass, and to inspect."""
    usual = min(stakes.max_load, stakes.hand_size) * 0.75
    catch = max(stakes.inspection(0, 1, can_sell=True), stakes.unit)
    sound_play = logit(solution(stakes, turns_left).inspects[size])
    signs = (1, sound_play, size - usual, lie_rate, last_lie, (bribe or 0) / catch)
    inspects = [
        _SLIP + (1 - 2 * _SLIP) * sigmoid(sum(map(mul, kind, signs)))
        for kind in _sheriff_types(bribe is not None)[0]
    ]
    return [1 - chance for chance in inspects], inspects
