from collections import Counter
from random import Random

import meez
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
from meez.games.sheriff_box.statistics import STATISTICS

# Every hand is two apples and a silk: the draws take the deck's first card, or its last.
GOODS = {
    "apple": {"value": 2, "penalty": 2, "count": 20, "king": 20, "queen": 10},
    "silk": {"value": 8, "penalty": 4, "count": 20},
}
DRAWS = tuple(39 - number if number % 3 == 2 else 0 for number in range(9)) + (0,) * 30


def observed(*moves, coins=50):
    """Seat 1 declares its two apples truly, and seat 2 calls an apple and a silk two apples."""
    options = {"hand_size": 3, "starting_coins": coins}
    game = meez.new_game("sheriff_box", 3, {"game": "sheriff_box", "goods": GOODS}, options)
    deal = game.deal(Random(0), first=0)._replace(draws=DRAWS)
    packing = [
        (seat, move)
        for seat, cards in ((1, ("apple", "apple")), (2, ("apple", "silk")))
        for move in (Exchange(), Load(cards), Declare("apple"))
    ]
    _, taken, counts = STATISTICS.observe(meez.Record.from_moves(game, deal, [*packing, *moves]))
    return taken, [{key: count for key, count in own.items() if count} for own in counts]


def test_a_bait_that_is_inspected_earns_the_penalty_and_costs_a_rival_their_bounty():
    _, (sheriff, honest, rival) = observed(
        (1, Offer(5)), (2, Bounty(1, 3)), (2, Offer()), (0, Inspect(1))
    )
    assert sheriff == {
        **dict.fromkeys(("verdicts", "inspections", "penalties"), 1),
        "points_from_inspections": 3 - 4,
    }
    assert honest == {
        **dict.fromkeys(("suitcases", "truths", "bribes", "baits", "baits_taken"), 1),
        "coins_offered": 5,
        "points_from_truths": 4 + 4,
    }
    assert rival == {"bounties": 1, "bounties_paid": 1, "coins_in_bounties": 3}


def test_a_haggle_counts_once_however_many_demands_it_takes():
    haggle = [(0, Demand(2, 9)), (2, Offer(2)), (0, Demand(2, 3, "silk")), (2, Accept())]
    taken, (sheriff, _, liar) = observed((1, Offer()), (2, Offer(1)), *haggle)
    assert taken == ({}, {}, {"apple": 1, "silk": 1})
    assert sheriff == {
        **dict.fromkeys(("verdicts", "passes", "haggles", "haggles_accepted"), 1),
        "demands": 2,
        "coins_demanded": 9 + 3,
        "coins_from_passes": 3,
        "points_from_passes": 3 + 8,
    }
    assert liar == {
        **dict.fromkeys(("suitcases", "lies", "bribes", "lies_with_bribes", "cards_owed"), 1),
        "coins_offered": 1,
        "points_from_lies": 2 - 3,
    }


def test_an_empty_promise_and_a_penalty_in_goods_are_counted():
    gate = [(0, Pass(1)), (0, Demand(2, 0, "silk")), (2, Offer()), (0, Inspect(2))]
    _, (sheriff, honest, liar) = observed((1, Offer(0, "silk")), (2, Offer()), *gate, coins=0)
    assert (honest["cards_owed"], honest["empty_promises"], honest["baits"]) == (1, 1, 1)
    assert (liar["lies_caught"], liar["penalties"], liar["penalties_in_goods"]) == (1, 1, 1)
    assert (sheriff["haggles"], sheriff["haggles_inspected"], sheriff["lies_found"]) == (1, 1, 1)


def test_a_whole_games_counts_add_up_to_its_scores():
    game = meez.new_game("sheriff_box", 4, "royal", {"max_bribe": 0})
    record = meez.play(game, "random", seed=1)
    rounds, taken, counts = STATISTICS.observe(record)
    total, parts = sum(counts, Counter()), record.outcome.parts
    gained = sum(n for own in counts for key, n in own.items() if key.startswith("points_from_"))
    assert gained == sum(own["goods"] + own["contraband"] for own in parts)
    stalls = [own.stall + own.contraband for own in record.states[-1].players]
    assert sum(taken, Counter()) == sum(map(Counter, stalls), Counter())
    assert (rounds, total["suitcases"]) == (8, 24)
    for crown in ("kings", "queens"):
        assert [bool(own[crown]) for own in counts] == [bool(own[crown]) for own in parts]


def test_a_good_of_no_value_pays_only_by_a_crown_or_a_penalty():
    idle = {"value": 0, "penalty": 0, "count": 20}
    goods = {
        "apple": {**idle, "king": 5},
        "straw": {**idle, "king": 0},
        "cheese": {**idle, "king": 0, "penalty": 1},
        "green_apples": {**idle, "counts_as": "apple"},
        "silk": {**idle, "penalty": 1},
    }
    game = meez.new_game("sheriff_box", 3, {"game": "sheriff_box", "goods": goods}, {"max_load": 1})
    records = [meez.play(game, "random", seed=seed) for seed in range(10)]
    assert set().union(*map(STATISTICS.paid, records)) == {"apple", "cheese", "green_apples"}
    assert set().union(*map(STATISTICS.tried, records)) == {*goods}
