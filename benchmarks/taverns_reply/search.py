"""The search: a climb through the leanings, a choice of habits, and a verdict on fresh deals."""

from collections.abc import Sequence
from functools import partial
from math import sqrt, tanh
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

import numpy as np

import meez
from benchmarks.taverns_reply.leanings import FAMILIES, Leanings
from meez.bots import make_bot
from meez.bots.playouts import win_share
from meez.core.game import Outcome
from meez.games.taverns import Taverns

# Small, since a leaning that is ruinous at 1 would drown out all the others.
_NUDGE = 0.35
_FIRST_STEP, _DEALS_TO_HALVE_IT = 0.05, 400
_Z_95 = 1.96


class Estimate(NamedTuple):
    mean: float
    margin: float  # of the 95% interval

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Estimate":
        return cls(fmean(samples), _Z_95 * stdev(samples) / sqrt(len(samples)))


class Search:
    """Each stage has deals of its own."""

    def __init__(self, game: Taverns, bot: str, seed: int) -> None:
        self._game, self._bot, self._seed = game, make_bot(bot, game), seed
        self._family = FAMILIES[bot]
        self._leaning = partial(self._family, game, self._bot)

    def climb(self, games: int) -> Leanings:
        """Simultaneous perturbation: each deal tries every leaning at once.

        Half of the seats are nudged one random way and half the opposite way, then they change
        places, and the leanings move towards the winners. Gives the mean of the later steps.
        """
        names, seats = self._family.LEANINGS, range(self._game.players)
        rng, path = Random(f"{self._seed}/leanings"), [np.zeros(len(names))]
        for number in range(games // 2):
            signs = np.array([rng.choice((-1, 1)) for _ in names])
            bots = {
                side: self._leaning(dict(zip(names, path[-1] + side * _NUDGE * signs, strict=True)))
                for side in (1, -1)
            }
            gains = []
            for first in (1, -1):
                sides = [first * (-1) ** seat for seat in seats]
                outcome = self._play([bots[side] for side in sides], "climb", number)
                gains += [side * _lead(outcome, seat) for seat, side in enumerate(sides)]
            step = _FIRST_STEP / (1 + number / _DEALS_TO_HALVE_IT)
            path.append(path[-1] + step * fmean(gains) * signs)
        top = np.mean(path[len(path) // 2 :], axis=0).round(2).tolist()
        return {name: lean for name, lean in zip(names, top, strict=True) if lean}

    def best_of(self, candidates: Sequence[Leanings], games: int) -> Leanings:
        """Successive halving against the bot itself. All candidates play the same deals."""
        leads = dict.fromkeys(range(len(candidates)), 0.0)
        halvings, dealt = (len(candidates) - 1).bit_length(), 0
        for _ in range(halvings):
            deals = range(dealt, dealt + games // (halvings * len(leads) * self._game.players))
            for at in leads:
                for number in deals:
                    outcomes = self._in_every_seat(candidates[at], "halving", number)
                    leads[at] += sum(_lead(outcome, seat) for seat, outcome in enumerate(outcomes))
            ranked = sorted(leads, key=leads.__getitem__, reverse=True)
            leads, dealt = {at: leads[at] for at in ranked[: (len(ranked) + 1) // 2]}, deals.stop
        return candidates[next(iter(leads))]

    def wins_of_a_deal(self, leanings: Leanings, number: int) -> float:
        """The share of wins against the bot, on a deal that the search has not seen."""
        outcomes = self._in_every_seat(leanings, "verdict", number)
        return fmean(win_share(outcome, seat) for seat, outcome in enumerate(outcomes))

    def _in_every_seat(self, leanings: Leanings, stage: str, number: int) -> list[Outcome]:
        rival, seats = self._leaning(leanings), range(self._game.players)
        return [
            self._play([rival if at == seat else self._bot for at in seats], stage, number)
            for seat in seats
        ]

    def _play(self, bots: Sequence[object], stage: str, number: int) -> Outcome:
        seed = Random(f"{self._seed}/{stage}/{number}").getrandbits(48)
        return self._game.outcome(meez.play(self._game, bots, seed=seed).states[-1])


def candidates(top: Leanings, habits: Sequence[str]) -> list[Leanings]:
    """Where the climb ended, alone and with each habit."""
    return [top, *[{**top, habit: 1} for habit in habits]]


def _lead(outcome: Outcome, seat: int) -> float:
    """From -1 to 1: a win or a loss, of which a narrow one counts only in part."""
    best_rival = max(score for at, score in enumerate(outcome.scores) if at != seat)
    return tanh((outcome.scores[seat] - best_rival + win_share(outcome, seat) - 0.5) / 2)
