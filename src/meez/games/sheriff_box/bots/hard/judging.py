"""The sheriff's choice for one suitcase: to pass it, to inspect it, or to name a price."""

from collections.abc import Iterator
from random import Random

from meez.games.sheriff_box.bots.hard.merchant_model import Suspect
from meez.games.sheriff_box.bots.hard.reading import Reading
from meez.games.sheriff_box.moves import Demand, Inspect, Move, Pass
from meez.games.sheriff_box.scoring import penalty
from meez.games.sheriff_box.state import Terms

_WHIM = 0.15  # in cards' values
_WORTH_ASKING = 0.12  # likewise: a demand that gains less only holds up the table
_WORTH_TRYING = 0.3  # nor does it make one that is less likely to be accepted
_PRICES = (0.3, 0.45, 0.6, 0.8, 1.1, 1.5, 2.2)  # as shares of one false card's stake
_MIXED = 0.85  # some false cards are cheap legal goods
_PROMISES_KEPT = 0.3  # of a card that cannot be seen, by a merchant with no record


class Judgement:
    """Gains are in points on the table: the sheriff's own, less a share of each rival's."""

    def __init__(self, reading: Reading, merchant: int) -> None:
        self._reading, self._spot, self._merchant = reading, reading.spot, merchant
        self._rivalry = reading.rivalry[merchant]
        self.suspect = suspect = Suspect(reading, merchant)
        # By the number of false cards.
        counts = range(suspect.visit.size + 1)
        self._inspected = [self._inspection(false) for false in counts]
        self._passed = self._passes(self._spot.offer(merchant))
        self.inspecting = sum([own.chance * self._inspected[own.false] for own in suspect.cases])
        self.passing = sum([own.chance * self._passed[own.false] for own in suspect.cases])

    def move(self, rng: Random) -> Move:
        unit, merchant = self._reading.usual.unit, self._merchant
        if self._spot.may_demand(merchant):
            gains = {
                terms: self.demanding(terms)
                for terms in self._demands()
                if self.agreeing(terms) > _WORTH_TRYING
            }
            enough = _WORTH_ASKING * unit * (1 + self._spot.trip(merchant).demands)
            enough += max(self.inspecting, self.passing)
            if good := [terms for terms, gain in gains.items() if gain > enough]:
                best = max(good, key=lambda terms: gains[terms] + rng.gauss(0, _WHIM * unit / 4))
                return Demand(merchant, *best)
        inspects = self.inspecting - self.passing > rng.gauss(0, _WHIM * unit)
        return Inspect(merchant) if inspects else Pass(merchant)

    def agreeing(self, terms: Terms) -> float:
        """The chance that the merchant accepts."""
        asked, suspect = terms.coins + self._loss(terms.card), self.suspect
        return sum(
            [own * suspect.accepts(asked, false, limit) for false, limit, own in suspect.cases]
        )

    def demanding(self, terms: Terms) -> float:
        """The gain if it is accepted, or else that of the verdict which suits those who refuse."""
        asked, paid = terms.coins + self._loss(terms.card), self._passes(terms)
        agreed = inspecting = passing = 0.0
        for false, limit, chance in self.suspect.cases:
            accepts = chance * self.suspect.accepts(asked, false, limit)
            agreed += accepts * paid[false]
            inspecting += (chance - accepts) * self._inspected[false]
            passing += (chance - accepts) * self._passed[false]
        return agreed + max(inspecting, passing)

    def _demands(self) -> Iterator[Terms]:
        spot, usual, merchant = self._spot, self._reading.usual, self._merchant
        stall = dict.fromkeys(spot.view.players[merchant].stall)
        card = max(stall, key=lambda kind: self._gain(kind) - self._loss(kind), default=None)
        cards: list[str | None] = [None]
        if card and self._gain(card) > self._loss(card):
            cards = [None, card]
        offer = spot.offer(merchant)
        for kind in cards:
            for share in _PRICES:
                wanted = share * (usual.false_value + usual.false_penalty) - self._loss(kind)
                coins = spot.coins(merchant, wanted)
                if coins + self._loss(kind) > offer.coins:
                    yield Terms(coins, kind)

    def _inspection(self, false: int) -> float:
        reading, spot = self._reading, self._spot
        fine: float = -penalty(spot.rules, spot.claim(self._merchant))
        if false:
            fine = false * reading.usual.false_penalty * _MIXED
        bounties = [
            coins * (1 + reading.rivalry[at]) for at, coins in spot.bounties(self._merchant)
        ]
        return reading.utility(sum(bounties) + fine * (1 + self._rivalry) + self._true_cards(false))

    def _passes(self, terms: Terms) -> list[float]:
        reading, rivalry = self._reading, self._rivalry
        coins = min(terms.coins, self._spot.view.players[self._merchant].coins) * (1 + rivalry)
        card = self._gain(terms.card) + rivalry * self._loss(terms.card)
        gains = []
        for false in range(self.suspect.visit.size + 1):
            smuggled = rivalry * false * reading.usual.false_value * _MIXED
            gain = coins + card * self._kept(terms.card, false) - smuggled + self._true_cards(false)
            gains.append(reading.utility(gain))
        return gains

    def _true_cards(self, false: int) -> float:
        """Those that the claim overstates never arrive, whatever the verdict."""
        return self._rivalry * false * self._spot.rules.goods[self.suspect.visit.good].value

    def _kept(self, card: str | None, false: int) -> float:
        """The chance that a promise of this card is kept."""
        visit, own = self.suspect.visit, self._spot.view.players[self._merchant]
        if card in own.stall or (card == visit.good and false < visit.size):
            return 1.0
        if card is None or not false + own.contraband_size * (card not in self._spot.rules.legal):
            return 0.0
        past = self._reading.visits.settled
        kept = sum([one.merchant == self._merchant and bool(one.promise_kept) for one in past])
        return (kept + _PROMISES_KEPT) / (kept + 1 + 4 * visit.empty_promises)

    def _gain(self, card: str | None) -> float:
        return self._reading.worth.cards(self._spot.seat, (card,)) if card else 0.0

    def _loss(self, card: str | None) -> float:
        return self._reading.worth.cards(self._merchant, (card,)) if card else 0.0
