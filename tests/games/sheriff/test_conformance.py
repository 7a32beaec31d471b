"""The conformance suite, with what it needs to know of Sheriff."""

from collections import Counter

from meez.conformance import Conformance
from meez.games.sheriff import Declare, Inspect, Load, Pass, Sell, events


class TestSheriff(Conformance):
    game = "sheriff"
    has_take_backs = True
    distinct_guesses = 20
    variants = (
        {"opening_hand": "nine", "black_market": "bag_and_hand", "seized_contraband": "penalty"},
        {"rounds_by_players": "2 3 4 5 6", "seized_points": 2},
        {"starting_coins": 0, "merchant_income": 1, "liar_fine": 7, "max_bribe": 3},
        {"rounds": 12, **{f"{good}.count": 6 for good in ("apple", "cheese", "bread", "straw")}},
    )

    def check_conserved(self, game, first, state, history):
        rules = game.rules
        cards = Counter(state.centre.deck + state.centre.gone + state.turn.suitcase)
        for hand, bag, holdings in state.players:
            cards.update(hand + bag + holdings.warehouse + holdings.seized)
            assert rules.contraband.issuperset(bag)
            assert rules.legal.issuperset(holdings.warehouse)
            assert min(holdings.coins, holdings.debt) >= 0
        assert cards == Counter(rules.all_cards)

        won = [bonus for player in state.players for bonus in player.holdings.bonuses]
        assert (
            len({*won, *state.centre.bonuses})
            == len(won) + len(state.centre.bonuses)
            == game.players
        )

        income = rules.sheriff_income + rules.merchant_income * (game.players - 1)
        sales = sum(event.coins for event in history if isinstance(event, events.Sold))
        assert _net_coins(state) == _net_coins(first) + income * (state.centre.round - 1) + sales

    def any_move(self, record, state, seat, rng):
        hand, bag, _ = state.players[seat]
        goods = sorted(record.game.rules.goods)
        source = rng.choice([hand, bag, hand + bag, goods, sorted(record.game.rules.legal) * 3])
        cards = rng.sample(source, rng.randint(0, min(6, len(source))))
        bribe = rng.choice([0, 0, rng.randint(-1, 12)])
        return rng.choice([Sell(cards), Load(cards), Declare(cards, bribe), Pass(), Inspect()])

    def is_secret(self, state, move):
        return isinstance(move, Load)

    def hidden_from(self, seat, state):
        others = [player[:2] for at, player in enumerate(state.players) if at != seat]
        return others, state.centre.deck


def _net_coins(state):
    return sum(player.holdings.coins - player.holdings.debt for player in state.players)
