"""The search: which way each leaning pays, then how far to go, then a verdict on fresh deals."""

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

_STEPS = 0.4, 0.8, 1.3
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

    def slopes(self, games: int) -> dict[str, Estimate]:
        """What each leaning adds to the lead.

        Every seat leans at random in all ways at once, and the seat opposite leans the other way.
        So one game measures every leaning, around the bot's own play.
        """
        names, pairs = self._family.LEANINGS, self._game.players // 2
        rng, signs, gains = Random(f"{self._seed}/leanings"), [], []
        for number in range(games):
            drawn = np.array([[rng.choice((-1, 1)) for _ in names] for _ in range(pairs)])
            leanings = [dict(zip(names, row, strict=True)) for row in [*drawn, *-drawn]]
            outcome = self._play([self._leaning(own) for own in leanings], "slopes", number)
            signs += [*drawn]
            gains += [(_lead(outcome, at) - _lead(outcome, at + pairs)) / 2 for at in range(pairs)]
        products = np.array(signs) * np.array(gains)[:, None]
        return {name: Estimate.of(products[:, at].tolist()) for at, name in enumerate(names)}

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


def candidates(slopes: dict[str, Estimate], habits: Sequence[str]) -> list[Leanings]:
    """Steps of several lengths up the slopes, the clearest leaning alone, and each habit."""
    # From -1 to 1. A slope that may well be chance counts for little.
    pulls = {
        name: mean**3 / (abs(mean) ** 3 + margin**3) if mean else 0.0
        for name, (mean, margin) in slopes.items()
    }
    steps = [{name: round(size * pull, 1) for name, pull in pulls.items()} for size in _STEPS]
    clearest = max(pulls, key=lambda name: abs(pulls[name]))
    steps.append({clearest: round(pulls[clearest], 1)})
    steps += [{**steps[0], habit: 1} for habit in habits]
    return [{name: lean for name, lean in step.items() if lean} for step in steps]


def _lead(outcome: Outcome, seat: int) -> float:
    """From -1 to 1: a win or a loss, of which a narrow one counts only in part."""
    best_rival = max(score for at, score in enumerate(outcome.scores) if at != seat)
    return tanh((outcome.scores[seat] - best_rival + win_share(outcome, seat) - 0.5) / 2)
