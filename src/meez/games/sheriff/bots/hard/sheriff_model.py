"""Learning whether a sheriff has a habit, and what then makes them inspect."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import product
from math import log, prod

import numpy as np

from meez.games.sheriff.bots.declarations import commonest_share, longest_run
from meez.games.sheriff.bots.hard.hands import Floats
from meez.games.sheriff.bots.hard.solved_game import solved_game
from meez.games.sheriff.bots.history import Frequency, History
from meez.games.sheriff.bots.stakes import stakes_of
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.view import View
from meez.games.sheriff_common.odds import belief, logit, normalised
from meez.games.sheriff_common.turns import turns_left

# A type of sheriff is what each sign adds to the log odds of an inspection. The signs are: nothing,
# the solved game's odds, the size, the merchant's lies, their last lie, the bribe, and a run of
# one good in the declaration.
_SHARP = (0, 1, 0, 0, 0, 0, 0)
# Each trait's values, with their chances before anything is seen.
_LEANINGS: dict[tuple[float, float, float], float] = {
    **{(bias, 0, 0): 3 for bias in (-1.2, 0, 1.2)},
    **{(bias, 1, 0): weight for bias, weight in ((-1.2, 3), (0, 3), (1.2, 3))},
    **{(bias, 0, 0.8): 2 for bias in (-1.5, 0, 1.5)},
    **{(bias, 0, 2.5): 1 for bias in (-3, -1, 1, 3)},
    (0, 0, -1): 1,
}
_MEMORIES = {(0, 0): 4, (4, 0): 2, (12, 0): 2, (0, 1): 1, (0, 4): 0.5}
_GREEDS = {0: 2, -3: 2, -10: 1, 4: 1}
_DOUBTS_A_RUN = {0: 1, 1.5: 1}
_UNBENDING = {-5: 0.07, 0: 0.05, 5: 0.07}
_SLIP = 0.01  # anyone may act out of character


@lru_cache(maxsize=2)
def _sheriff_types(bribes: bool) -> tuple[Floats, list[float]]:
    """By sign and type, and each habit's chance. The first type is sharp, not a habit."""
    greeds = _GREEDS if bribes else {0: 1}
    traits = _LEANINGS, _MEMORIES, greeds, _DOUBTS_A_RUN
    found = [
        ((*leaning, *memory, greed, run), prod(weights))
        for (leaning, memory, greed, run), weights in zip(
            product(*traits), product(*[trait.values() for trait in traits]), strict=True
        )
    ]
    total = sum(weight for _, weight in found)
    found += [((bias, 0, 0, 0, 0, 0, 0), total * weight) for bias, weight in _UNBENDING.items()]
    kinds, weights = zip(*found, strict=True)
    return np.array([_SHARP, *kinds]).T, normalised(weights)


class SheriffModel:
    """What one seat has learned of the others as sheriffs."""

    def __init__(self, rules: Rules, history: History, me: int) -> None:
        self._rules, self._stakes, self._solved = rules, stakes_of(rules), solved_game(rules)
        self._types, self._prior = _sheriff_types(rules.max_bribe > 0)
        self._commonest = commonest_share(rules)
        self._me, self._lies = me, history.lies[me]
        self._fits: dict[int, Floats] = {}
        for sheriff in range(rules.players):
            if sheriff != me and (seen := [c for c in history.crossings if c.sheriff == sheriff]):
                risks = self._risks(
                    [
                        self._signs(
                            len(c.declared), c.bribe, longest_run(c.declared), c.lies, c.turns_left
                        )
                        for c in seen
                    ]
                )
                opened = np.array([[crossing.inspected] for crossing in seen])
                logs = np.log(np.where(opened, risks, 1 - risks)).sum(axis=0)
                self._fits[sheriff] = np.exp(logs - logs.max()) + 1e-200

    def evidence(self, seat: int) -> float:
        """The log odds that a habit gave these verdicts, and not the solved game."""
        fits = self._fits.get(seat)
        return 0.0 if fits is None else log(fits[1:] @ self._prior / fits[0])

    def risks(self, view: View, suitcases: Sequence[tuple[int, int, int | None]]) -> Floats:
        """The chance that habit opens each: a size, a bribe and the longest run, if it is known."""
        turns = turns_left(self._rules, view.round, view.sheriff, self._me)
        risks = self._risks([self._signs(*own, self._lies, turns) for own in suitcases])
        fits = {seat: own[1:].tolist() for seat, own in self._fits.items()}
        own = fits.pop(view.sheriff, [1.0] * len(self._prior))
        mean: Floats = risks[:, 1:] @ belief(self._prior, own, fits.values())
        return mean

    def _signs(
        self, size: int, bribe: int, run: int | None, lies: Frequency, turns: int
    ) -> tuple[float, ...]:
        stakes = self._stakes
        catch = max(stakes.inspection(0, 1, can_sell=True), stakes.unit)
        return (
            1,
            logit(self._solved.turn(turns, first=not lies.out_of).usual_risks[size - 1], 0.95),
            size - min(stakes.max_load, stakes.hand_size) * 0.75,
            lies.share() - 0.5,
            0 if lies.last is None else lies.last * 2 - 1,
            bribe / self._rules.coins_per_point / catch,
            0 if run is None else run - 1 - (size - 1) * self._commonest,
        )

    def _risks(self, signs: list[tuple[float, ...]]) -> Floats:
        risks: Floats = 0.5 + (0.5 - _SLIP) * np.tanh(np.array(signs) @ self._types / 2)
        return risks
