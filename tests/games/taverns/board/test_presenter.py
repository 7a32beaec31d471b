from random import Random

import pytest

import meez
from meez.games.taverns.board.presenter import present
from meez.games.taverns.moves import Buy, Done, Hire, Reroll, Serve
from tests.support.house_rules import house_rules


def decisions(game, seed):
    """Each state of a random game, with a seat that is to move and what its page is told."""
    rng = Random(seed)
    state = game.start(game.deal(rng))
    while seats := game.to_move(state):
        seat = rng.choice(seats)
        yield state, seat, present(game, game.view(state, seat), "en")["choices"]
        state, _ = game.apply(state, seat, rng.choice(game.legal_moves(state, seat)))


def start_of(phase, **changes):
    game = meez.new_game("taverns", 2, house_rules(**changes))
    state = game.start(game.deal(Random(0), first=1))
    while state.phase != phase:
        idle = Reroll() if state.phase == "roll" else Done()
        state, _ = game.apply(state, state.to_move[0], idle)
    return game, state


def board(game, state, seat=0, language="en"):
    return present(game, game.view(state, seat), language)


def assert_plans_can_be_played(game, state, seat, choices):
    for plan in choices.plans:
        after = state
        for move in plan:
            after, _ = game.apply(after, seat, game.read_move(move))
        assert game.legal_moves(after, seat) == (Done(),)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_page_is_offered_exactly_what_the_engine_allows(players):
    game = meez.new_game("taverns", players)
    for state, seat, choices in decisions(game, seed=players):
        legal = game.legal_moves(state, seat)
        if state.phase == "serve":
            assert {*choices.servable} == {move.card for move in legal if type(move) is Serve}
            assert_plans_can_be_played(game, state, seat, choices)
        elif state.phase != "roll":
            picks = [move for move in legal if type(move) in (Hire, Buy)]
            rows = state.offer[:2] if state.phase == "hire" else state.offer[2:]
            assert {*choices.allowed} == {move.card for move in picks}
            assert {*dict(choices.refusals)} == {*sum(rows, ())} - {*choices.allowed}
            assert all(bool(getattr(move, "replace", 0)) == choices.must_replace for move in picks)


def test_the_first_plan_is_the_one_with_most_points():
    game, state = start_of("serve", seated=["miller-1", "pirate-1", "knight-1"])
    assert [move["card"] for move in board(game, state)["choices"].plans[0]] == ["knight-1"]


def test_refusals_are_in_the_readers_language():
    game, state = start_of("improve")
    assert "90" in dict(board(game, state)["choices"].refusals)["brewer"]
    assert "۹۰" in dict(board(game, state, language="fa")["choices"].refusals)["brewer"]


@pytest.mark.parametrize(("most", "warned"), [(1, ("signboard",)), (2, ())])
def test_a_card_is_flagged_only_if_its_green_die_would_never_be_rolled(most, warned):
    game, state = start_of("improve", max_green_dice=most)
    assert board(game, state)["choices"].no_green_die == warned


def test_a_player_with_a_sealed_pick_keeps_the_choices_and_a_spectator_has_none():
    game, state = start_of("improve")
    sealed, _ = game.apply(state, 0, Buy("server"))
    assert board(game, sealed) == board(game, state)
    assert board(game, sealed, seat=None)["choices"] is None
    assert board(game, sealed, seat=None)["order"] == (1, 0)


@pytest.mark.parametrize("seed", range(3))
def test_a_game_never_ends_on_an_empty_pile_unannounced(seed):
    rules = house_rules(guest_offer=1, target_points=99, starting_coins=99)
    game = meez.new_game("taverns", 2, rules)
    warned = {}
    for state, seat, _ in decisions(game, seed):
        warned.setdefault(state.stock.round, []).append(board(game, state, seat)["few_guests"])
    assert max(warned) < game.rules.max_rounds
    assert all(warned[max(warned)])
    assert not any(warned[1])
