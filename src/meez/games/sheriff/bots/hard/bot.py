"""The strongest bot: it plays the solved game, and leaves it as far as a habit has shown."""

from collections.abc import Sequence
from random import Random

from meez.games.sheriff.bots.hard.judging import judge
from meez.games.sheriff.bots.hard.shipping import Shipper, cover_story
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.bots.packing import sell_all
from meez.games.sheriff.events import Event
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Declare, Inspect, Move, Pass
from meez.games.sheriff.view import View
from meez.games.sheriff_common.suitcase import Load


class HardBot:
    def __init__(self, game: Sheriff) -> None:
        self._rules = game.rules

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        rules, me = self._rules, view.players[view.seat or 0]
        if view.step == "market":
            return sell_all(rules, me.hand or (), me.bag or ())
        if view.suitcase and not rules.max_bribe and rules.legal.issuperset(view.suitcase):
            return Declare(view.suitcase)
        history = History(rules, events)
        if view.step == "judge":
            return Inspect() if rng.random() < judge(rules, view, history).inspects else Pass()
        if not view.suitcase:
            return Load(Shipper(rules, view, history).pick(rng).cards)
        goods = cover_story(rules, view, history, rng)
        if not rules.max_bribe:
            return Declare(goods)
        return Declare(goods, Shipper(rules, view, history).pick(rng).bribe)
