"""Playing a game on many times from what one seat, or a spectator, knew at some move."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import count
from math import exp
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from meez.core.bot import Coach, Forecast, Forecaster
from meez.core.game import AnyGame, Outcome
from meez.core.quick_play import play_on
from meez.games.registry import installed

# What other work costs, in moves.
_GUESS_STEPS = 30
_SHARED_GUESS_STEPS = 12
_SETUP_STEPS = 3

_MOST_HINTS = 20
_SCALE_OF_A_SPREAD = 0.8  # the logistic curve that is closest to the normal one


class Knowledge(NamedTuple):
    """All that a seat knew after `index` moves. It holds no state, so no secret can count."""

    index: int  # type: ignore[assignment]
    view: Any
    log: Sequence[Any]  # the seat's events of the whole game, shared to save memory
    seen: int

    @property
    def events(self) -> Sequence[Any]:
        return self.log[: self.seen]


class Playouts:
    """The playouts of one game. `spent` counts their effort, in moves."""

    def __init__(self, game: AnyGame, deal: Any, moves: Sequence[tuple[int, Any]]) -> None:
        self.game, self.moves = game, moves
        self.analyst = analyst = installed(game.name).analyst.require()(game)
        self.forecaster = analyst if isinstance(analyst, Forecaster) else None
        self.spent = 0
        state, opening = game.begin(deal)
        events = list(opening)
        self.states, self._seen = [state], [len(events)]
        for seat, move in moves:
            state, more = game.apply(state, seat, move)
            events += more
            self.states.append(state)
            self._seen.append(len(events))
        self._logs = {
            seat: [game.seen(event, seat) for event in events]
            for seat in (None, *range(game.players))
        }
        # The steps of a short playout from the middle of the game, for sharing out the effort.
        next(self.from_the_outside(len(moves) // 2, Random(0)))
        self.usual_steps = self.spent

    def knowledge(self, index: int, seat: int | None) -> Knowledge:
        view = self.game.view(self.states[index], seat)
        return Knowledge(index, view, self._logs[seat], self._seen[index])

    def from_the_outside(self, index: int, rng: Random) -> Iterator[Forecast]:
        """Endings of the game, as a spectator could reckon them."""
        for state in self._guesses(self.knowledge(index, None), rng):
            yield self._ending(state, rng.getrandbits(32), self._round(state) + 1)

    def after(
        self, index: int, choices: Sequence[Any], rounds: int, rng: Random
    ) -> Iterator[list[Forecast]]:
        """An ending for each choice of the seat that moved here, all on the same luck."""
        seat, apply = self.moves[index][0], self.game.apply
        for state in self._guesses(self.knowledge(index, seat), rng):
            seed, stop = rng.getrandbits(32), self._round(state) + rounds
            yield [self._ending(apply(state, seat, move)[0], seed, stop) for move in choices]

    def is_advised(self, index: int, rng: Random) -> bool:
        """Whether a hint gives the move that was made. One that is left to chance is redrawn."""
        if not (coach := self._coach):
            return False
        seat, move = self.moves[index]
        known, legal = self.knowledge(index, seat), self.game.legal_moves(self.states[index], seat)
        for _ in range(_MOST_HINTS):
            before = rng.getstate()
            if coach.hint(known.view, known.events, legal, rng).move == move:
                return True
            if rng.getstate() == before:
                break
        return False

    @cached_property
    def _coach(self) -> Coach | None:
        make = installed(self.game.name).coach.loaded
        return make(self.game) if make else None

    def _guesses(self, known: Knowledge, rng: Random) -> Iterator[Any]:
        view, events = known.view, known.events
        if self.forecaster:
            steps, states = _SHARED_GUESS_STEPS, self.forecaster.guesses(view, events, rng)
            self.spent += _GUESS_STEPS
        else:
            steps = _GUESS_STEPS + known.index // 4  # a guess walks the events
            states = (self.analyst.guess(view, events, rng) for _ in count())
        for state in states:
            self.spent += steps
            yield state

    def _round(self, state: Any) -> int:
        return self.forecaster.round(state) if self.forecaster else 0

    def _ending(self, state: Any, seed: int, stop: int) -> Forecast:
        """The forecast as round `stop` begins, or else the result."""
        self.spent += _SETUP_STEPS
        forecaster, states = self.forecaster, play_on(self.game, self.analyst, state, seed)
        for state in states:
            if forecaster and forecaster.round(state) >= stop and self.game.to_move(state):
                return forecaster.forecast(state)
            self.spent += 1
        outcome = self.game.outcome(state)
        assert outcome is not None
        # The tie-break makes half a point.
        scores = [own + win_share(outcome, seat) / 2 for seat, own in enumerate(outcome.scores)]
        return Forecast(scores, 0)


def win_share(outcome: Outcome, seat: int) -> float:
    return (seat in outcome.winners) / len(outcome.winners)


def win_chances(ending: Forecast, least_spread: float = 0) -> list[float]:
    """With some spread, a narrow win or loss counts as part of one, which is less noisy."""
    scale, best = _SCALE_OF_A_SPREAD * max(ending.spread, least_spread, 1e-6), max(ending.scores)
    weights = [exp((score - best) / scale) for score in ending.scores]
    total = sum(weights)
    return [weight / total for weight in weights]


def spread_of(endings: Sequence[Forecast]) -> float:
    """How far a seat's lead over the field varies among these endings."""
    means = [fmean(ending.scores) for ending in endings]
    variances = []
    for scores in zip(*[ending.scores for ending in endings], strict=True):
        leads = [score - mean for score, mean in zip(scores, means, strict=True)]
        centre = fmean(leads)
        variances.append(fmean([(lead - centre) ** 2 for lead in leads]))
    return float(fmean(variances) ** 0.5)
