"""Lists of legal moves that are cheap to hand out. `benchmarks/move_lists.py` measures them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import repeat
from typing import Any, TypeVar, overload

from meez.core.caches import SizeLimit

K = TypeVar("K")
M = TypeVar("M")
V = TypeVar("V")


class Memo(dict[K, V]):
    """Remembers the lists that a function makes, and starts afresh when they hold too many items.

    All games share one, so its keys are plain values, and it is made once, at a module's top.
    """

    def __init__(
        self, make: Callable[[K], V], most_items: int = 150_000, size: Callable[[Any], int] = len
    ) -> None:
        self._make = make
        self._size = size
        self._limit = SizeLimit(most_items, self.clear)

    def __missing__(self, key: K) -> V:
        value = self._make(key)
        self._limit.make_room(self._size(value) + 4)  # an entry's own cost, in items
        self[key] = value
        return value


class LazyMoves(Sequence[M]):
    """A list that makes each move only when it is asked for: most are never looked at."""

    __slots__ = ("_choices", "_length", "_move_at")

    def __init__(self, length: int, move_at: Callable[[K, int], M], choices: K) -> None:
        """Move number `n` is `move_at(choices, n)`."""
        self._length = length
        self._move_at = move_at
        self._choices = choices

    def __len__(self) -> int:
        return self._length

    @overload
    def __getitem__(self, index: int) -> M: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[M]: ...
    def __getitem__(self, index: int | slice) -> M | Sequence[M]:
        if type(index) is not int or not 0 <= index < self._length:
            position = range(self._length)[index]
            if isinstance(position, range):
                return tuple(map(self.__getitem__, position))
            index = position
        return self._move_at(self._choices, index)

    def __iter__(self) -> Iterator[M]:
        return map(self._move_at, repeat(self._choices), range(self._length))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, LazyMoves | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __reduce__(self) -> tuple[type, tuple[tuple[M, ...]]]:
        return tuple, (tuple(self),)

    def __repr__(self) -> str:
        return repr(tuple(self))
