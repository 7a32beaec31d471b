"""Caches that are bounded by size, and that keep no game alive.

`functools.lru_cache` suits small results of small arguments. It counts results, which bounds
nothing when one can hold 50,000 moves, and it holds its arguments, so a `Game` among them would
outlive its tables.
"""

import sys
from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast
from weakref import WeakSet, ref

F = TypeVar("F", bound=Callable[..., Any])

_LruCache = type(lru_cache(len))


class SizeLimit:
    """Counts what a cache takes in, and empties it when that is too much."""

    def __init__(self, most: float, empty: Callable[[], None]) -> None:
        self._most = most
        self._empty = empty
        self._taken = 0
        _limits.add(self)

    def make_room(self, size: int) -> None:
        if self._taken + size > self._most:
            self.start_afresh()
        self._taken += size

    def start_afresh(self) -> None:
        self._taken = 0
        self._empty()


_limits: WeakSet[SizeLimit] = WeakSet()


def empty_caches() -> None:
    """Those that have a `SizeLimit`, and each `lru_cache` with a limit in a module of Meez."""
    for limit in list(_limits):
        limit.start_afresh()
    for name, module in sys.modules.copy().items():
        if name.startswith("meez."):
            for value in vars(module).copy().values():
                if isinstance(value, _LruCache) and value.cache_info().maxsize:
                    value.cache_clear()


class Owner:
    """Holds what `remembered` functions have worked out for it."""

    __slots__ = ("__weakref__", "_remembered")

    _remembered: dict[object, dict[object, Any]]  # by function, then by arguments


def remembered(
    most: float, size: Callable[..., int] | None = None, typed: bool = False
) -> Callable[[F], F]:
    """Cache a function in its first argument, an `Owner`, so that the results go when that does.

    `most` limits the results of all owners together. Each counts as `size(result, *others)`, or
    else as 1. With `typed` the second argument's type counts too, for named tuples of two kinds
    can be equal. Arguments are given by position.
    """

    def decorate(make: Callable[..., Any]) -> Any:
        # Threads share this, so it is changed only in single steps.
        owners: dict[int, ref[Owner]] = {}

        def empty() -> None:
            for weak in owners.copy().values():
                if (owner := weak()) is not None:
                    owner._remembered.get(make, {}).clear()

        limit = SizeLimit(most, empty)

        def work_out(owner: Owner, key: object, others: tuple[Any, ...]) -> Any:
            result = make(owner, *others)
            limit.make_room(size(result, *others) if size else 1)
            if not hasattr(owner, "_remembered"):
                object.__setattr__(owner, "_remembered", {})  # it may be frozen
            if make not in owner._remembered:
                number = id(owner)
                owners[number] = ref(owner, lambda _: owners.pop(number, None))
            owner._remembered.setdefault(make, {})[key] = result
            return result

        def look_up(owner: Owner, *others: Any) -> Any:
            key = (type(others[0]), others) if typed else others
            try:
                return owner._remembered[make][key]
            except (KeyError, AttributeError):
                pass  # not worked out here, or its errors would be chained to this one
            return work_out(owner, key, others)

        return wraps(make)(look_up)

    return cast(Callable[[F], F], decorate)
