"""A merchant's market and load, given what this sheriff is likely to do."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from meez.core.piles import without
from meez.games.sheriff_box.bots.hard.bargaining import Approach, Bargainer
from meez.games.sheriff_box.bots.hard.reading import Reading
from meez.games.sheriff_box.bots.packing import best_contraband, copies, cover, keep
from meez.games.sheriff_box.moves import Exchange
from meez.games.sheriff_box.scoring import penalty
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.odds import binomial

_WHIM = 0.15  # in cards' values
_KEPT_FOR_LATER = 0.7  # of the worth of a set that stays in the hand, beyond its first card
_GOODS_TRIED = 3


class Plan(NamedTuple):
    gain: float
    cards: Cards
    good: str
    risk: float  # of an inspection


class Shipper:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._spot, self._rules = reading, reading.spot, reading.rules
        self._bargainer = Bargainer(reading)
        self._offers = self._bargainer.coin_offers()
        self._approaches: dict[tuple[str, int], Approach] = {}
        self._later = _KEPT_FOR_LATER * (reading.worth.turns[reading.spot.seat] > 1)

    def exchange(self, rng: Random) -> Exchange:
        whim = _WHIM * self._reading.usual.unit / 2
        _, kept = max(self.markets(), key=lambda market: market[0] + rng.gauss(0, whim))
        return keep(self._rules, self._spot.hand, kept)

    def load(self, rng: Random) -> Plan:
        whim = _WHIM * self._reading.usual.unit
        return max(self.plans(), key=lambda plan: plan.gain + rng.gauss(0, whim))

    def plans(self) -> list[Plan]:
        """For each likely good, the truth, and the lies that add the best of the other cards."""
        rules, hand, most = self._rules, self._spot.hand, self._rules.max_load
        loads = [best_contraband(rules, hand)[:most]]
        for good in self._goods():
            true = copies(rules, hand, good)
            spare = sorted([card for card in hand if card != good], key=self._worth_of_one)[::-1]
            loads += [true + tuple(spare[:count]) for count in range(most - len(true) + 1)]
            loads.append((loads[0] + true)[:most])
        return [
            self.plan(cards) for cards in sorted({tuple(sorted(own)) for own in loads}) if cards
        ]

    def plan(self, cards: Cards) -> Plan:
        rules, reading, good = self._rules, self._reading, cover(self._rules, cards)
        true = (good,) * cards.count(good)
        false = without(cards, true)
        _, risk, cost, _ = self._approach(good, len(cards))
        sure = self._worth(true) + self._left_over(without(self._spot.hand, cards)) - reading.income
        fine = penalty(rules, false) if false else -penalty(rules, true)
        inspected = reading.utility(sure - self._bargainer.coin * fine)
        passed = reading.utility(sure + reading.worth.cards(self._spot.seat, false, true) - cost)
        return Plan(risk * inspected + (1 - risk) * passed, cards, good, risk)

    def markets(self) -> Iterator[tuple[float, Cards]]:
        """Cards to keep, each with the mean gain of the best load after the draw."""
        rules, hand, draws = self._rules, self._spot.hand, self._reading.draws
        hidden = best_contraband(rules, hand)
        hidden_draw = sum([draws[kind] for kind in rules.contraband])
        for good in self._goods():
            true, gains = copies(rules, hand, good), self._gains(good)
            others = [copies(rules, hand, kind) for kind in rules.legal if kind != good]
            second = max(others, key=self._left_over, default=())
            choices = [(hidden[:count], ()) for count in range(len(hidden) + 1)]
            for smuggled, saved in choices + [((), second)] * (len(second) > 1):
                kept = true + smuggled + saved
                count = min(len(hand) - len(kept), rules.max_exchange) + rules.hand_size - len(hand)
                of_others = min(1.0, hidden_draw / max(1 - draws[good], 1e-9))
                gain = self._left_over(saved)
                for more, chance in enumerate(binomial(count, draws[good])):
                    row = gains[min(len(true) + more, len(gains) - 1)]
                    for found, too in enumerate(binomial(count - more, of_others)):
                        gain += chance * too * row[min(len(smuggled) + found, len(row) - 1)]
                yield gain, kept

    def _gains(self, good: str) -> list[list[float]]:
        """The best load's gain, by the hand's cards of this good and then by its contraband."""
        rules, usual, coin = self._rules, self._reading.usual, self._bargainer.coin
        most, fine = min(rules.max_load, rules.hand_size), rules.goods[good].penalty
        filler = min(rules.legal, key=self._worth_of_one)
        filler_value, filler_fine = self._worth_of_one(filler), rules.goods[filler].penalty
        table = []
        for true in range(most + 1):
            arrives, best, row = self._worth((good,) * true), 0.0, []
            if true:
                _, risk, cost, _ = self._approach(good, true)
                best = risk * coin * true * fine - (1 - risk) * cost
            for hidden in range(most - true + 1):
                for extra in range(not hidden, most - true - hidden + 1):
                    _, risk, cost, _ = self._approach(good, true + hidden + extra)
                    passed = hidden * usual.false_value + extra * filler_value - cost
                    fines = hidden * usual.false_penalty + extra * filler_fine
                    best = max(best, (1 - risk) * passed - risk * coin * fines)
                row.append(arrives + best)
            table.append(row)
        return table

    def _goods(self) -> list[str]:
        rules, hand, draws = self._rules, self._spot.hand, self._reading.draws

        def promise(good: str) -> float:
            return (hand.count(good) + 2 * draws[good]) * self._worth_of_one(good)

        return sorted(rules.legal, key=promise, reverse=True)[:_GOODS_TRIED]

    def _approach(self, good: str, size: int) -> Approach:
        """The offer that it expects to make with this claim."""
        if (good, size) not in self._approaches:
            spot = self._spot
            visit = self._reading.visits.visit(spot.seat, spot.view.sheriff, good, size)
            found = self._bargainer.approaches(visit, self._offers)
            self._approaches[good, size] = max(found, key=lambda own: own.gain)
        return self._approaches[good, size]

    def _left_over(self, cards: Cards) -> float:
        sets = [
            (cards.count(good) - 1) * self._worth_of_one(good)
            for good in self._rules.legal
            if cards.count(good) > 1
        ]
        return self._later * max(sets, default=0)

    def _worth(self, cards: Cards) -> float:
        return self._reading.worth.cards(self._spot.seat, cards)

    def _worth_of_one(self, card: str) -> float:
        return self._worth((card,))
