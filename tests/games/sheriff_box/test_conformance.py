"""The conformance suite, with what it needs to know of the boxed Sheriff."""

from collections import Counter

from meez.conformance import Conformance
from meez.games.sheriff_box import (
    Accept,
    Bounty,
    Declare,
    Demand,
    Exchange,
    Inspect,
    Load,
    Offer,
    Pass,
)

GOODS = ("apple", "cheese", "bread", "chicken", "pepper", "mead", "silk", "crossbow")


class TestSheriffBox(Conformance):
    game = "sheriff_box"
    has_take_backs = True
    distinct_guesses = 20
    variants = (
        {"starting_coins": 2, "haggles": 1, "apple.penalty": 9, "silk.penalty": 30},
        {"max_bribe": 0, "haggles": 0, "max_exchange": 0, "max_load": 1, "hand_size": 1},
        {"least_rounds": 16, "haggles": 1, **{f"{good}.count": 3 for good in GOODS}},
    )

    def check_conserved(self, game, first, state, history):
        rules = game.rules
        cards = Counter(state.centre.deck + state.centre.discards)
        for (hand, coins, stall, contraband), trip in zip(state.players, state.trips, strict=True):
            cards.update(hand + stall + contraband + (trip.suitcase if trip else ()))
            assert {*stall} <= {*rules.legal}
            assert {*contraband} <= {*rules.contraband}
            assert coins >= 0
        assert cards == Counter(rules.all_cards)
        assert sum(own.coins for own in state.players) == rules.starting_coins * game.players

    def any_move(self, record, state, seat, rng):
        goods = [*record.game.rules.goods, "straw"]
        source = rng.choice([state.players[seat].hand, goods])
        cards = rng.sample(source, rng.randint(0, min(6, len(source))))
        other, coins = rng.randint(-1, 5), rng.choice([0, 1, rng.randint(-1, 35)])
        card = rng.choice([None, rng.choice(goods)])
        packing = [Exchange(cards), Load(cards), Declare(rng.choice(goods))]
        terms = [Bounty(other, coins), Offer(coins, card), Demand(other, coins, card)]
        return rng.choice([*packing, *terms, Accept(), Pass(other), Inspect(other)])

    def is_secret(self, state, move):
        return state.turn.phase in ("pack", "offers")

    def hidden_from(self, seat, state):
        others = [own for at, own in enumerate(state.players) if at != seat]
        return others, state.centre.draws
