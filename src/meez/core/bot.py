"""What a bot, a coach and an analyst are."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, runtime_checkable

from meez.core.game import G
from meez.core.language import Text
from meez.core.user_input import fold

RANDOM = "random"  # the one bot that every game has


class Bot(Protocol):
    """A player with one method. It is never given the state.

    A game's own bot remembers nothing between calls, so any process can play its next move.
    """

    def decide(self, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> Any:
        """Choose one of `moves`, knowing the seat's view and every event that it has seen."""


@dataclass(frozen=True, kw_only=True)
class Bots(Generic[G]):
    """A game's own bots."""

    # By name, the weakest first. A maker gets the game, which holds the rules and no secrets.
    makers: Mapping[str, Callable[[G], Bot]]
    # It plays for someone who is away, and wherever no bot is named.
    stand_in: str
    # Those that think for long. A server runs them apart, so that the others never wait.
    slow: Collection[str] = ()

    def __post_init__(self) -> None:
        for name in self.makers:
            if name != fold(name) or not name or {":", ","} & {*name}:
                raise ValueError(f"the bot name {name!r} must be lower case, with no : or ,")
        for name in (self.stand_in, *self.slow):
            if name not in (RANDOM, *self.makers):
                raise ValueError(f"{name!r} is not among the makers")


class Hint(NamedTuple):
    """A legal move, and why it is good."""

    move: Any
    reason: Text


class Coach(Protocol):
    """Gives a player a hint."""

    def hint(self, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random) -> Hint:
        """A good move, and why. It gets what a bot gets."""


class Analyst(Protocol):
    """What the review after a game needs to know of it.

    It may also have `comparable(made, other)`, to rule out an alternative about another matter.
    """

    # How many moves of playouts a review may spend: a few CPU seconds' worth.
    playout_steps: int

    def quick_move(self, state: Any, seat: int, rng: Random) -> Any:
        """A decent move, fast. It reads only what the seat may know of the state."""

    def alternatives(
        self, view: Any, events: Sequence[Any], moves: Sequence[Any], rng: Random
    ) -> Sequence[Any]:
        """A few moves worth trying in place of the one made, the best first."""

    def guess(self, view: Any, events: Sequence[Any], rng: Random) -> Any:
        """A state that the view's seat might believe in."""


class Forecast(NamedTuple):
    """How a game is likely to end. Only the differences between the scores count."""

    scores: Sequence[float]
    spread: float  # the standard deviation of each


@runtime_checkable
class Forecaster(Analyst, Protocol):
    """An analyst whose playouts stop after a round or two, so that a review needs far fewer."""

    def round(self, state: Any) -> int:
        """A number that grows by one with each round."""

    def forecast(self, state: Any) -> Forecast:
        """For the first state of a round."""

    def guesses(self, view: Any, events: Sequence[Any], rng: Random) -> Iterator[Any]:
        """As `guess`, without end. They share the work, so each costs only a few moves."""
