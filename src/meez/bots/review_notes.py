"""A review's work in small tasks, so that it can stop after any of them and go on elsewhere."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, TypeVar

from meez.bots.playouts import Playouts

T = TypeVar("T")

Notes = dict[str, Any]  # the result of each task that is done, by its name

_MOST_PLAYOUTS = 600


class PausedError(Exception):
    """The next task must wait for another sitting."""


class Sitting:
    """One spell of work. Each task has luck of its own, so their order changes no result."""

    def __init__(self, playouts: Playouts, notes: Notes, steps: float) -> None:
        self.playouts, self.notes = playouts, dict(notes)
        self.passed = 0.0  # the steps that were set aside for the tasks met so far
        self._end = playouts.spent + steps

    def task(self, name: str, steps: float, work: Callable[[Random], T]) -> T:
        if name not in self.notes:
            if self.playouts.spent >= self._end:
                raise PausedError
            self.notes[name] = work(Random(name))
        self.passed += steps
        result: T = self.notes[name]
        return result

    def take(self, endings: Iterator[T], steps: float, fewest: int = 1) -> list[T]:
        """As many as so many steps allow."""
        end, taken = self.playouts.spent + steps, list[T]()
        while len(taken) < fewest or (self.playouts.spent < end and len(taken) < _MOST_PLAYOUTS):
            taken.append(next(endings))
        return taken


def evenly(items: Sequence[T], most: int) -> list[T]:
    """Up to `most` items, evenly spaced from the first."""
    count = min(most, len(items))
    return [items[at * len(items) // count] for at in range(count)]
