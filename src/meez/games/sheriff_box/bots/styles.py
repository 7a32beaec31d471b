"""Fixed styles, for a designer to hold a rule set against."""

from random import Random
from typing import NamedTuple

from meez.games.sheriff_box.bots.packing import best_contraband, copies, cover, keep, pack
from meez.games.sheriff_box.bots.spot import BoxBot, Spot
from meez.games.sheriff_box.bots.worth import typical
from meez.games.sheriff_box.game import SheriffBox
from meez.games.sheriff_box.moves import Accept, Demand, Exchange, Inspect, Move, Offer, Pass
from meez.games.sheriff_box.state import Terms
from meez.games.sheriff_common.suitcase import Load


class Merchant(NamedTuple):
    lies: float = 0.0  # how often it adds contraband
    contraband: int = 2  # the most that it adds
    bribe: float = 0.0  # in cards' values
    promises: bool = False  # the dearest contraband that it lacks
    accepts: bool = False  # any demand, when it has lied


class Sheriff(NamedTuple):
    inspects: float  # how often
    demands: bool = False  # first, the most coins that the rules allow


MERCHANTS = {
    "honest": Merchant(),
    "sly": Merchant(lies=0.5),
    "smuggler": Merchant(lies=1),
    "briber": Merchant(lies=1, bribe=2.5, accepts=True),
    "baiter": Merchant(bribe=1),
    "promiser": Merchant(lies=1, promises=True),
}
SHERIFFS = {
    "trusting": Sheriff(inspects=0),
    "wary": Sheriff(inspects=0.5),
    "strict": Sheriff(inspects=1),
    "greedy": Sheriff(inspects=1, demands=True),
}


class StyleBot(BoxBot):
    """Ships the good that it holds most of, and takes no notice of what the others do."""

    def __init__(self, game: SheriffBox, merchant: Merchant, sheriff: Sheriff) -> None:
        super().__init__(game)
        self.merchant, self.sheriff = merchant, sheriff

    def exchange(self, spot: Spot, rng: Random) -> Exchange:
        rules, hand = self.rules, spot.hand
        hidden = best_contraband(rules, hand)[: self.merchant.contraband * (self.merchant.lies > 0)]
        return keep(rules, hand, copies(rules, hand, cover(rules, hand)) + hidden)

    def load(self, spot: Spot, rng: Random) -> Load:
        hidden = self.merchant.contraband * (rng.random() < self.merchant.lies)
        return pack(self.rules, spot.hand, cover(self.rules, spot.hand), hidden)

    def offer(self, spot: Spot, rng: Random) -> Offer:
        rules = self.rules
        dearest = best_contraband(rules, rules.contraband) if self.merchant.promises else ()
        card = next((card for card in dearest if not spot.can_give(card)), None)
        return Offer(spot.coins(spot.seat, self.merchant.bribe * typical(rules).unit), card)

    def answer(self, spot: Spot, demand: Terms, rng: Random) -> Move:
        return Accept() if self.merchant.accepts and spot.false_cards else self.offer(spot, rng)

    def judge(self, spot: Spot, merchant: int, rng: Random) -> Move:
        if self.sheriff.demands and spot.may_demand(merchant) and not spot.trip(merchant).demands:
            return Demand(merchant, spot.coins(merchant, self.rules.max_bribe))
        return Inspect(merchant) if rng.random() < self.sheriff.inspects else Pass(merchant)
