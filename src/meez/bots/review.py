"""The review after a game: the chances of winning over time, and the costliest decisions."""

from bisect import bisect_right
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from math import inf
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from meez.bots.mistakes import Mistake, MistakeSearch
from meez.bots.playouts import Playouts, spread_of, win_chances, win_share
from meez.bots.review_notes import Notes, PausedError, Sitting, evenly
from meez.core.game import AnyGame

__all__ = ["Chances", "Draft", "Mistake", "Review", "Reviewer", "review"]

_POINTS = 16
# The chart's share of the effort, and the fewest playouts behind one of its points.
_CHART, _FORECAST_CHART = (0.2, 50), (0.13, 4)
# Players stray from the quick play, so a narrow result is not a sure one. The doubt is this share
# of the opening forecast's spread. With none, 1 in 15 of Taverns' chances over 99% proved wrong.
_DOUBT = 0.25
_DECIDED = 0.005  # so close to a sure win or loss, no decision is worth trying


class Chances(NamedTuple):
    """Each seat's chance of winning after `index` moves, as a spectator could reckon it."""

    index: int  # type: ignore[assignment]
    seats: tuple[float, ...]


class Review(NamedTuple):
    chances: tuple[Chances, ...]
    mistakes: tuple[tuple[Mistake, ...], ...]  # by seat, the costliest first


class Draft(NamedTuple):
    """A review so far. What it holds is final."""

    chances: tuple[Chances, ...]
    mistakes: dict[int, tuple[Mistake, ...]]  # of the seats that are done
    done: float  # from 0 to 1
    notes: Notes


def review(
    game: AnyGame, deal: Any, moves: Sequence[tuple[int, Any]], steps: int | None = None
) -> Review:
    """Review a game, or the start of one. The same game always gets the same review.

    `steps` is the effort, in moves played out. Raises `IllegalMoveError`.
    """
    draft = Reviewer(game, deal, moves, steps).work({})
    return Review(draft.chances, tuple(draft.mistakes.values()))


class Reviewer:
    """Works on a review a little at a time: first the chart, then one seat after another."""

    def __init__(
        self, game: AnyGame, deal: Any, moves: Sequence[tuple[int, Any]], steps: int | None = None
    ) -> None:
        self._playouts = playouts = Playouts(game, deal, moves)
        self._steps = playouts.analyst.playout_steps if steps is None else steps
        self._seats = range(game.players)
        self._outcome = game.outcome(playouts.states[-1])
        forecaster = playouts.forecaster
        share, self._fewest = _FORECAST_CHART if forecaster else _CHART
        self._doubt = _DOUBT * forecaster.forecast(playouts.states[0]).spread if forecaster else 0
        self._chart_steps = self._steps * share
        points = min(_POINTS, int(self._chart_steps / (self._fewest * playouts.usual_steps)))
        self._indices = evenly(range(len(moves) + (self._outcome is None)), points)
        self._decisions: list[list[int]] = [[] for _ in self._seats]
        for index, (seat, _) in enumerate(moves):
            if len(game.legal_moves(playouts.states[index], seat)) > 1:
                self._decisions[seat].append(index)

    def work(self, notes: Notes, first: Sequence[int] = (), share: float = inf) -> Draft:
        """Go on from a draft's notes, for about this share of the effort, with these seats first.

        Neither the order nor the pauses change the review.
        """
        sitting = Sitting(self._playouts, notes, share * max(1, self._steps))
        chances: list[Chances] = []
        spreads: list[float] = []
        mistakes = {}
        with suppress(PausedError):
            for index in self._indices:
                steps = self._chart_steps / len(self._indices)
                work = partial(self._point, sitting, index, steps)
                point, spread = sitting.task(f"point {index}", steps, work)
                chances.append(point)
                spreads.append(spread)
            if self._outcome:
                shares = tuple([win_share(self._outcome, seat) for seat in self._seats])
                chances.append(Chances(len(self._playouts.moves), shares))
            decisions = [self._open_decisions(seat, chances) for seat in self._seats]
            usual = fmean(map(len, decisions)) or 1
            for seat in sorted(self._seats, key=[*first, *self._seats].index):
                # Half of the effort is shared out evenly, and half by the decisions to be tried.
                steps = (self._steps - self._chart_steps) / len(self._seats)
                steps *= (1 + len(decisions[seat]) / usual) / 2
                search = MistakeSearch(sitting, seat, partial(self._spread_at, spreads))
                passed = sitting.passed
                with suppress(PausedError):  # a later seat may be in the notes already
                    mistakes[seat] = search.among(decisions[seat], steps)
                    sitting.passed = passed + steps  # even if it had no use for them all
        whole = len(mistakes) == len(self._seats)
        done = 1 if whole else min(0.99, sitting.passed / max(1, self._steps))
        return Draft(tuple(chances), mistakes, done, sitting.notes)

    def _point(
        self, sitting: Sitting, index: int, steps: float, rng: Random
    ) -> tuple[Chances, float]:
        endings = sitting.take(self._playouts.from_the_outside(index, rng), steps, self._fewest)
        shares = map(fmean, zip(*[win_chances(one, self._doubt) for one in endings], strict=True))
        return Chances(index, tuple(shares)), spread_of(endings)

    def _open_decisions(self, seat: int, chances: Sequence[Chances]) -> list[int]:
        def is_open(index: int) -> bool:
            after = bisect_right(self._indices, index)
            around = [point.seats[seat] for point in chances[after - 1 : after + 1]]
            return not after or (max(around) > _DECIDED and min(around) < 1 - _DECIDED)

        return list(filter(is_open, self._decisions[seat]))

    def _spread_at(self, spreads: Sequence[float], index: int) -> float:
        return spreads[bisect_right(self._indices, index) - 1] if spreads else 1
