"""Learning how each player packs, while counting the contraband that they must still hold.

For each type of merchant there is a weight for each number of contraband cards in the hand. A
draw spreads the weights, and a suitcase keeps those that explain it.
"""

from functools import lru_cache
from operator import mul
from typing import NamedTuple

from meez.games.sheriff.bots.beliefs import belief, normalised
from meez.games.sheriff.bots.equilibrium import MOST_TURNS_AHEAD, Shipment, solution
from meez.games.sheriff.bots.history import Frequency, GateCrossing, History
from meez.games.sheriff.bots.stakes import Stakes, binomial, logit, sigmoid, stakes_of
from meez.games.sheriff.cards import OPENING_HANDS, Rules
from meez.games.sheriff.view import View


class _MerchantType(NamedTuple):
    lies: float | None  # None: as often as the solved game says
    appetite: int = 2  # the most contraband in one lie
    wariness: float = 0  # of a sheriff who inspects often, in log odds
    holds_back: float = 0.04  # the chance of leaving legal cards at home
    heeds_the_end: float = 0.6  # the chance of seeing that a last bag cannot be sold


_ALL = 99
_MERCHANT_TYPES = {
    _MerchantType(None): 6.0,
    _MerchantType(0.01): 3,
    **{_MerchantType(lies, most): 1 for lies in (0.25, 0.55) for most in (1, 2, _ALL)},
    **{_MerchantType(0.99, most, heeds_the_end=0.3): 1 for most in (1, 2, _ALL)},
    **{
        _MerchantType(lies, most, wariness=10, heeds_the_end=0.95): weight
        for lies in (0.4, 0.85)
        for most, weight in ((2, 1), (_ALL, 2))
    },
    **{_MerchantType(lies, holds_back=0.75): 0.7 for lies in (0.02, 0.45, 0.9)},
}
_PRIOR = normalised(list(_MERCHANT_TYPES.values()))
_ODD_APPETITE = 0.15
_SLIP = 0.005  # anyone may ship anything


class _Hands(NamedTuple):
    size: int
    weights: tuple[list[float], ...]  # by merchant type, then by the contraband in the hand


def likely_shipments(rules: Rules, view: View, history: History, turns_left: int) -> list[float]:
    """The chance of each number of contraband cards in the suitcase at the gate, by its size."""
    stakes, merchant, size = stakes_of(rules), view.merchant or 0, view.suitcase_size
    hands = {
        seat: _follow(
            rules, tuple([crossing for crossing in history.crossings if crossing.merchant == seat])
        )
        for seat in range(rules.players)
        if seat != view.seat
    }
    held = view.players[merchant].hand_size + size
    now = _at_the_gate(
        rules, hands.pop(merchant), history.drawn[merchant], history.sold[merchant], held
    )
    others = [list(map(sum, other.weights)) for other in hands.values() if other.weights]
    priors = belief(_PRIOR, [1.0] * len(_PRIOR), others)
    circumstances = _circumstances(history.inspections[view.sheriff], turns_left)
    return [
        sum(
            prior * sum(map(mul, weights, fits))
            for prior, weights, fits in zip(
                priors,
                now.weights,
                _fits(stakes, held, (size - hidden, hidden), *circumstances),
                strict=True,
            )
        )
        for hidden in range(size + 1)
    ]


@lru_cache(maxsize=256)
def _follow(rules: Rules, crossings: tuple[GateCrossing, ...]) -> _Hands:
    """The hand after a merchant's suitcases. Each call builds on the one for a suitcase less."""
    if not crossings:
        return _Hands(0, ())
    crossing, before = crossings[-1], _follow(rules, crossings[:-1])
    size = len(crossing.declared)
    held = max(size, before.size + crossing.drawn - crossing.sold)
    hands = _at_the_gate(rules, before, crossing.drawn, crossing.sold, held)
    shipment = (len(crossing.legal), crossing.hidden)
    fits = _fits(
        stakes_of(rules), held, shipment, *_circumstances(crossing.inspections, crossing.turns_left)
    )
    kept = slice(crossing.hidden, crossing.hidden + held - size + 1)
    weights = [list(map(mul, own, fit))[kept] for own, fit in zip(hands.weights, fits, strict=True)]
    total = sum(map(sum, weights))
    return _Hands(held - size, tuple([[weight / total for weight in own] for own in weights]))


def _at_the_gate(rules: Rules, before: _Hands, drawn: int, sold: int, held: int) -> _Hands:
    """The hand after a draw and the market. Nothing is ruled out, lest events be missing."""
    draws = binomial(drawn, stakes_of(rules).contraband_share)
    if not before.weights and rules.opening_hand in OPENING_HANDS:
        draws = (0.0,) * OPENING_HANDS[rules.opening_hand][1] + (1.0,)
    weights = []
    for kept in before.weights or [[1.0]] * len(_PRIOR):
        spread = [sum(kept) * 1e-6 + 1e-300] * max(len(kept) + len(draws), sold + held + 1)
        for start, weight in enumerate(kept):
            for count, chance in enumerate(draws, start):
                spread[count] += weight * chance
        spread = spread[sold : sold + held + 1]
        if rules.black_market == "bag_and_hand":  # few keep what they could sell without risk
            spread[1:] = [weight * 0.1 for weight in spread[1:]]
        weights.append(spread)
    return _Hands(held, tuple(weights))


def _circumstances(inspections: Frequency, turns_left: int) -> tuple[float, int]:
    return round(inspections.share() * 10) / 10, min(turns_left, MOST_TURNS_AHEAD)


@lru_cache(maxsize=1024)
def _fits(
    stakes: Stakes, held: int, shipment: Shipment, inspection_rate: float, turns_left: int
) -> list[list[float]]:
    """The chance of this shipment, by merchant type and by the contraband in the hand."""
    legal, hidden = shipment
    possible = range(hidden, held - legal + 1)
    solved = solution(stakes, turns_left).ships if held == stakes.hand_size else None
    table = []
    for kind in _MERCHANT_TYPES:
        lies = sigmoid(logit(kind.lies or 0.5, 0.99) + kind.wariness * (0.5 - inspection_rate))
        lies *= 1 if turns_left else 1 - kind.heeds_the_end
        row = [0.0] * (held + 1)
        for contraband in possible:
            chance = _chance(kind, lies, stakes.max_load, (held - contraband, contraband), shipment)
            if kind.lies is None and solved:
                chance = 0.2 * chance + 0.8 * solved[contraband].get(shipment, 0)
            row[contraband] = chance + _SLIP
        table.append(row)
    return table


def _chance(
    kind: _MerchantType, lies: float, room: int, hand: Shipment, shipment: Shipment
) -> float:
    legal, hidden = shipment
    # Half of those who would lie give up a legal card's place for it, and half do not.
    by_room = 0.0
    for space in (room, room - min(hand[0], room)):
        most = min(hand[1], space)
        chance = lies if hand[0] else 1.0
        if not most:
            by_room += (hidden == 0) / 2
        elif not hidden:
            by_room += (1 - chance) / 2
        elif hidden <= most:
            usual = hidden == min(kind.appetite, most)
            by_room += chance * ((1 - _ODD_APPETITE) * usual + _ODD_APPETITE / most) / 2
    fitting = min(hand[0], room - hidden)
    return by_room * (
        (1 - kind.holds_back) * (legal == fitting) + kind.holds_back / max(1, fitting)
    )
