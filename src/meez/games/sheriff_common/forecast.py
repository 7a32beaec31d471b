"""The final scores, reckoned from the start of a round, for a review.

What is still to come depends on every figure of the rules, so it is measured in sample games.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean
from typing import Generic

from meez.core.bot import Forecast, Forecaster
from meez.core.game import AnyGame, State
from meez.core.quick_play import play_on

_SAMPLE_STEPS, _FEWEST_GAMES = 7000, 8

# A sample game: its states as each round begins and at its end, each with the seats' leads.
Sample = list[tuple[State, list[float]]]


class SampledForecast(ABC, Generic[State]):
    def __init__(
        self, game: AnyGame, analyst: Forecaster, rounds: int, least_spread: float
    ) -> None:
        self._players, self._round = game.players, analyst.round
        self.samples = list(self._samples(game, analyst, rounds))
        # By round, from 0: what its sheriff gains on a merchant, and the luck still to come.
        self._office = [
            fmean([self._office_gain(own, at) for own in self.samples]) for at in range(rounds)
        ]
        self._spreads = [max(self._spread(at), least_spread) for at in range(rounds)]

    @abstractmethod
    def points(self, state: State) -> list[float]:
        """What each seat has, with what it is as good as sure of."""

    @abstractmethod
    def sheriff(self, state: State) -> int: ...

    def of(self, state: State) -> Forecast:
        gains = zip(self._leads(state), self._offices_to_come(state), strict=True)
        return Forecast(
            [lead + gain for lead, gain in gains], self._spreads[self._round(state) - 1]
        )

    def _samples(self, game: AnyGame, analyst: Forecaster, rounds: int) -> Iterator[Sample[State]]:
        rng = Random(0)  # the sample belongs to the rules
        games = steps = 0
        while games < _FEWEST_GAMES or steps < _SAMPLE_STEPS:
            states = list(play_on(game, analyst, game.start(game.deal(rng)), rng.getrandbits(32)))
            games, steps = games + 1, steps + len(states)
            # A round in which no one has a card may pass without a state of its own.
            firsts = [
                next((own for own in states if self._round(own) > at), states[-1])
                for at in range(rounds)
            ]
            yield [(state, self._leads(state)) for state in (*firsts, states[-1])]

    def _leads(self, state: State) -> list[float]:
        scores = self.points(state)
        mean = fmean(scores)
        return [score - mean for score in scores]

    def _office_gain(self, sample: Sample[State], at: int) -> float:
        (state, before), (_, after) = sample[at : at + 2]
        sheriff, players = self.sheriff(state), self._players
        return (after[sheriff] - before[sheriff]) * players / (players - 1)

    def _offices_to_come(self, state: State) -> list[float]:
        players, later = self._players, self._office[self._round(state) - 1 :]
        gains = [
            sum(later[(seat - self.sheriff(state)) % players :: players]) for seat in range(players)
        ]
        return [gain - sum(later) / players for gain in gains]

    def _spread(self, at: int) -> float:
        players, squares = self._players, []
        for sample in self.samples:
            (state, now), (_, final) = sample[at], sample[-1]
            for seat, gain in enumerate(self._offices_to_come(state)):
                squares.append((final[seat] - now[seat] - gain) ** 2)
        return sqrt(fmean(squares) * players / (players - 1))
