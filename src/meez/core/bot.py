"""What a bot and a coach are. It lives here so that a game's tactics can name it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, Protocol

from meez.core.language import Text


class Bot(Protocol):
    """A player with one method. It is never given the state.

    A built-in bot remembers nothing between calls, so any process can play its next move.
    """

    def decide(self, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> Any:
        """Choose one of `moves`, knowing the seat's view and every event that it has seen."""


class Hint(NamedTuple):
    move: Any
    reason: Text


class Coach(Protocol):
    def hint(self, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> Hint:
        """The move that `hard` makes with the same arguments, and why."""


# Takes the game, which holds the rules and no secrets.
BotMaker = Callable[[Any], Bot]
