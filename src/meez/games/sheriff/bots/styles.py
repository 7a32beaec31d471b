"""Fixed styles, for a designer to hold a rule set against."""

from collections.abc import Sequence
from random import Random

from meez.games.sheriff.bots.packing import pack, sell_all, simple_declaration
from meez.games.sheriff.events import Event
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Inspect, Move, Pass
from meez.games.sheriff.view import View

# How often a style adds contraband, and how often it inspects.
MERCHANTS = {"honest": 0.0, "sly": 0.5, "smuggler": 1.0}
SHERIFFS = {"trusting": 0.0, "wary": 0.5, "strict": 1.0}

_CONTRABAND_ADDED = 2


class StyleBot:
    """Ships every legal card and sells all contraband. It lies and inspects at fixed rates."""

    def __init__(self, game: Sheriff, lies: float, inspects: float) -> None:
        self._rules, self._lies, self._inspects = game.rules, lies, inspects

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        if view.step == "judge":
            return Inspect() if rng.random() < self._inspects else Pass()
        if view.suitcase:
            return simple_declaration(self._rules, view.suitcase)
        me = view.players[view.seat or 0]
        if view.step == "market":
            return sell_all(self._rules, me.hand or (), me.bag or ())
        return pack(self._rules, me.hand or (), _CONTRABAND_ADDED * (rng.random() < self._lies))
