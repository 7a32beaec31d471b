"""Random games, and the sample records, for tests."""

import json
from pathlib import Path
from random import Random

import meez

RECORDS = Path(__file__).parent.parent / "records"
LEVELS = ("random", "easy", "normal", "hard")


def sample(name):
    return json.loads((RECORDS / f"{name}.json").read_text("utf-8"))


def random_record(game, seed):
    """A whole game of random moves, with the open decisions taken in random order."""
    rng = Random(seed)
    deal = game.deal(rng)
    state, moves = game.start(deal), []
    while seats := game.to_move(state):
        seat = rng.choice(seats)
        moves.append((seat, rng.choice(game.legal_moves(state, seat))))
        state, _ = game.apply(state, *moves[-1])
    return meez.Record.from_moves(game, deal, moves)


def play(game, state, *moves):
    """The state after some `(seat, move)` pairs."""
    for seat, move in moves:
        state, _ = game.apply(state, seat, move)
    return state


def refusal(game, state, seat, move):
    """The code with which a move is refused, or None."""
    try:
        game.apply(state, seat, move)
    except meez.IllegalMoveError as error:
        return error.code
    return None
