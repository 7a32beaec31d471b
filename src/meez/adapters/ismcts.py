"""OpenSpiel's IS-MCTS as a Meez bot: `--bots meez.adapters.ismcts:ISMCTSBot`."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from time import process_time
from typing import Any

import numpy as np
from open_spiel.python.algorithms import ismcts  # type: ignore[import-untyped]

from meez.adapters.actions import Draft, win_shares
from meez.adapters.openspiel import SpielState, load_game
from meez.adapters.spiel_position import SpielPosition
from meez.core.game import AnyGame

__all__ = ["ISMCTSBot"]

_EXPLORATION = 0.7  # the usual constant for rewards from 0 to 1
_FEWEST_SIMULATIONS = 3


class ISMCTSBot:
    """Its budget for a decision is `simulations`, or else about `seconds` of CPU time.

    A move takes a search for each of its actions, and they share the budget.
    """

    def __init__(self, game: AnyGame, simulations: int = 100, seconds: float | None = None) -> None:
        self._game, self._spiel = game, load_game(game)
        self._simulations, self._seconds = simulations, seconds
        self._seconds_each = 0.005  # a first guess, corrected by each search

    def decide(self, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> Any:
        if len(moves) == 1:
            return moves[0]
        began, simulated = process_time(), 0
        position = SpielPosition.imagined(self._game, self._spiel.spaces, view, events, rng)
        while True:
            draft = position.draft
            if len(draft.candidates) == 1:
                return draft.candidates[0][1]
            action, *others = draft.legal_actions
            if others:
                left: float = self._simulations - simulated
                if self._seconds is not None:
                    left = (self._seconds - (process_time() - began)) / self._seconds_each
                simulations = max(_FEWEST_SIMULATIONS, int(left / _searches_left(draft)))
                action = self._search(position, simulations, rng)
                simulated += simulations
            if (move := draft.then(action).move) is not None:
                return move
            position = position.after(action)

    def _search(self, position: SpielPosition, simulations: int, rng: Random) -> int:
        began = process_time()
        generator = np.random.RandomState(rng.getrandbits(32))
        bot = ismcts.ISMCTSBot(
            self._spiel, _Rollouts(rng), _EXPLORATION, simulations, random_state=generator
        )
        bot.set_resampler(lambda state, seat: state.resample_from_infostate(seat, rng.random))
        action = int(bot.step(SpielState(self._spiel, position)))
        self._seconds_each = max(1e-5, (process_time() - began) / simulations)
        return action


def _searches_left(draft: Draft) -> float:
    """About how many. A move's last action needs none, unless other moves differ only in it."""
    spellings = [actions for actions, _ in draft.candidates]
    forced = len({actions[:-1] for actions in spellings}) / len(spellings)
    return max(1, fmean(map(len, spellings)) - forced - len(draft.chosen))


class _Rollouts:
    """As OpenSpiel's `RandomRolloutEvaluator`, but in whole moves, which is many times as fast."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng

    def prior(self, state: SpielState) -> list[tuple[int, float]]:
        actions = state.legal_actions()
        return [(action, 1 / len(actions)) for action in actions]

    def evaluate(self, state: SpielState) -> list[float]:
        position, draw = state.position, self._rng.random
        assert position is not None
        assert position.seat is not None
        game = position.game
        _, move = self._rng.choice(position.draft.candidates)
        now, _ = game.apply(position.state, position.seat, move)
        while seats := game.to_move(now):
            moves = game.legal_moves(now, seats[0])
            now, _ = game.apply(now, seats[0], moves[int(draw() * len(moves))])
        outcome = game.outcome(now)
        assert outcome is not None
        return win_shares(outcome)
