"""The review after a game: the chances of winning over time, and the costliest decisions.

Every figure comes from playouts. Other moves are tried against the one made, in pairs that share
their luck, and sifted by points, which are far less noisy than wins. The most promising are then
tried afresh, since the best of many noisy figures is always too good, and only those that win
more often beyond doubt are reported.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt, tanh
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple, TypeVar

from meez.bots.playouts import Knowledge, play_out, win_share
from meez.core.game import AnyGame, Outcome
from meez.games.registry import installed

T = TypeVar("T")

_MISTAKES = 3
_POINTS = 16
_GUESS_STEPS = 30  # making a guess costs about as much as this many moves
_MOST_PLAYOUTS = 1000
_FEWEST_PLAYOUTS = 50  # behind any figure that is shown
_SCEPTICISM = 4  # pairs: a gain seen in few of them is likely luck, and is shrunk to match
# Shares of the effort. After each sifting, so many trials of each seat go on.
_CHANCES_SHARE = 0.2
_SIFTINGS = ((0.18, 14), (0.1, 6), (0.07, _MISTAKES))
_PROOF_SHARE = 0.45
_MARGIN = 1.96  # standard errors, for 95%
_BEYOND_DOUBT = 2.2  # more than the margin, since a review puts a dozen trials to the proof
_LEAST_COST = 0.01
_BLUR = 0.5  # of the spread of the leads: more would quiet the noise, but shrink the costs


class Chances(NamedTuple):
    """Each seat's chance of winning after `index` moves, as a spectator could reckon it."""

    index: int  # type: ignore[assignment]
    seats: tuple[float, ...]


class Mistake(NamedTuple):
    """After `index` moves, `better` would have won more often than `move`, by cost ± margin."""

    index: int  # type: ignore[assignment]
    move: Any
    better: Any
    cost: float
    margin: float


class Review(NamedTuple):
    chances: tuple[Chances, ...]
    mistakes: tuple[tuple[Mistake, ...], ...]  # by seat, the costliest first


@dataclass
class _Trial:
    seat: int
    known: Knowledge
    move: Any
    other: Any
    stake: float  # roughly, what a point did for the seat's chance at that time
    pairs: int = 0
    gained: float = 0.0

    @property
    def promise(self) -> float:
        return self.stake * self.gained / (self.pairs + _SCEPTICISM)


def review(
    game: AnyGame, deal: Any, moves: Sequence[tuple[int, Any]], steps: int | None = None
) -> Review:
    """Review a game, or the start of one. The same game always gets the same review.

    `steps` is the effort, in moves played out. Raises `IllegalMoveError`.
    """
    reviewer = _Reviewer(game, deal, moves)
    steps = reviewer.analyst.playout_steps if steps is None else steps
    chances = reviewer.chances(steps * _CHANCES_SHARE)
    trials = reviewer.trials(steps * _SIFTINGS[0][0], chances)
    for share, survivors in _SIFTINGS:
        trials = reviewer.sift(trials, steps * share, survivors)
    return Review(chances, reviewer.prove(trials, steps * _PROOF_SHARE))


