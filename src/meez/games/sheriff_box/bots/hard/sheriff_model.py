"""What makes this round's sheriff inspect, by Bayes' rule over kinds of sheriff."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from meez.games.sheriff_box.bots.hard.reading import Reading
from meez.games.sheriff_box.bots.hard.visits import Visit
from meez.games.sheriff_box.bots.reputation import trust_after
from meez.games.sheriff_box.bots.stakes import suspicion
from meez.games.sheriff_box.state import Terms
from meez.games.sheriff_common.odds import belief, sigmoid


class _Kind(NamedTuple):
    """The log-odds of an inspection, and what each sign adds to them."""

    base: float
    suspicion: float = 0
    bribed: float = 0
    bribe: float = 0  # for a card's value


_KINDS = {
    _Kind(-4.5): 1.0,
    _Kind(4.5): 1.0,
    _Kind(0): 1.0,
    _Kind(-3.5, bribed=7): 0.3,
    _Kind(3.5, bribed=-7): 0.3,
    _Kind(4, bribe=-4): 0.3,
    **{
        _Kind(base, sharpness, bribed, bribe): common
        for base, common in ((-1.8, 0.7), (-0.7, 1.0), (0.4, 0.7))
        for sharpness in (0.6, 1.8)
        for bribed, bribe in ((0, -0.8), (0.9, -1.8))
    },
}
_PRIOR = [common / sum(_KINDS.values()) for common in _KINDS.values()]
_REFUSAL = 0.7  # adds this to the log-odds
_MEMORY = 16  # verdicts


class Gatekeeper:
    def __init__(self, reading: Reading) -> None:
        self._rules, self._unit = reading.rules, reading.usual.unit
        spot = reading.spot
        by_seat: list[list[Visit]] = [[] for _ in range(reading.rules.players)]
        for visit in reading.visits.settled:
            if not visit.accepted:
                by_seat[visit.sheriff].append(visit)
        apart = (spot.view.sheriff, spot.seat)
        others = [self._fits(own) for seat, own in enumerate(by_seat) if seat not in apart]
        chances = belief(_PRIOR, self._fits(by_seat[spot.view.sheriff]), others)
        self._kinds = [pair for pair in zip(_KINDS, chances, strict=True) if pair[1] > 0.004]
        self._total = sum([chance for _, chance in self._kinds])

    def suspicion(self, visit: Visit) -> float:
        return suspicion(self._rules, visit.good, visit.size, visit.lies, visit.suitcases)

    def appeal(self, visit: Visit, offer: Terms) -> float:
        """What an offer seems to be worth."""
        if offer.card is None:
            return offer.coins
        trust = 1 if offer.card in self._rules.legal else trust_after(visit.empty_promises)
        return offer.coins + trust * self._rules.goods[offer.card].value

    def inspects(self, doubt: float, bribe: float, bounty: int = 0, refused: bool = False) -> float:
        """The chance, given the claim's `suspicion` and the offer's `appeal`."""
        bribed, net, start = bribe > 0, (bribe - bounty) / self._unit, _REFUSAL * refused
        chances = [
            chance * sigmoid(start + base + sharp * doubt + wary * bribed + greedy * net)
            for (base, sharp, wary, greedy), chance in self._kinds
        ]
        return sum(chances) / self._total

    def _fits(self, visits: Sequence[Visit]) -> list[float]:
        rows = []
        for visit in visits[-_MEMORY:]:
            doubt, bribe = self.suspicion(visit), self.appeal(visit, visit.offer)
            bribed, net = bribe > 0, (bribe - visit.bounties) / self._unit
            start, sign = _REFUSAL * bool(visit.haggles), 1 if visit.inspected else -1
            rows.append(
                [
                    0.01
                    + sigmoid(sign * (start + base + sharp * doubt + wary * bribed + greedy * net))
                    for base, sharp, wary, greedy in _KINDS
                ]
            )
        return [prod(column) for column in zip(*rows, strict=True)] or [1.0] * len(_KINDS)
