"""The learned reply, as an ordinary bot."""

from collections.abc import Sequence
from random import Random

import numpy as np

from benchmarks.best_reply.figures import Figures
from benchmarks.best_reply.lookahead import as_merchant, as_sheriff, best_plan, moves_of, open_to
from benchmarks.best_reply.models import Models
from benchmarks.best_reply.position import read_position
from meez.games.sheriff import Sheriff
from meez.games.sheriff.bots.packing import sell_all
from meez.games.sheriff.events import Event
from meez.games.sheriff.moves import Inspect, Move, Pass
from meez.games.sheriff.view import View


class Reply:
    """It takes the choice with the best chance to win. Only selling is fixed: it sells all."""

    def __init__(self, game: Sheriff, models: Models) -> None:
        self._figures, self._models = Figures(game.rules), models

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        figures, me = self._figures, view.players[view.seat or 0]
        if view.step == "market":
            return sell_all(figures.rules, me.hand or (), me.bag or ())
        at = read_position(figures, view, events)
        if view.step == "judge":
            choices = as_sheriff(figures, self._models, at, view.declared, view.bribe)
            return Inspect() if choices.chances.argmax() else Pass()
        chances = as_merchant(figures, self._models, at).chances
        if view.suitcase:
            possible, _ = open_to(figures, at)
            chances[possible.stories[:, 0] != possible.loads.index(view.suitcase)] = -np.inf
        load, declare = moves_of(figures, at, best_plan(chances))
        return declare if view.suitcase else load
