from random import Random

import meez
from meez.games.sheriff import Declare, Inspect, Load, Pass
from meez.games.sheriff.statistics import observe

HAND = ("cheese", "cheese", "apple", "silk", "straw", "pelt")


def observed(cards, declaration, verdict):
    """Seat 1 brings one suitcase to seat 0, with no bonus card to win."""
    game = meez.new_game("sheriff", 2, options={"liar_fine": 6, "max_bribe": 5})
    deal = game.deal(Random(0), first=0)._replace(hands=(HAND, HAND), bonuses=())
    moves = [(1, Load(cards)), (1, declaration), (0, verdict)]
    _, taken, counts = observe(meez.Record.from_moves(game, deal, moves))
    sheriff, merchant = ({key: n for key, n in own.items() if n} for own in counts)
    return taken[1], merchant, sheriff


def test_a_caught_lie_earns_what_matched_and_costs_the_fine():
    assert observed(("cheese", "cheese", "silk"), Declare(("cheese",) * 3), Inspect()) == (
        {"cheese": 2},
        {"suitcases": 1, "lies": 1, "lies_caught": 1, "points_from_lies": 6, "coins_from_lies": -6},
        {
            "verdicts": 1,
            "inspections": 1,
            "lies_found": 1,
            "points_from_inspections": 8,
            "coins_from_inspections": 6,
        },
    )


def test_a_lie_that_passes_earns_the_contrabands_price_less_the_bribe():
    assert observed(("apple", "silk"), Declare(("apple",) * 2, bribe=3), Pass()) == (
        {"apple": 1, "silk": 1},
        {"suitcases": 1, "lies": 1, "points_from_lies": 2, "coins_from_lies": 5},
        {"verdicts": 1, "passes": 1, "coins_from_passes": 3},
    )


def test_inspecting_the_truth_costs_the_sheriff_what_the_merchant_gains():
    assert observed(("cheese",) * 2, Declare(("cheese",) * 2), Inspect()) == (
        {"cheese": 2},
        {"suitcases": 1, "truths": 1, "points_from_truths": 6, "coins_from_truths": 2},
        {"verdicts": 1, "inspections": 1, "coins_from_inspections": -2},
    )
