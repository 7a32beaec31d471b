"""The weakest bot: it plays on hunches, and remembers only each merchant's last suitcase."""

from collections.abc import Sequence
from random import Random

from meez.games.sheriff.bots.history import lies_by
from meez.games.sheriff.bots.packing import pack, sell_all, simple_declaration
from meez.games.sheriff.events import Event
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Inspect, Move, Pass
from meez.games.sheriff.view import View

_SMUGGLES = 0.5
_BRIBES = 0.4
_INSPECTS = 0.4
_INSPECTS_A_LIAR = 0.8


class EasyBot:
    def __init__(self, game: Sheriff) -> None:
        self._rules = game.rules

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        rules, me = self._rules, view.players[view.seat or 0]
        if view.step == "judge":
            urge = _INSPECTS_A_LIAR if lies_by(view.merchant or 0, events).last else _INSPECTS
            temptation = view.bribe / (view.bribe + 2 * rules.liar_fine + 1)
            return Inspect() if rng.random() < urge * (1 - temptation) else Pass()
        if view.suitcase:
            nervous = not rules.legal.issuperset(view.suitcase) and rng.random() < _BRIBES
            bribe = min(rules.max_bribe, me.coins, view.suitcase_size) if nervous else 0
            return simple_declaration(rules, view.suitcase, bribe)
        if view.step == "market":
            return sell_all(rules, me.hand or (), me.bag or ())
        return pack(rules, me.hand or (), rng.randint(1, 2) if rng.random() < _SMUGGLES else 0)
