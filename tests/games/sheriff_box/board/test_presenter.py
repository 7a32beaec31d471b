"""What the board is told agrees with what the engine allows."""

from random import Random

import pytest

import meez
from meez.games.sheriff_box import events
from meez.games.sheriff_box.board.presenter import pause_after, present
from meez.games.sheriff_box.moves import Declare, Demand, Inspect, Offer


def positions(game, seed):
    rng = Random(seed)
    state, _ = game.begin(game.deal(rng))
    while waited_for := game.to_move(state):
        seat = rng.choice(waited_for)
        moves = game.legal_moves(state, seat)
        yield state, seat, moves
        trip = state.trips[seat]
        named = [move for move in moves if isinstance(move, Declare) and move.good in trip.suitcase]
        state, _ = game.apply(state, seat, rng.choice(named or moves))


@pytest.mark.parametrize("options", [{}, {"haggles": 0}, {"starting_coins": 4}, {"max_bribe": 0}])
def test_the_limits_and_stakes_are_the_engine_s(options):
    game = meez.new_game("sheriff_box", 4, rules="quick", options=options)
    true_claims = 0
    for state, seat, moves in (one for seed in range(6) for one in positions(game, seed)):
        board = present(game, game.view(state, seat), "en")
        stakes = board["stakes"]
        if offers := [move for move in moves if isinstance(move, Offer)]:
            assert max(move.coins for move in offers) == stakes[seat]["most_coins"]
            assert {move.card for move in offers} == {None, *board["kinds"]}
        for merchant in [move.seat for move in moves if isinstance(move, Inspect)]:
            dearest = Demand(merchant, stakes[merchant]["most_coins"])
            assert (dearest in moves) == (stakes[merchant]["demands_left"] > 0)
            _, told = game.apply(state, seat, Inspect(merchant))
            opened = next(event for event in told if isinstance(event, events.Inspected))
            if not opened.seized:
                true_claims += 1
                assert opened.penalty == stakes[merchant]["if_true"]
    assert true_claims


@pytest.mark.parametrize(("most", "usual"), [(30, [2, 4, 8]), (4, [1, 2, 4]), (1, [1]), (0, [])])
def test_the_ready_made_bribes_keep_within_the_limit(most, usual):
    game = meez.new_game("sheriff_box", 4, options={"max_bribe": most})
    state, _ = game.begin(game.deal(Random(0)))
    assert present(game, game.view(state, None), "en")["usual_bribes"] == usual


def test_a_penalty_has_a_moment_of_its_own_only_when_coins_fall_short():
    in_coins = events.PenaltyPaid(1, 0, 4, (), 0)
    short = [in_coins._replace(cards=("apple",)), in_coins._replace(forgiven=2)]
    assert all(pause_after(event) > 2 > pause_after(in_coins) for event in short)
