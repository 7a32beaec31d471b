"""The rules' own examples and rulings."""

from random import Random

import pytest

import meez
from meez.conformance.random_play import refusal
from meez.games.sheriff import Inspect, Load, Pass, Sell
from meez.games.sheriff.deal import Deal
from tests.games.sheriff.visits import visit
from tests.support.games import play

HAND = ("cheese", "cheese", "cheese", "bread", "bread", "silk")


def table(hands=(HAND,) * 3, deck=("apple",) * 40, bonuses=(), **options):
    """Seat 0 is sheriff, and seat 1 stands at the gate."""
    game = meez.new_game("sheriff", len(hands), options=options)
    return game, game.start(Deal(0, hands, deck, bonuses))


def players(game, state):
    return game.open_view(state).players


def smuggled_silk(**options):
    """Round 2, with seat 1 as sheriff. Seats 1 and 2 each got a silk through."""
    game, state = table(**options)
    if state.turn.step == "market":
        state = play(game, state, (1, Sell()), (2, Sell()))
    visits = (*visit(1, "silk", "apple", Pass()), *visit(2, "silk", "apple", Pass()))
    return game, play(game, state, *visits)


@pytest.mark.parametrize(("opening", "legal"), [("six", 3), ("nine", 6)])
def test_an_opening_hand_has_three_contraband_whatever_the_hand_size(opening, legal):
    game = meez.new_game("sheriff", 6, options={"opening_hand": opening, "hand_size": 4})
    deal = game.deal(Random(0))
    for hand in deal.hands:
        assert (len(hand), sum(card in game.rules.legal for card in hand)) == (legal + 3, legal)
    assert len(deal.bonuses) == 6


def test_income_is_paid_in_the_first_round_too():
    assert [player.coins for player in players(*table())] == [11, 9, 9]


def test_a_pass_stores_legal_cards_declared_or_not_and_bags_contraband():
    game, state = table()
    state = play(game, state, *visit(1, "cheese bread silk", "apple apple apple", Pass()))
    merchant = players(game, state)[1]
    assert (merchant.warehouse, merchant.bag) == (("bread", "cheese"), ("silk",))


def test_inspecting_the_truth_costs_the_sheriff_a_coin_a_card():
    game, state = table()
    state = play(game, state, *visit(1, "cheese cheese cheese", "cheese cheese cheese", Inspect()))
    sheriff, merchant, _ = players(game, state)
    assert (sheriff.coins, merchant.coins, merchant.warehouse) == (8, 12, ("cheese",) * 3)


def test_three_cheese_declared_on_two_cheese_and_a_silk_loses_the_silk():
    game, state = table()
    state = play(game, state, *visit(1, "cheese cheese silk", "cheese cheese cheese", Inspect()))
    sheriff, merchant, _ = players(game, state)
    assert (merchant.warehouse, merchant.coins) == (("cheese", "cheese"), 9)
    assert (sheriff.seized, sheriff.board_score) == (("silk",), 9)


def test_a_legal_card_that_differs_from_the_declaration_is_seized_too():
    game, state = table()
    state = play(game, state, *visit(1, "cheese bread bread", "cheese cheese bread", Inspect()))
    sheriff, merchant, _ = players(game, state)
    assert (merchant.warehouse, sheriff.seized) == (("bread", "cheese"), ("bread",))


@pytest.mark.parametrize(
    ("option", "pile", "bag"),
    [
        ("reward", ("bread", "silk"), ()),
        ("penalty", ("bread",), ("silk",)),
        ("discard", ("bread",), ()),
    ],
)
def test_seized_contraband_goes_where_the_option_says(option, pile, bag):
    game, state = table(seized_contraband=option)
    sheriff = players(game, play(game, state, *visit(1, "bread silk", "apple apple", Inspect())))[0]
    assert (sheriff.seized, sheriff.bag) == (pile, bag)


@pytest.mark.parametrize(("points", "scored"), [(0, 3 + 8), (1, 3 + 1), (20, 3 + 20)])
def test_seized_contraband_scores_what_the_option_says_and_a_legal_card_its_value(points, scored):
    game, state = table(seized_points=points)
    state = play(game, state, *visit(1, "bread silk", "apple apple", Inspect()))
    assert game.score_parts(state)[0]["seized"] == scored
    assert players(game, state)[0].board_score == scored + 1


