"""What the presenter says can be done is held against what the engine then allows."""

from random import Random

import pytest

from meez.core.errors import IllegalMoveError
from meez.games import new_game
from meez.games.sheriff import Declare, Inspect, Load, Sheriff
from meez.games.sheriff.board.presenter import present

PRESETS = list(Sheriff.rules_format.presets)


def states_of(game, seed=0):
    rng = Random(seed)
    states = [game.start(game.deal(rng))]
    while seats := game.to_move(states[-1]):
        move = rng.choice(game.legal_moves(states[-1], seats[0]))
        states.append(game.apply(states[-1], seats[0], move)[0])
    return states


def board(game, state, seat, language="en"):
    return present(game, game.view(state, seat), language)


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", [2, 3, 6])
def test_a_seat_may_pack_exactly_while_its_declaration_is_still_to_come(preset, players):
    game = new_game("sheriff", players, preset)
    states = states_of(game)
    for at, state in enumerate(states):
        to_come = {
            later.turn.merchant
            for later in states[at:]
            if later.centre.round == state.centre.round and later.turn.step == "declare"
        }
        assert {seat for seat in range(players) if board(game, state, seat)["packing"]} == to_come


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("players", [2, 3, 6])
def test_the_last_chance_is_the_last_market_that_a_seat_really_gets(preset, players):
    game = new_game("sheriff", players, preset, {"black_market": "bag_and_hand"})
    markets = [state for state in states_of(game) if state.turn.step == "market"]
    last = {seat: state.centre.round for state in markets for seat in state.turn.to_move}
    for state in markets:
        for seat in state.turn.to_move:
            is_last = state.centre.round == last[seat]
            assert board(game, state, seat)["market"]["last_chance"] == is_last


@pytest.mark.parametrize("source", ["bag", "bag_and_hand"])
def test_the_stall_holds_the_largest_legal_sale(source):
    game = new_game("sheriff", 4, options={"black_market": source})
    markets = [state for state in states_of(game) if state.turn.step == "market"]
    assert markets
    for state in markets:
        seat = state.turn.to_move[0]
        stall = state.players[seat].bag + board(game, state, seat)["market"]["from_hand"]
        largest = max((move.cards for move in game.legal_moves(state, seat)), key=len)
        assert tuple(sorted(stall)) == largest


def test_the_goods_and_bribes_on_offer_are_those_of_the_legal_declarations():
    game = new_game("sheriff", 4, options={"max_bribe": 10, "starting_coins": 0})
    for state in states_of(game):
        if state.turn.step == "declare":
            packing = board(game, state, state.turn.merchant)["packing"]
            moves = game.legal_moves(state, state.turn.merchant)
            assert {*packing["legal"]} == {good for move in moves for good in move.goods}
            assert packing["most_bribe"] == max(move.bribe for move in moves)


def test_the_fine_that_the_sheriff_is_warned_of_is_the_fine_that_is_paid():
    game = new_game("sheriff", 2, options={"fine_per_card": 4})
    state = game.start(game.deal(Random(0), first=0))
    legal = tuple(card for card in state.players[1].hand if card in game.rules.legal)
    for move in (Load(legal), Declare(legal)):
        state, _ = game.apply(state, 1, move)
    _, (inspected, *_) = game.apply(state, 0, Inspect())
    assert board(game, state, 0)["fine_if_true"] == inspected.fine == 12


@pytest.mark.parametrize(("reason", "size"), [("empty", 0), ("too_full", 6)])
def test_why_not_is_the_engines_own_refusal_in_the_readers_language(reason, size):
    game = new_game("sheriff", 2)
    state = game.start(game.deal(Random(0), first=0))
    with pytest.raises(IllegalMoveError) as refusal:
        game.apply(state, 1, Load(state.players[1].hand[:size]))
    assert board(game, state, 1, "fa")["packing"][reason] == refusal.value.tell("fa")


def test_a_spectator_and_a_replay_are_offered_nothing():
    game = new_game("sheriff", 3, options={"black_market": "bag_and_hand"})
    for state in states_of(game):
        for view in (game.view(state, None), game.open_view(state)):
            shown = present(game, view, "en")
            assert (shown["market"], shown["packing"]) == (None, None)
