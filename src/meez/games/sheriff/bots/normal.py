"""The middle bot: it knows what is at stake, and counts who lies and who inspects."""

from collections.abc import Sequence
from random import Random

from meez.games.sheriff.bots.declarations import commonest_share, likely_declaration, longest_run
from meez.games.sheriff.bots.equilibrium import solution
from meez.games.sheriff.bots.history import Frequency, inspections_by, lies_by
from meez.games.sheriff.bots.packing import pack, sell_all
from meez.games.sheriff.bots.stakes import bag_worth, stakes_of
from meez.games.sheriff.events import Event
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Declare, Inspect, Move, Pass
from meez.games.sheriff.view import View
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.odds import logit, sigmoid
from meez.games.sheriff_common.suitcase import Load
from meez.games.sheriff_common.turns import turns_left

_USUAL_LIES = 0.35
_STUBBORNNESS = 3  # suitcases that it takes to shift its opinion halfway
# Log odds of a lie: for each card past a usual honest suitcase, for each card of the commonest
# good past a usual number, and for a merchant who could no longer sell contraband.
_FULL_SUITCASE = 0.8
_SAME_GOODS = 1.5
_NO_MARKET = -1.5
_CARDS_IN_A_LIE = 1.5
_LOOKS_AHEAD = 4  # turns in which a freed place in the hand brings a fresh card
_WHIM = 0.6  # of a typical card's worth: how far its judgement wanders
_BRIBES_WHEN_LYING = 0.4
_BRIBES_AS_BAIT = 0.15


class NormalBot:
    def __init__(self, game: Sheriff) -> None:
        self._rules = game.rules
        self._stakes = stakes_of(game.rules)
        self._copies = {kind: good.copies for kind, good in game.rules.goods.items()}
        self._commonest_share = commonest_share(game.rules)

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        rules, me = self._rules, view.players[view.seat or 0]
        if view.step == "market":
            return sell_all(rules, me.hand or (), me.bag or ())
        if view.suitcase:
            return self.declare(view.suitcase, me.coins, rng)
        merchant = view.merchant or 0
        turns = turns_left(rules, view.round, view.sheriff, merchant)
        if view.step == "load":
            return self.load(me.hand or (), turns, inspections_by(view.sheriff, events), rng)
        return self.judge(view.declared, view.bribe, turns, lies_by(merchant, events), rng)

    def load(self, hand: Cards, turns: int, inspections: Frequency, rng: Random) -> Load:
        rules, stakes = self._rules, self._stakes
        usual_risks = solution(stakes, turns).inspects
        fresh_card = min(turns, _LOOKS_AHEAD) * (1 - stakes.contraband_share) * stakes.legal_value

        def worth(load: Load) -> float:
            size = len(load.cards)
            hidden = [
                bag_worth(rules, card, turns > 0) for card in load.cards if card in rules.contraband
            ]
            legal = size - len(hidden)
            passed = legal * stakes.legal_value + sum(hidden)
            _, inspected = stakes.shipment(legal, len(hidden), turns > 0)
            risk = inspections.share(usual_risks[size], _STUBBORNNESS)
            return passed + risk * (inspected - passed) + len(hidden) * fresh_card

        honest = pack(rules, hand, 0)
        most = min(len(hand), rules.max_load) - len(honest.cards)
        if not most:
            return honest
        lie = max([pack(rules, hand, count + 1) for count in range(most)], key=worth)
        return lie if worth(lie) - worth(honest) > self._whim(rng) else honest

    def declare(self, suitcase: Cards, coins: int, rng: Random) -> Declare:
        rules = self._rules
        honest = rules.legal.issuperset(suitcase)
        goods = suitcase if honest else likely_declaration(rules, suitcase, self._copies, rng)
        if rules.max_bribe and rng.random() < (_BRIBES_AS_BAIT if honest else _BRIBES_WHEN_LYING):
            return Declare(goods, min(rules.max_bribe, coins, rng.randint(1, len(suitcase))))
        return Declare(goods)

    def judge(self, declared: Cards, bribe: int, turns: int, lies: Frequency, rng: Random) -> Move:
        rules, stakes, size = self._rules, self._stakes, len(declared)
        usual_size = min(rules.max_load, rules.hand_size * (1 - stakes.contraband_share))
        usual_repeats = 1 + (size - 1) * self._commonest_share
        lie = sigmoid(
            logit(lies.share(_USUAL_LIES, _STUBBORNNESS))
            + _FULL_SUITCASE * (size - usual_size)
            + _SAME_GOODS * (longest_run(declared) - usual_repeats)
            + _NO_MARKET * (turns == 0)
        )
        gain = lie * min(size, _CARDS_IN_A_LIE) * stakes.inspection(0, 1, turns > 0)
        gain += (1 - lie) * stakes.inspection(size, 0, turns > 0)
        return Inspect() if gain - bribe / rules.coins_per_point > self._whim(rng) else Pass()

    def _whim(self, rng: Random) -> float:
        return rng.gauss(0, _WHIM * self._stakes.unit)
