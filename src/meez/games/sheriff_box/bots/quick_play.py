"""A quick form of `normal` for a review's playouts: no memory, no bounties, and coins only."""

from random import Random

from meez.core.piles import without
from meez.games.sheriff_box.bots.packing import best_contraband, copies, cover, keep, pack
from meez.games.sheriff_box.bots.stakes import suspicion
from meez.games.sheriff_box.bots.worth import typical
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.legal import most_coins, with_suitcases
from meez.games.sheriff_box.moves import Accept, Declare, Inspect, Move, Offer, Pass
from meez.games.sheriff_box.scoring import penalty, worth
from meez.games.sheriff_box.state import State, Terms, Trip
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.odds import sigmoid
from meez.games.sheriff_common.suitcase import Load

_SMUGGLED = (0, 0, 1, 2)  # cards kept for it at the market, and again those loaded
_BRIBES, _BAITS = 0.6, 0.25
_BRIBE, _MOST_PAID = 0.25, 0.5  # as shares of what is at stake
_WHIM = 0.5  # in cards' values
_TRUST = 0.7
_FALSE_CARDS = 0.45  # of a lie's cards
_KING_S_SHARE = 0.1  # of the bonus, for each card


class QuickPlay:
    def __init__(self, rules: Rules) -> None:
        self._rules, self._usual = rules, typical(rules)
        self._appeal = {
            kind: good.value + _KING_S_SHARE * good.king
            for kind, good in rules.goods.items()
            if kind in rules.legal and good.king is not None
        }

    def move(self, state: State, seat: int, rng: Random) -> Move:
        rules, trip, player = self._rules, state.trips[seat], state.players[seat]
        if trip is None:
            return self._judge(state, with_suitcases(state)[0], rng)
        if trip.step == "exchange":
            hidden = best_contraband(rules, player.hand)[: rng.choice(_SMUGGLED)]
            return keep(rules, player.hand, self._best_set(player.hand) + hidden)
        if trip.step == "load":
            return self.load(player.hand, rng)
        if trip.step == "declare":
            return Declare(cover(rules, trip.suitcase))
        if (demand := state.turn.demand) is None:
            return Offer(*self.offer(trip, player.coins, rng))
        held = trip.suitcase + player.stall + player.contraband
        asked = demand.coins + (rules.goods[demand.card].value if demand.card in held else 0)
        return Accept() if asked <= _MOST_PAID * self._stake(trip) else Offer()

    def load(self, hand: Cards, rng: Random) -> Load:
        good = (self._best_set(hand) or self._rules.legal)[0]
        return pack(self._rules, hand, good, rng.choice(_SMUGGLED))

    def offer(self, trip: Trip, purse: int, rng: Random) -> Terms:
        stake = self._stake(trip)
        bribes = rng.random() < (_BRIBES if stake > 0 else _BAITS)
        return Terms(bribes * min(round(_BRIBE * abs(stake)), most_coins(self._rules, purse)), None)

    def _best_set(self, hand: Cards) -> Cards:
        appeal = self._appeal
        return copies(self._rules, hand, max(appeal, key=lambda at: hand.count(at) * appeal[at]))

    def _stake(self, trip: Trip) -> int:
        """What an inspection would cost its merchant."""
        rules = self._rules
        false = without(trip.suitcase, [card for card in trip.suitcase if card == trip.good])
        return (
            worth(rules, false) + penalty(rules, false) if false else -penalty(rules, trip.suitcase)
        )

    def _judge(self, state: State, merchant: int, rng: Random) -> Move:
        rules, usual, trip = self._rules, self._usual, state.trip(merchant)
        good, size, (coins, card) = trip.good or "", len(trip.suitcase), trip.offer or (0, None)
        lie = sigmoid(suspicion(rules, good, size, 0, 0) + (coins > 0) / 2)
        caught = usual.false_penalty + usual.false_value / rules.players
        gain = (
            lie * max(1, _FALSE_CARDS * size) * caught
            - (1 - lie) * size * rules.goods[good].penalty
        )
        for other in state.trips:
            gain += (
                other.bounty.coins
                if other and other.bounty and other.bounty.seat == merchant
                else 0
            )
        bribe = coins + (_TRUST * rules.goods[card].value if card else 0)
        return (
            Inspect(merchant) if gain - bribe > rng.gauss(0, _WHIM * usual.unit) else Pass(merchant)
        )
