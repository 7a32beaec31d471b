"""The weakest bot: it plays on hunches, and remembers only a last lie and an empty promise."""

from random import Random

from meez.games.sheriff_box.bots.packing import best_contraband, copies, keep, pack
from meez.games.sheriff_box.bots.reputation import reputation
from meez.games.sheriff_box.bots.spot import BoxBot, Spot
from meez.games.sheriff_box.bots.worth import typical
from meez.games.sheriff_box.moves import Accept, Demand, Exchange, Inspect, Move, Offer, Pass
from meez.games.sheriff_box.scoring import penalty, worth
from meez.games.sheriff_box.state import Terms
from meez.games.sheriff_common.suitcase import Load

_TRADES_ALL = 0.5  # else it clings to a card or two that it has no plan for
_SMUGGLES = 0.5
_BRIBES, _BAITS, _PROMISES = 0.7, 0.15, 0.15
_DEMANDS = 0.2
_INSPECTS, _INSPECTS_A_LIAR = 0.45, 0.75


class EasyBot(BoxBot):
    def exchange(self, spot: Spot, rng: Random) -> Exchange:
        rules, hand = self.rules, spot.hand
        kept = copies(rules, hand, self._favourite(spot)) + best_contraband(rules, hand)
        spare = keep(rules, hand, kept).cards
        return Exchange(spare if rng.random() < _TRADES_ALL else spare[rng.randint(1, 2) :])

    def load(self, spot: Spot, rng: Random) -> Load:
        hidden = rng.randint(1, 2) if rng.random() < _SMUGGLES else 0
        return pack(self.rules, spot.hand, self._favourite(spot), hidden)

    def offer(self, spot: Spot, rng: Random) -> Offer:
        if rng.random() >= (_BRIBES if spot.false_cards else _BAITS):
            return Offer()
        if rng.random() < _PROMISES:
            return Offer(0, rng.choice(spot.false_cards + self.rules.contraband[:1] or (None,)))
        return Offer(spot.coins(spot.seat, typical(self.rules).unit * rng.uniform(0.4, 1.6)))

    def answer(self, spot: Spot, demand: Terms, rng: Random) -> Move:
        false, offer = spot.false_cards, spot.offer(spot.seat)
        fear = worth(self.rules, false) + penalty(self.rules, false)
        asked = demand.coins + worth(self.rules, (demand.card,) if demand.card else ())
        if asked <= max(fear * rng.uniform(0.4, 1.1), offer.coins):
            return Accept()
        coins = (offer.coins + demand.coins) / 2 if false else offer.coins
        return Offer(spot.coins(spot.seat, min(coins, max(fear / 2, offer.coins))), offer.card)

    def judge(self, spot: Spot, merchant: int, rng: Random) -> Move:
        unit, offer = typical(self.rules).unit, spot.offer(merchant)
        more = spot.coins(merchant, offer.coins + unit * rng.uniform(0.5, 1.5))
        opening = spot.may_demand(merchant) and not spot.trip(merchant).demands
        if opening and more > offer.coins and rng.random() < _DEMANDS:
            return Demand(merchant, more)
        known, bribe = reputation(spot.events, merchant), offer.coins
        if offer.card and not known.empty_promises:
            bribe += self.rules.goods[offer.card].value
        bribe = max(0, bribe - sum([coins for _, coins in spot.bounties(merchant)]))
        urge = (_INSPECTS_A_LIAR if known.lied_last else _INSPECTS) * unit / (unit + bribe / 2)
        return Inspect(merchant) if rng.random() < urge else Pass(merchant)

    def _favourite(self, spot: Spot) -> str:
        """The good that it holds most of, or among equals the one that it has been collecting."""
        hand, stall = spot.hand, spot.me.stall
        return max(self.rules.legal, key=lambda good: (hand.count(good), stall.count(good)))
