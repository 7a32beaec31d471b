"""Random games to check."""

from random import Random
from typing import Any

from meez.core.errors import IllegalMoveError
from meez.core.game import AnyGame
from meez.core.record import Record

_MOST_MOVES = 100_000


def random_record(game: AnyGame, seed: int | str) -> Record:
    """A whole game of random moves, with the open decisions taken in random order."""
    rng = Random(seed)
    deal = game.deal(rng)
    state = game.start(deal)
    moves: list[tuple[int, Any]] = []
    while seats := game.to_move(state):
        assert len(moves) < _MOST_MOVES, f"the game has not ended after {_MOST_MOVES} moves"
        seat = rng.choice(seats)
        moves.append((seat, rng.choice(game.legal_moves(state, seat))))
        state, _ = game.apply(state, *moves[-1])
    return Record.from_moves(game, deal, moves)


def sample_states(record: Record, count: int) -> list[tuple[int, Any]]:
    """Some of the game's states, the first and the last among them, with their move numbers."""
    last = len(record.steps)
    numbers = {0, last, *Random(0).sample(range(last), min(count, last))}
    return [(number, record.states[number]) for number in sorted(numbers)]


def refusal(game: AnyGame, state: Any, seat: int, move: Any) -> str | None:
    """The code with which a move is refused, or None."""
    try:
        game.apply(state, seat, move)
    except IllegalMoveError as error:
        return error.code
    return None
