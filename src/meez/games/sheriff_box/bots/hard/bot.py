"""`hard`: each decision reads the table afresh, and goes to the part that weighs it."""

from random import Random

from meez.games.sheriff_box.bots.hard.bargaining import Bargainer
from meez.games.sheriff_box.bots.hard.judging import Judgement
from meez.games.sheriff_box.bots.hard.reading import Reading
from meez.games.sheriff_box.bots.hard.shipping import Shipper
from meez.games.sheriff_box.bots.spot import BoxBot, Spot
from meez.games.sheriff_box.moves import Bounty, Exchange, Move, Offer
from meez.games.sheriff_box.state import Terms
from meez.games.sheriff_common.suitcase import Load


class HardBot(BoxBot):
    def exchange(self, spot: Spot, rng: Random) -> Exchange:
        return Shipper(Reading(spot)).exchange(rng)

    def load(self, spot: Spot, rng: Random) -> Load:
        return Load(Shipper(Reading(spot)).load(rng).cards)

    def bounty(self, spot: Spot, rng: Random) -> Bounty | None:
        return Bargainer(Reading(spot)).bounty(rng)

    def offer(self, spot: Spot, rng: Random) -> Offer:
        return Bargainer(Reading(spot)).offer(rng)

    def answer(self, spot: Spot, demand: Terms, rng: Random) -> Move:
        return Bargainer(Reading(spot)).answer(demand, rng)

    def judge(self, spot: Spot, merchant: int, rng: Random) -> Move:
        return Judgement(Reading(spot), merchant).move(rng)
