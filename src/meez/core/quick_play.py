"""Playing a game on with an analyst's quick moves."""

from collections.abc import Iterator
from random import Random
from typing import Any

from meez.core.bot import Analyst
from meez.core.game import AnyGame


def play_on(game: AnyGame, analyst: Analyst, state: Any, seed: int) -> Iterator[Any]:
    """This state and each that follows it, to the end of the game.

    Each seat has its own generator, so that two playouts with one seed stay alike for longer.
    """
    rngs = [Random(seed + seat) for seat in range(game.players)]
    to_move, apply, quick_move = game.to_move, game.apply, analyst.quick_move
    yield state
    while seats := to_move(state):
        seat = seats[0]
        state, _ = apply(state, seat, quick_move(state, seat, rngs[seat]))
        yield state
