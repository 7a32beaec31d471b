"""The strongest bot: the solved game's mix, bent by card counting and each opponent's habits."""

from collections.abc import Sequence
from math import exp
from random import Random

from meez.games.sheriff.bots.declarations import likely_declaration
from meez.games.sheriff.bots.hard.judging import judge
from meez.games.sheriff.bots.hard.shipping import Shipper, SuitcasePlan
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.bots.packing import sell_all
from meez.games.sheriff.bots.stakes import stakes_of
from meez.games.sheriff.events import Event
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Declare, Inspect, Load, Move, Pass
from meez.games.sheriff.view import View

_MIXING = 0.08  # of a typical card's worth: plans this close are all played at times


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
            return Load(self._pick(Shipper(rules, view, history).plans(), rng).cards)
        goods = likely_declaration(rules, view.suitcase, history.unseen(view), rng)
        if not rules.max_bribe:
            return Declare(goods)
        offers = Shipper(rules, view, history).offers(view.suitcase)
        return Declare(goods, self._pick(offers, rng).bribe)

    def _pick(self, plans: list[SuitcasePlan], rng: Random) -> SuitcasePlan:
        best, scale = max(plans).worth, _MIXING * stakes_of(self._rules).unit
        return rng.choices(plans, [exp((plan.worth - best) / scale) for plan in plans])[0]