class _Reviewer:
    def __init__(self, game: AnyGame, deal: Any, moves: Sequence[tuple[int, Any]]) -> None:
        self._game, self._moves, self._rng = game, moves, Random(0)
        self.analyst = installed(game.name).analyst.require()(game)
        state, opening = game.begin(deal)
        events = list(opening)
        self._states, self._seen = [state], [len(events)]
        for seat, move in moves:
            state, more = game.apply(state, seat, move)
            events += more
            self._states.append(state)
            self._seen.append(len(events))
        self._logs = {
            seat: [game.seen(event, seat) for event in events]
            for seat in (None, *range(game.players))
        }
        # A playout may well be longer than the game was. This only shares out the effort.
        self._length = max(
            play_out(game, self.analyst, self._states[0], 0)[1],
            len(moves) + play_out(game, self.analyst, state, 0)[1],
        )

    def chances(self, steps: float) -> tuple[Chances, ...]:
        seats, last = range(self._game.players), len(self._moves)
        outcome = self._game.outcome(self._states[last])
        affordable = int(steps / (_FEWEST_PLAYOUTS * self._cost(last // 2, 1)))
        indices = _spread(range(last + (outcome is None)), min(_POINTS, affordable))
        playouts = max(_FEWEST_PLAYOUTS, self._afford(steps, indices, 1))
        points = []
        for index in indices:
            guesses = self._guesses(self._knowledge(index, None), playouts)
            outcomes = [play_out(self._game, self.analyst, *guess)[0] for guess in guesses]
            shares = [fmean([win_share(own, seat) for own in outcomes]) for seat in seats]
            points.append(Chances(index, tuple(shares)))
        if outcome:
            points.append(Chances(last, tuple([win_share(outcome, seat) for seat in seats])))
        return tuple(points)

    def trials(self, steps: float, chances: Sequence[Chances]) -> list[_Trial]:
        """Every decision's alternatives; in a very long game, those of evenly spread decisions."""
        last = len(self._moves)
        affordable = int(steps / self._cost(last // 2, 2))
        found = []
        for index in _spread(range(last), affordable):
            seat, move = self._moves[index]
            legal = self._game.legal_moves(self._states[index], seat)
            if len(legal) > 1:
                known = self._knowledge(index, seat)
                others = self.analyst.alternatives(known.view, known.events, legal, self._rng)
                chance = next((own.seats[seat] for own in chances[::-1] if own.index <= index), 0.5)
                stake = (chance * (1 - chance) + 0.002) / sqrt(1.1 - index / self._length)
                found += [_Trial(seat, known, move, own, stake) for own in others if own != move]
        return _spread(found, affordable)

    def sift(self, trials: list[_Trial], steps: float, survivors: int) -> list[_Trial]:
        """Trials get equal effort, so late decisions, with their short playouts, get more pairs."""
        for trial in trials:
            pairs = max(1, self._afford(steps / len(trials), [trial.known.index], 2))
            trial.pairs += pairs
            trial.gained += sum(
                _over_the_field(other, trial.seat) - _over_the_field(made, trial.seat)
                for made, other in self._pairs(trial, pairs)
            )
        best_first = sorted(trials, key=lambda trial: -trial.promise)
        return [
            trial
            for seat in range(self._game.players)
            for trial in [own for own in best_first if own.seat == seat][:survivors]
        ]

    def prove(self, trials: list[_Trial], steps: float) -> tuple[tuple[Mistake, ...], ...]:
        best_of_each: dict[int, _Trial] = {}
        for trial in trials:
            if trial.gained > 0:
                best_of_each.setdefault(trial.known.index, trial)
        found: list[list[Mistake]] = [[] for _ in range(self._game.players)]
        for index, trial in best_of_each.items():
            pairs = self._afford(steps / len(best_of_each), [index], 2)
            if pairs < _FEWEST_PLAYOUTS:
                continue
            gains = _wins_gained(list(self._pairs(trial, pairs)), trial.seat)
            cost, error = fmean(gains), stdev(gains) / sqrt(pairs)
            if cost > max(_BEYOND_DOUBT * error, _LEAST_COST):
                mistake = Mistake(index, trial.move, trial.other, cost, _MARGIN * error)
                found[trial.seat].append(mistake)
        return tuple(tuple(sorted(own, key=lambda m: -m.cost)[:_MISTAKES]) for own in found)

    def _pairs(self, trial: _Trial, count: int) -> Iterator[list[Outcome]]:
        game = self._game
        for state, seed in self._guesses(trial.known, count):
            yield [
                play_out(game, self.analyst, game.apply(state, trial.seat, move)[0], seed)[0]
                for move in (trial.move, trial.other)
            ]

    def _guesses(self, known: Knowledge, count: int) -> Iterator[tuple[Any, int]]:
        events = known.events
        for _ in range(count):
            yield self.analyst.guess(known.view, events, self._rng), self._rng.getrandbits(32)

    def _knowledge(self, index: int, seat: int | None) -> Knowledge:
        view = self._game.view(self._states[index], seat)
        return Knowledge(index, view, self._logs[seat], self._seen[index])

    def _cost(self, index: int, playouts: int) -> int:
        # A guess walks the events, so it grows with the game.
        return _GUESS_STEPS + index // 4 + playouts * (self._length - index)

    def _afford(self, steps: float, indices: Sequence[int], playouts: int) -> int:
        each = sum(self._cost(index, playouts) for index in indices)
        return min(_MOST_PLAYOUTS, int(steps / max(1, each)))


def _over_the_field(outcome: Outcome, seat: int) -> float:
    return outcome.scores[seat] - fmean(outcome.scores)


def _wins_gained(pairs: list[list[Outcome]], seat: int) -> list[float]:
    """What the second of each pair won over the first.

    Where scores are still open, a narrow win or loss counts as part of one, which is less noisy.
    """
    leads = [(_lead(made, seat), _lead(other, seat)) for made, other in pairs]
    blur = _BLUR * min(map(stdev, zip(*leads, strict=True))) + 1e-9
    return [(tanh(other / blur) - tanh(made / blur)) / 2 for made, other in leads]


def _lead(outcome: Outcome, seat: int) -> float:
    """Points over the best rival. The tie-break makes half a point either way."""
    scores = outcome.scores
    return scores[seat] - max(scores[:seat] + scores[seat + 1 :]) + win_share(outcome, seat) - 0.5


def _spread(items: Sequence[T], most: int) -> list[T]:
    """Up to `most` items, evenly spaced from the first."""
    count = min(most, len(items))
    return [items[at * len(items) // count] for at in range(count)]
