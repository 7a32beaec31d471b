"""A round's end is a position of its own."""

from random import Random

import pytest

import meez
from meez.core.game import GameEnded
from meez.games.sheriff import Pass
from meez.games.sheriff.board.presenter import present
from meez.games.sheriff.deal import Deal
from meez.games.sheriff.events import Drew, Passed, RoundBegan, Skipped
from tests.games.sheriff.visits import visit
from tests.support.games import play


def before_the_last_verdict(hand, deck=("apple",) * 9, **options):
    """Seat 1 offers a bribe of 2 to get a silk past seat 0."""
    game = meez.new_game("sheriff", 2, options={"max_bribe": 5, **options})
    state = game.start(Deal(0, ((), hand), deck, ()))
    return game, play(game, state, *visit(1, "silk", "apple", Pass(), bribe=2)[:2])


def test_a_rounds_last_bribe_is_paid_before_the_hat_the_draw_and_the_income():
    game, state = before_the_last_verdict(("apple", "silk"))
    ((count, stage),) = game.stages(state, 0, Pass())
    before, during = game.open_view(state), game.open_view(stage)
    assert [type(event) for event in game.apply(state, 0, Pass())[1][:count]] == [Passed]
    assert [own.coins for own in during.players] == [
        before.players[0].coins + 2,
        before.players[1].coins - 2,
    ]
    assert (during.round, during.sheriff, during.deck_size) == (1, 0, before.deck_size)
    assert (during.players[1].hand, during.players[1].bag) == (("apple",), ("silk",))


def test_the_last_verdict_comes_before_the_bags_are_opened():
    game, state = before_the_last_verdict(("apple", "silk"), rounds=1)
    ((_, stage),) = game.stages(state, 0, Pass())
    smuggler = game.view(stage, 0).players[1]
    assert (smuggler.bag, smuggler.score, game.outcome(stage)) == (None, None, None)


def test_each_round_that_no_one_can_play_has_its_own_income():
    game, state = before_the_last_verdict(("silk",), deck=(), rounds=2)
    _, events = game.apply(state, 0, Pass())
    (first, one), (second, two) = game.stages(state, 0, Pass())
    assert [type(event) for event in events[first:second]] == [RoundBegan, Skipped]
    assert [stage.centre.round for stage in (one, two)] == [1, 2]
    assert two.players[0].holdings.coins == one.players[0].holdings.coins + 3


@pytest.mark.parametrize("preset", ["classic", "bluff", "bribes"])
def test_every_round_ends_in_one_stage_that_offers_no_choice(preset):
    game, rng = meez.new_game("sheriff", 4, preset), Random(0)
    state, ended = game.start(game.deal(rng)), []
    while seats := game.to_move(state):
        move = rng.choice(game.legal_moves(state, seats[0]))
        stages = game.stages(state, seats[0], move)
        state, events = game.apply(state, seats[0], move)
        for count, stage in stages:
            ended.append(stage.centre.round)
            assert isinstance(events[count], Drew | RoundBegan | GameEnded)
            assert not game.to_move(stage)
            for seat in range(game.players):
                board = present(game, game.view(stage, seat), "en")
                assert (board["market"], board["packing"]) == (None, None)
    assert ended == list(range(1, game.rules.rounds + 1))
