"""What the review needs of this game: quick play, and moves worth trying."""

from collections.abc import Sequence
from random import Random

from meez.games.taverns.bots.hard.bot import HardBot
from meez.games.taverns.bots.normal import NormalBot
from meez.games.taverns.events import Event
from meez.games.taverns.game import Taverns
from meez.games.taverns.moves import Move
from meez.games.taverns.state import State
from meez.games.taverns.view import View


class TavernsAnalyst:
    playout_steps = 1_100_000

    def __init__(self, game: Taverns) -> None:
        self._game = game
        self._normal = NormalBot(game)
        self._hard = HardBot(game)

    def quick_move(self, state: State, seat: int, rng: Random) -> Move:
        """`normal` with no eye on its rivals' picks. It reads only what is public."""
        left = self._normal.rounds_left(state.taverns, state.stock.round, state.phase)
        return self._normal.move(state.phase, state.taverns[seat], state.offer, left)

    def alternatives(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Sequence[Move]:
        if len(moves) == 1:
            return ()
        bots = self._hard, self._normal
        return tuple(dict.fromkeys(bot.decide(view, events, moves, rng) for bot in bots))

    def guess(self, view: View, events: Sequence[Event], rng: Random) -> State:
        return self._game.imagine(view, events, rng)
