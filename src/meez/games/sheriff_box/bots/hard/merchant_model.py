"""What a suitcase holds, and what its merchant would pay, by Bayes' rule from their habits."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from meez.games.sheriff_box.bots.hard.reading import Reading
from meez.games.sheriff_box.bots.hard.visits import Haggle, Visit
from meez.games.sheriff_box.state import Terms
from meez.games.sheriff_common.odds import belief, binomial, normalised, sigmoid

# Kinds of merchant, by the log-odds of a lie, and how common each is.
_LIARS = (-4.0, -1.2, -0.2, 0.8, 3.0)
_LIARS_PRIOR = (0.12, 0.22, 0.3, 0.24, 0.12)
_NEED = 0.5  # what each true card that a load lacks adds to those log-odds
_MORE_FALSE_CARDS = 0.75  # each further one is so much rarer
_OTHER_CARD_KEPT = 0.6  # at the market, likewise
_SECOND_THOUGHTS = 0.002  # keeping some of a good while setting more of it aside
_ANY_LOAD = 0.03  # the chance that a merchant packs in a way that is not modelled

# How often an honest merchant and a liar offer nothing, a little, much, or a card.
_OFFERS = ((0.62, 0.22, 0.07, 0.09), (0.45, 0.27, 0.16, 0.12))
# How often each, refusing a demand, does not raise the offer, and how often they do.
_RAISES = ((0.88, 0.12), (0.55, 0.45))
_STUBBORNNESS = 3.0  # how many suitcases such usual rates count for

# The most that a merchant pays, as a share of what is at stake, and how common each limit is.
_LIMITS = (-0.3, 0.25, 0.45, 0.65, 0.9, 3.0)
_LIMITS_PRIOR = ((0.9, 0.06, 0.02, 0.01, 0.005, 0.005), (0.1, 0.15, 0.33, 0.27, 0.11, 0.04))
_FIRMNESS = 10.0
_MEMORY = 12  # suitcases: habits change, and a long product of chances would vanish


class Case(NamedTuple):
    """One thing that may be true of a suitcase and its merchant."""

    false: int  # cards that are not as declared
    limit: float
    chance: float


class Suspect:
    """A suitcase at the gate, as all the signs so far make it out."""

    def __init__(self, reading: Reading, merchant: int) -> None:
        self._reading, self._rules, self._usual = reading, reading.rules, reading.usual
        self.visit = visit = reading.visit(merchant)
        self._by_seat: list[list[Visit]] = [[] for _ in range(reading.rules.players)]
        for past in reading.visits.settled:
            self._by_seat[past.merchant].append(past)
        self._past = self._by_seat[merchant]
        signs = [self._signs(lied) for lied in (False, True)]
        limits = [self._limits(lied) for lied in (False, True)]
        cases = [
            Case(false, limit, chance * signs[false > 0] * common * self._fit(visit, false, limit))
            for false, chance in enumerate(self._loads())
            for limit, common in zip(_LIMITS, limits[false > 0], strict=True)
        ]
        total = sum([case.chance for case in cases])
        self.cases = [
            Case(false, limit, chance / total)
            for false, limit, chance in cases
            if chance > total / 1000
        ]

    @property
    def lie(self) -> float:
        """The chance that the suitcase is not as declared."""
        return sum([case.chance for case in self.cases if case.false])

    def accepts(self, asked: float, false: int, limit: float) -> float:
        """The chance that such a merchant agrees to pay so much."""
        usual = self._usual
        stake = max(false * (usual.false_value + usual.false_penalty), usual.unit)
        return 0.002 + 0.98 * sigmoid(_FIRMNESS * (limit - asked / stake))

    def _loads(self) -> list[float]:
        """By the number of false cards, how likely a merchant is to pack this suitcase so."""
        size, held, kinds = self.visit.size, self._true_cards(), self._kinds()
        habit = [_MORE_FALSE_CARDS**count for count in range(self._rules.max_load)]
        habit = [share * _STUBBORNNESS for share in normalised(habit)]
        for past in self._past:
            if past.false:
                habit[past.false - 1] += 1
        chances = []
        for false in range(size + 1):
            true = size - false
            lies = sum([w * self._lies(kind, true) for w, kind in zip(kinds, _LIARS, strict=True)])
            room = habit[: self._rules.max_load - true]
            chances.append(held[true] * (lies * room[false - 1] / sum(room) if false else 1 - lies))
        return chances

    def _true_cards(self) -> list[float]:
        """How many of the declared good the merchant has, given their market and the deck."""
        rules, reading, good = self._rules, self._reading, self.visit.good
        set_aside, draw = reading.spot.trip(self.visit.merchant).set_aside, reading.draws[good]
        kept, drawn = rules.hand_size - len(set_aside), binomial(len(set_aside), draw)
        before = binomial(rules.hand_size, min(max(draw, 0.01), 0.99))
        chances = [0.0] * (rules.max_load + 1)
        for had in range(kept + 1):
            # A merchant goes on with the good that they have most of, and seldom throws it away.
            weight = before[had] * (0.1 + had**2) * _OTHER_CARD_KEPT ** (kept - had)
            weight *= _SECOND_THOUGHTS if had and good in set_aside else 1
            for more, chance in enumerate(drawn):
                chances[min(had + more, rules.max_load)] += weight * chance
        return [
            (chance + _ANY_LOAD / (1 + count)) * (count <= reading.unseen[good])
            for count, chance in enumerate(normalised(chances))
        ]

    def _lies(self, kind: float, true: int) -> float:
        if true >= self._rules.max_load:
            return 0.0
        return sigmoid(kind + _NEED * (self._usual.load - 1 - true)) if true else 1.0

    def _kinds(self) -> list[float]:
        def fits(visits: Sequence[Visit]) -> list[float]:
            loads = [(own.size - own.false, own.false) for own in visits[-_MEMORY:]]
            return [
                prod([0.01 + abs((not false) - self._lies(kind, true)) for true, false in loads])
                for kind in _LIARS
            ]

        apart = (self.visit.merchant, self._reading.spot.seat)
        others = [fits(own) for seat, own in enumerate(self._by_seat) if seat not in apart]
        return belief(_LIARS_PRIOR, fits(self._past), others)

    def _signs(self, lied: bool) -> float:
        """How well the first offer and each counter-offer suit this merchant when so laden."""
        alike = [past for past in self._past if (past.false > 0) == lied]
        offers = [self._sort_of(past.first_offer) for past in alike]
        chance = _learnt(_OFFERS[lied], offers, self._sort_of(self.visit.first_offer))
        if self.visit.haggles:
            raises = [self._raised(past) for past in alike if past.haggles and not past.accepted]
            chance *= _learnt(_RAISES[lied], raises, self._raised(self.visit))
        return chance

    def _limits(self, lied: bool) -> list[float]:
        def fits(visits: Sequence[Visit]) -> list[float]:
            alike = [own for own in visits[-_MEMORY:] if own.haggles and (own.false > 0) == lied]
            return [prod([self._fit(own, own.false, limit) for own in alike]) for limit in _LIMITS]

        apart = (self.visit.merchant, self._reading.spot.seat)
        others = [fits(own) for seat, own in enumerate(self._by_seat) if seat not in apart]
        return belief(_LIMITS_PRIOR[lied], fits(self._past), others)

    def _fit(self, visit: Visit, false: int, limit: float) -> float:
        """The chance of the answers that were given."""
        return prod([self._answer(haggle, false, limit) for haggle in visit.haggles[:3]])

    def _answer(self, haggle: Haggle, false: int, limit: float) -> float:
        accepts = self.accepts(self._face(haggle.demand), false, limit)
        return accepts if haggle.counter is None else 1 - accepts

    def _face(self, terms: Terms) -> int:
        return terms.coins + (self._rules.goods[terms.card].value if terms.card else 0)

    def _sort_of(self, offer: Terms) -> int:
        return 3 if offer.card else (offer.coins > 0) + (offer.coins > self._usual.unit)

    def _raised(self, visit: Visit) -> int:
        return self._face(visit.offer) > self._face(visit.first_offer)


def _learnt(usual: Sequence[float], seen: Sequence[int], now: int) -> float:
    return (usual[now] * _STUBBORNNESS + seen.count(now)) / (_STUBBORNNESS + len(seen))
