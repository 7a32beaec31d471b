"""The search for one seat's costliest decisions.

Other moves are tried against the one made, on the same luck, and sifted. The most promising are
then tried afresh, since the best of many noisy figures is always too good, and only those that
win more often beyond doubt are reported. A move that the coach advises is let off.
"""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from meez.bots.playouts import spread_of, win_chances
from meez.bots.review_notes import Sitting, evenly

_MISTAKES = 3
_CHOICE_STEPS = 40  # finding a decision's alternatives costs about as much as this many moves
_FEWEST_PAIRS, _FEWEST_FORECAST_PAIRS = 50, 12  # behind a mistake that is shown
_SCEPTICISM = 2  # pairs: a gain seen in few of them is likely luck, and is shrunk to match
# Shares of the effort. After each sifting, so many trials go on.
_SIFTINGS = ((0.25, 10), (0.12, 5), (0.1, _MISTAKES))
_PROOF_SHARE = 0.53
_SIFTING_ROUNDS, _PROOF_ROUNDS = 1, 2  # played before a forecast takes over
_MARGIN = 1.96  # standard errors, for 95%
_BEYOND_DOUBT = 2.2  # more than the margin, since a review puts a dozen trials to the proof
_FORECAST_ERROR = 0.02  # in a cost that rests on forecasts, however many there are
_LEAST_COST = 0.01
_BLUR = 0.4  # of the spread of the endings: more would quiet the noise, but shrink the costs


class Mistake(NamedTuple):
    """After `index` moves, `better` would have won more often than `move`, by cost ± margin."""

    index: int  # type: ignore[assignment]
    move: Any
    better: Any
    cost: float
    margin: float


class _Trial(NamedTuple):
    at: int
    other: Any
    pairs: int = 0
    gained: float = 0.0

    @property
    def promise(self) -> float:
        return self.gained / (self.pairs + _SCEPTICISM)


class MistakeSearch:
    def __init__(self, sitting: Sitting, seat: int, spread_at: Callable[[int], float]) -> None:
        """`spread_at` tells how far the endings of playouts vary, after so many moves."""
        self._sitting, self._playouts = sitting, sitting.playouts
        self._seat, self._spread_at = seat, spread_at

    def among(self, decisions: Sequence[int], steps: float) -> tuple[Mistake, ...]:
        """The costliest first. In a very long game, only evenly spread decisions are tried."""
        each = _CHOICE_STEPS + 2 * self._playouts.usual_steps
        trials = [
            _Trial(index, other)
            for index in evenly(decisions, int(steps * _SIFTINGS[0][0] / each))
            for other in self._sitting.task(f"others {index}", 0, partial(self._others, index))
        ]
        for number, (share, survivors) in enumerate(_SIFTINGS):
            trials = self._sift(trials, steps * share, number)[:survivors]
        best_of_each: dict[int, _Trial] = {}
        for trial in trials:
            best_of_each.setdefault(trial.at, trial)
        # A lone trial gets only half, since a task cannot give way once it has begun.
        steps *= _PROOF_SHARE / max(2, len(best_of_each))
        proven = [
            self._sitting.task(f"proof {index}", steps, partial(self._prove, trial, steps))
            for index, trial in best_of_each.items()
            if trial.gained > 0
        ]
        return tuple(sorted(filter(None, proven), key=lambda mistake: -mistake.cost))

    def _others(self, index: int, rng: Random) -> list[Any]:
        playouts = self._playouts
        legal = playouts.game.legal_moves(playouts.states[index], self._seat)
        known = playouts.knowledge(index, self._seat)
        playouts.spent += _CHOICE_STEPS
        others = playouts.analyst.alternatives(known.view, known.events, legal, rng)
        made, comparable = playouts.moves[index][1], getattr(playouts.analyst, "comparable", None)
        return [one for one in others if one != made and (not comparable or comparable(made, one))]

    def _sift(self, trials: list[_Trial], steps: float, number: int) -> list[_Trial]:
        """The best first. Trials get equal effort, so those with short playouts get more pairs."""
        tried = []
        for index, group in groupby(sorted(trials, key=lambda own: own.at), lambda own: own.at):
            together = list(group)
            share = steps * len(together) / len(trials)
            work = partial(self._try, together, share)
            tried += self._sitting.task(f"sifting {number} of {index}", share, work)
        return sorted(tried, key=lambda trial: -trial.promise)

    def _try(self, trials: list[_Trial], steps: float, rng: Random) -> list[_Trial]:
        index = trials[0].at
        choices = [self._playouts.moves[index][1], *[trial.other for trial in trials]]
        rows = self._sitting.take(self._playouts.after(index, choices, _SIFTING_ROUNDS, rng), steps)
        # So wide a blur comes close to counting points, which are far less noisy than wins.
        blur = self._spread_at(index)
        made, *others = [
            sum([win_chances(ending, blur)[self._seat] for ending in endings])
            for endings in zip(*rows, strict=True)
        ]
        return [
            trial._replace(pairs=trial.pairs + len(rows), gained=trial.gained + wins - made)
            for trial, wins in zip(trials, others, strict=True)
        ]

    def _prove(self, trial: _Trial, steps: float, rng: Random) -> Mistake | None:
        playouts, seat = self._playouts, self._seat
        choices = playouts.moves[trial.at][1], trial.other
        pairs = self._sitting.take(playouts.after(trial.at, choices, _PROOF_ROUNDS, rng), steps)
        if len(pairs) < (_FEWEST_FORECAST_PAIRS if playouts.forecaster else _FEWEST_PAIRS):
            return None
        blur = _BLUR * min(map(spread_of, zip(*pairs, strict=True)))
        gains = [
            win_chances(other, blur)[seat] - win_chances(made, blur)[seat] for made, other in pairs
        ]
        forecasts = fmean([ending.spread > 0 for pair in pairs for ending in pair])
        cost = fmean(gains)
        error = hypot(stdev(gains) / sqrt(len(gains)), _FORECAST_ERROR * forecasts)
        if cost <= max(_BEYOND_DOUBT * error, _LEAST_COST):
            return None
        # The playouts go on like a weaker player, who may waste what a good move prepared.
        if playouts.is_advised(trial.at, rng):
            return None
        return Mistake(trial.at, *choices, cost, _MARGIN * error)
