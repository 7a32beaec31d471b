"""Learning in stages: practise, fit the bot's habits, then value every decision so far anew."""

from collections.abc import Iterator
from statistics import fmean
from typing import NamedTuple

import numpy as np

from benchmarks.best_reply.figures import Array, Figures, floats
from benchmarks.best_reply.inputs import Afterwards
from benchmarks.best_reply.lookahead import as_merchant, as_sheriff
from benchmarks.best_reply.models import Models, fit_contents, fit_verdicts, fit_wins
from benchmarks.best_reply.practice import Practice, PracticeGame
from meez.games.sheriff import Sheriff
from meez.simulation.entrants import BotSource, entrant

_GROWTH = 1.7  # each stage ends with this many times the games of the one before
_FIRST_STAGE = 40  # games, at the least
_FIRST_NOISE, _LAST_NOISE = 1.5, 0.3
_TRACE = 0.7  # the λ of TD(λ)


class Stage(NamedTuple):
    games: int  # so far
    win_share: float  # in this stage's practice, which tries worse choices too
    models: Models


def train(game: Sheriff, bot: BotSource, games: int, seed: int) -> Iterator[Stage]:
    """The last stage holds the reply. Its text seeds give deals that no simulation has."""
    figures, opponent, rng = Figures(game.rules), entrant(game, bot), np.random.default_rng(seed)
    ends = [games]
    while ends[0] > _FIRST_STAGE * _GROWTH:
        ends.insert(0, round(ends[0] / _GROWTH))
    models, played = Models(), list[Practice]()
    for end, noise in zip(ends, np.geomspace(_FIRST_NOISE, _LAST_NOISE, len(ends)), strict=True):
        new = [
            PracticeGame(game, figures, opponent, models, noise, f"practice/{seed}/{number}").play()
            for number in range(len(played), end)
        ]
        played += new
        models = learn(figures, models, played, rng)
        yield Stage(end, fmean(own.win for own in new), models)


def learn(
    figures: Figures, models: Models, played: list[Practice], rng: np.random.Generator
) -> Models:
    if verdicts := [each for own in played for each in own.verdicts]:
        models = models._replace(verdicts=fit_verdicts(*_stacked(verdicts), rng))
    if suitcases := [each for own in played for each in own.suitcases]:
        models = models._replace(contents=fit_contents(figures, *_stacked(suitcases), rng))
    *after, chances = map(
        floats, zip(*[row for own in played for row in _targets(figures, models, own)], strict=True)
    )
    return models._replace(wins=fit_wins(Afterwards(*after), chances, rng))


def _stacked(examples: list[tuple[Array, int]] | list[tuple[Array, bool]]) -> tuple[Array, Array]:
    gates, labels = zip(*examples, strict=True)
    return np.concatenate(gates), np.array(labels)


def _targets(figures: Figures, models: Models, played: Practice) -> Iterator[tuple[Array, ...]]:
    """Each table that a verdict left, with the chance to win from there.

    That is the next decision's best chance, plus some of the surprises that came later. So neither
    a verdict's luck nor a choice made only to try it adds noise.
    """
    target = played.win
    for at, declared, bribe, outcome in reversed(played.decisions):
        if declared:
            choices = as_sheriff(figures, models, at, declared, bribe)
        else:
            choices = as_merchant(figures, models, at)
        yield (*[part[outcome].copy() for part in choices.after], floats(target).clip(0, 1))
        target = choices.chances.max() + _TRACE * (target - choices.chances_after[outcome])
