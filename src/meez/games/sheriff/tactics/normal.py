"""A regular: it knows what is at stake, and keeps a tally of who lies and who inspects."""

from collections.abc import Sequence
from random import Random

from meez.games.sheriff.cards import Cards
from meez.games.sheriff.events import Event
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Declare, Inspect, Load, Move, Pass
from meez.games.sheriff.tactics.history import History
from meez.games.sheriff.tactics.packing import pack, sell_all
from meez.games.sheriff.tactics.stakes import bag_worth, logit, sigmoid, stakes_of, turns_left
from meez.games.sheriff.tactics.stories import likely_story
from meez.games.sheriff.view import View

_SUSPICION_PER_CARD = 0.8  # in log odds, for each card past a usual honest suitcase
_SUSPICION_PER_REPEAT = 0.8  # and for each card of its commonest good past a usual number
_CARDS_IN_A_LIE = 1.5
_LOOKS_AHEAD = 2  # turns in which a freed place in the hand brings a fresh card
_WHIM = 0.4  # of a typical card's worth: how far its judgement wanders, which keeps it unreadable
_BRIBES_WHEN_LYING = 0.4
_BRIBES_AS_BAIT = 0.15


class Normal:
    def __init__(self, game: Sheriff) -> None:
        self._rules = game.rules
        self._stakes = stakes_of(game.rules)
        self._copies = {kind: good.copies for kind, good in game.rules.goods.items()}
        legal = [self._copies[kind] for kind in game.rules.legal]
        self._commonest = max(legal) / max(1, sum(legal))

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        rules, me = self._rules, view.players[view.seat or 0]
        if view.step == "market":
            return sell_all(rules, me.hand or (), me.bag or ())
        if view.suitcase:
            honest = rules.legal.issuperset(view.suitcase)
            offers = rng.random() < (_BRIBES_AS_BAIT if honest else _BRIBES_WHEN_LYING)
            bribe = min(rules.max_bribe, me.coins, rng.randint(1, view.suitcase_size))
            return Declare(likely_story(rules, view.suitcase, self._copies, rng), bribe * offers)
        history = History(rules, events)
        if view.step == "load":
            return self._load(view, me.hand or (), history.inspections[view.sheriff].rate, rng)
        return self._judge(view, history.lies[view.merchant or 0].rate, rng)

    def _load(self, view: View, hand: Cards, risk: float, rng: Random) -> Load:
        rules, stakes = self._rules, self._stakes
        turns = turns_left(rules, view.round, view.sheriff, view.seat or 0)
        can_sell = turns > 0
        fresh_card = min(turns, _LOOKS_AHEAD) * (1 - stakes.contraband_share) * stakes.legal_value

        def worth(load: Load) -> float:
            hidden = [card for card in load.cards if card in rules.contraband]
            passed = sum(bag_worth(rules, card, can_sell) for card in hidden)
            _, inspected = stakes.shipment(len(load.cards) - len(hidden), len(hidden), can_sell)
            passed += (len(load.cards) - len(hidden)) * stakes.legal_value
            return (1 - risk) * passed + risk * inspected + len(hidden) * fresh_card

        loads = dict.fromkeys(pack(rules, hand, count) for count in range(rules.max_load + 1))
        return max(loads, key=lambda load: worth(load) + rng.gauss(0, _WHIM * stakes.unit))

    def _judge(self, view: View, lie_rate: float, rng: Random) -> Move:
        rules, stakes, size = self._rules, self._stakes, view.suitcase_size
        can_sell = turns_left(rules, view.round, view.sheriff, view.merchant or 0) > 0
        usual = min(rules.max_load, rules.hand_size * (1 - stakes.contraband_share))
        repeats = max(map(view.declared.count, view.declared)) - 1 - (size - 1) * self._commonest
        suspicion = _SUSPICION_PER_CARD * (size - usual) + _SUSPICION_PER_REPEAT * repeats
        lie = sigmoid(logit(lie_rate) + suspicion)
        gain = lie * min(size, _CARDS_IN_A_LIE) * stakes.inspection(0, 1, can_sell)
        gain += (1 - lie) * stakes.inspection(size, 0, can_sell)
        gain -= view.bribe / rules.coins_per_point
        return Inspect() if gain > rng.gauss(0, _WHIM * stakes.unit) else Pass()
