"""Playing a game out many times from what one seat, or a spectator, knew at some move."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from meez.core.bot import Analyst
from meez.core.game import AnyGame, Outcome


class Knowledge(NamedTuple):
    """All that a seat knew after `index` moves. It holds no state, so no secret can count."""

    index: int  # type: ignore[assignment]
    view: Any
    log: Sequence[Any]  # the seat's events of the whole game, shared to save memory
    seen: int

    @property
    def events(self) -> Sequence[Any]:
        return self.log[: self.seen]


def play_out(game: AnyGame, analyst: Analyst, state: Any, seed: int) -> tuple[Outcome, int]:
    """The outcome, and how many moves it took.

    Each seat has its own generator, so that two playouts with one seed stay alike for longer.
    """
    rngs = [Random(seed + seat) for seat in range(game.players)]
    to_move, apply, quick_move = game.to_move, game.apply, analyst.quick_move
    steps = 0
    while seats := to_move(state):
        seat = seats[0]
        state, _ = apply(state, seat, quick_move(state, seat, rngs[seat]))
        steps += 1
    outcome = game.outcome(state)
    assert outcome is not None
    return outcome, steps


def win_share(outcome: Outcome, seat: int) -> float:
    return (seat in outcome.winners) / len(outcome.winners)
