"""A merchant's offers, answers and bounties.

An offer is chosen for the claim, as if the suitcase were unknown, so it tells nothing of what is
inside. Only whether it accepts a demand depends on that.
"""

from random import Random
from typing import NamedTuple

from meez.games.sheriff_box.bots.hard.merchant_model import Suspect
from meez.games.sheriff_box.bots.hard.reading import Reading
from meez.games.sheriff_box.bots.hard.sheriff_model import Gatekeeper
from meez.games.sheriff_box.bots.hard.visits import Visit
from meez.games.sheriff_box.bots.spot import NO_BRIBE
from meez.games.sheriff_box.bots.stakes import price, suspicion
from meez.games.sheriff_box.moves import Accept, Bounty, Move, Offer
from meez.games.sheriff_box.scoring import penalty
from meez.games.sheriff_box.state import Terms
from meez.games.sheriff_common.odds import sigmoid

_WHIM = 0.17  # in cards' values
_BRIBES = (0.2, 0.5, 0.9, 1.5, 2.5)  # likewise
_BOUNTIES = (0.2, 0.6)
_SHAME = 0.1  # of a promise that may well be empty
_TEMPTATION = 5.0  # how much a lax sheriff raises the log-odds of its own lie


class Approach(NamedTuple):
    """An offer, and what would come of it."""

    terms: Terms
    risk: float  # of an inspection
    cost: float  # on the table, if the suitcase passes
    gain: float  # for a suitcase of this claim, true or not


class Bargainer:
    def __init__(self, reading: Reading) -> None:
        self.reading, self._spot, self._usual = reading, reading.spot, reading.usual
        self.sheriff = Gatekeeper(reading)
        # A coin that I pay the sheriff is also their gain.
        self.coin = 1 + reading.rivalry[reading.spot.view.sheriff]

    def approaches(
        self, visit: Visit, offers: list[Terms], refused: bool = False
    ) -> list[Approach]:
        rules, usual, sheriff = self._spot.rules, self._usual, self.sheriff
        doubt = sheriff.suspicion(visit)
        risks = [
            sheriff.inspects(doubt, sheriff.appeal(visit, terms), visit.bounties, refused)
            for terms in offers
        ]
        lie = sigmoid(
            suspicion(rules, visit.good, visit.size, 0, 0) + _TEMPTATION * (0.4 - min(risks[:3]))
        )
        false = max(1.0, 0.45 * visit.size)
        inspected = (1 - lie) * self.coin * visit.size * rules.goods[visit.good].penalty
        inspected -= lie * false * (usual.false_value + self.coin * usual.false_penalty)
        costs = [self._cost(terms, lie) for terms in offers]
        return [
            Approach(terms, risk, cost, risk * inspected - (1 - risk) * cost)
            for terms, risk, cost in zip(offers, risks, costs, strict=True)
        ]

    def coin_offers(self) -> list[Terms]:
        spot, unit = self._spot, self._usual.unit
        amounts = dict.fromkeys([spot.coins(spot.seat, share * unit) for share in (0, *_BRIBES)])
        return [Terms(coins, None) for coins in amounts]

    def offer(self, rng: Random) -> Offer:
        spot, offers = self._spot, self.coin_offers()
        if spot.rules.contraband:
            offers.append(Terms(0, rng.choice(spot.rules.contraband)))
        if stall := spot.me.stall:
            offers.append(Terms(0, min(dict.fromkeys(stall), key=self._parting)))
        return Offer(*self._best(self.approaches(self.reading.visit(spot.seat), offers), rng).terms)

    def answer(self, demand: Terms, rng: Random) -> Move:
        spot, reading = self._spot, self.reading
        offers = [terms for terms in self.coin_offers() if terms.coins < demand.coins] or [NO_BRIBE]
        counter = self._best(self.approaches(reading.visit(spot.seat), offers, refused=True), rng)
        false = spot.false_cards
        inspected = self.coin * penalty(spot.rules, spot.suitcase)
        if false:
            inspected = -reading.worth.cards(spot.seat, false)
            inspected -= self.coin * penalty(spot.rules, false)
        refusing = counter.risk * reading.utility(inspected)
        refusing += (1 - counter.risk) * reading.utility(-counter.cost)
        asked = self.coin * price(spot, reading.worth, demand)
        if demand.card and spot.can_give(demand.card):
            asked = self.coin * demand.coins + self._parting(demand.card)
        return Accept() if reading.utility(-asked) >= refusing else Offer(*counter.terms)

    def bounty(self, rng: Random) -> Bounty | None:
        """On the rival who most threatens it, if that tips the sheriff into catching a lie."""
        spot, reading, usual = self._spot, self.reading, self._usual
        rival = max(spot.waiting(), key=reading.rivalry.__getitem__)
        suspect = Suspect(reading, rival)
        threat = reading.rivalry[rival]
        moved = threat - reading.rivalry[spot.view.sheriff]  # a coin from the rival to the sheriff
        false = sum([case.false * case.chance for case in suspect.cases])
        harm = false * (threat * usual.false_value + moved * usual.false_penalty)
        harm -= (1 - suspect.lie) * moved * penalty(spot.rules, spot.claim(rival))
        doubt = self.sheriff.suspicion(suspect.visit)

        def gain(coins: int) -> float:
            return self.sheriff.inspects(doubt, 0, coins) * (harm - self.coin * coins)

        coins = max([spot.coins(spot.seat, share * usual.unit) for share in _BOUNTIES], key=gain)
        worth_it = harm > 0 and gain(coins) - gain(0) > rng.gauss(0, _WHIM * usual.unit / 2)
        return Bounty(rival, coins) if worth_it else None

    def _best(self, approaches: list[Approach], rng: Random) -> Approach:
        whim = _WHIM * self._usual.unit
        return max(approaches, key=lambda own: own.gain + rng.gauss(0, whim))

    def _cost(self, terms: Terms, lie: float) -> float:
        spot, cost = self._spot, self.coin * terms.coins
        if terms.card is None:
            return cost
        if terms.card in spot.me.stall + (spot.me.contraband or ()):
            return cost + self._parting(terms.card)
        packed = lie * min(1.0, 2 / len(spot.rules.contraband))
        return cost + packed * self._parting(terms.card) + _SHAME * self._usual.unit

    def _parting(self, card: str) -> float:
        """What it costs on the table to give the sheriff this card."""
        worth, spot = self.reading.worth, self._spot
        theirs = worth.cards(spot.view.sheriff, (card,))
        return worth.cards(spot.seat, (card,)) + (self.coin - 1) * theirs
