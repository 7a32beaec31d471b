"""What cards are worth to a seat: their value, and what they do in the races for king and queen."""

from math import sqrt
from typing import NamedTuple

from meez.core.caches import remembered
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.scoring import race_count
from meez.games.sheriff_box.view import View
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.odds import sigmoid
from meez.games.sheriff_common.turns import turns_left

_CLAIMS_THAT_ARRIVE = 0.8
_LOGISTIC = 1.7  # makes the logistic curve fit the normal one
_LEAST_VARIANCE = 0.15  # of a lead in a race that is over


class Typical(NamedTuple):
    """The rules in averages. The bots measure coins by these, so any figures suit them."""

    shares: dict[str, float]  # of all cards, by kind
    unit: float  # a card's value: the scale on which a choice is close or clear
    load: float  # the cards in an honest suitcase
    false_value: float  # of a card that is smuggled
    false_penalty: float
    rivalry: float  # the share of one rival's gain that is a loss to me


@remembered(most=1000)
def typical(rules: Rules) -> Typical:
    goods, cards = rules.goods, rules.all_cards
    shares = {kind: goods[kind].copies / len(cards) for kind in rules.kinds}
    smuggled = [goods[card] for card in cards if card in (rules.contraband or rules.legal)]
    seen = rules.hand_size + min(rules.max_exchange, rules.hand_size)
    load = 0.6 + seen * max(shares[good] for good in rules.legal)
    return Typical(
        shares,
        unit=max(sum(goods[card].value for card in cards) / len(cards), 0.5),
        load=min(load, rules.max_load, rules.hand_size),
        false_value=sum(good.value for good in smuggled) / len(smuggled),
        false_penalty=sum(good.penalty for good in smuggled) / len(smuggled),
        rivalry=1 / (rules.players - 1),
    )


class _Race(NamedTuple):
    rivals: list[tuple[float, float]]  # the likely final lead over each, and how much a card counts
    known: dict[int, float]


class Worth:
    """Points as one view lets them be reckoned. A point of bonus counts as `keenness` points."""

    def __init__(self, rules: Rules, view: View, keenness: float = 1.0) -> None:
        self._rules, self._view, self._keenness = rules, view, keenness
        self._races: dict[tuple[int, str], _Race] = {}
        # The suitcases that each seat has yet to declare.
        self.turns = [
            turns_left(rules, view.round, view.sheriff, seat)
            + (view.phase == "pack" and seat != view.sheriff)
            for seat in range(rules.players)
        ]

    def cards(self, seat: int, cards: Cards, beside: Cards = ()) -> float:
        """What these would add to the seat's stall, if those `beside` them arrive too."""
        goods, points = self._rules.goods, 0.0
        added: dict[str, int] = {}
        for card in cards:
            good = goods[card]
            points += good.value
            if race := card if good.king is not None else good.counts_as:
                added[race] = added.get(race, 0) + good.times
        for race, count in added.items():
            start = beside.count(race)
            gain = self.bonus(seat, race, start + count) - self.bonus(seat, race, start)
            points += self._keenness * gain
        return points

    def bonus(self, seat: int, good: str, more: int = 0) -> float:
        """The king's or queen's bonus that the seat may expect, with so many more of the good."""
        race = self._races.get((seat, good))
        if race is None:
            race = self._races[seat, good] = self._race(seat, good)
        if more not in race.known:
            first, second = 1.0, 0.0
            for lead, steepness in race.rivals:
                ahead = sigmoid((lead + more) * steepness)
                first, second = first * ahead, second * ahead + first * (1 - ahead)
            figures = self._rules.goods[good]
            race.known[more] = first * (figures.king or 0) + second * figures.queen
        return race.known[more]

    def _race(self, seat: int, good: str) -> _Race:
        rules, usual, turns = self._rules, typical(self._rules), [*self.turns]
        share = usual.shares.get(good, 0) / sum([usual.shares[kind] for kind in rules.legal])
        pace, variance = usual.load * share, usual.load**2 * share * (1.1 - share)
        # The seat's own suitcase of this round is what `more` stands for.
        turns[seat] = turns_left(rules, self._view.round, self._view.sheriff, seat)
        counts = []
        for at, own in enumerate(self._view.players):
            count = race_count(rules, good, own.stall, own.contraband or ()) + pace * turns[at]
            if at != seat and own.trip and own.trip.good == good:
                count += _CLAIMS_THAT_ARRIVE * own.trip.size
            counts.append(count)
        rivals = [
            (
                counts[seat] - count,
                _LOGISTIC / sqrt(_LEAST_VARIANCE + variance * (turns[seat] + turns[at])),
            )
            for at, count in enumerate(counts)
            if at != seat
        ]
        return _Race(rivals, {})