def test_the_bank_makes_up_a_fine_and_the_debt_is_never_repaid():
    game, state = table(liar_fine=7)
    state = play(game, state, *visit(1, "bread silk", "apple apple", Inspect()))
    sheriff, liar, _ = players(game, state)
    assert (sheriff.coins, liar.coins, liar.debt) == (25, 0, 5)
    liar = players(game, play(game, state, *visit(2, "bread", "bread", Pass())))[1]
    assert (liar.coins, liar.debt) == (5, 5)


@pytest.mark.parametrize(("verdict", "coins"), [(Pass(), [15, 5]), (Inspect(), [11, 9])])
def test_a_bribe_is_paid_only_on_a_pass(verdict, coins):
    game, state = table(max_bribe=10)
    state = play(game, state, *visit(1, "silk", "apple", verdict, bribe=4))
    assert [player.coins for player in players(game, state)[:2]] == coins


def test_the_earlier_merchant_wins_a_contested_bonus_and_one_suitcase_can_win_several():
    game, state = table(hands=(("cheese",) * 6,) * 3, bonuses=("cheese_3", "cheese_4", "bread_3"))
    four = "cheese " * 4
    state = play(game, state, *visit(1, four, four, Pass()), *visit(2, four, four, Pass()))
    assert [player.bonuses for player in players(game, state)] == [(), ("cheese_3", "cheese_4"), ()]


def test_hands_are_refilled_clockwise_from_the_new_sheriff_while_the_deck_lasts():
    _, state = smuggled_silk(deck=("pepper",))
    assert state.centre.sheriff == 1
    assert [len(player.hand) for player in state.players] == [6, 6, 5]


def test_a_merchant_with_no_cards_is_skipped():
    game, state = table(hands=(HAND, (), HAND))
    assert game.to_move(state) == (2,)


def test_only_merchants_with_a_bag_go_to_the_black_market():
    game, state = smuggled_silk()
    assert game.to_move(state) == (2,)
    assert refusal(game, state, 1, Sell(["silk"])) == "sheriff_cannot_sell"
    seller = players(game, play(game, state, (2, Sell(["silk"]))))[2]
    assert (seller.coins, seller.bag) == (20, ())


def test_when_the_hand_may_be_sold_every_merchant_moves_and_the_bag_goes_first():
    game, state = smuggled_silk(black_market="bag_and_hand", deck=("silk",) * 2)
    assert game.to_move(state) == (0, 2)
    seller = players(game, play(game, state, (2, Sell(["silk"]))))[2]
    assert (seller.bag, seller.hand.count("silk")) == ((), 1)


def test_the_bag_counts_against_the_final_score_and_coins_break_a_tie():
    game, state = table(rounds=1, sheriff_income=4)
    state = play(
        game, state, *visit(1, "silk", "apple", Pass()), *visit(2, "silk", "apple", Pass())
    )
    assert game.outcome(state).scores == (1, -8, -8)
    game, state = table(hands=(HAND, HAND), rounds=1, coins_per_point=100, **{"silk.value": 0})
    outcome = game.outcome(play(game, state, *visit(1, "silk", "apple", Pass())))
    assert (outcome.scores, outcome.winners) == ((0, 0), (0,))


def test_others_see_how_many_cards_are_hidden_but_not_which():
    game, state = smuggled_silk()
    state, (sold,) = game.apply(state, 2, Sell())
    state, (loaded,) = game.apply(state, 2, Load(["bread"]))
    for seat in (None, 0, 1):
        view = game.view(state, seat)
        other = view.players[2]
        assert (other.hand, other.bag, other.score, view.suitcase) == (None,) * 4
        assert (other.hand_size, other.bag_size, other.board_score, view.suitcase_size) == (
            5,
            1,
            1,
            1,
        )
        assert game.seen(loaded, seat).cards is game.seen(sold, seat).cards is None
    own = game.view(state, 2)
    assert (own.suitcase, own.players[2].score) == (("bread",), -7)


def test_the_host_is_told_when_some_are_sheriff_more_often():
    assert meez.new_game("sheriff", 3).caveat() is None
    assert "6 rounds and 4 players" in str(meez.new_game("sheriff", 4).caveat())
