"""Faster ways to make the immutable values that states, events and moves are built of."""

from collections.abc import Callable
from dataclasses import fields
from functools import partial
from typing import Any, TypeVar, TypeVarTuple, cast

Fields = TypeVarTuple("Fields")
T = TypeVar("T")


def maker(named_tuple: Callable[[*Fields], T]) -> Callable[[tuple[*Fields]], T]:
    """`maker(Point)((x, y))` is `Point(x, y)` in half the time, since no Python code runs.

    Only the type checker counts the fields, so defaults must be spelt out.
    """
    return cast("Callable[[tuple[*Fields]], T]", partial(tuple.__new__, cast("type", named_tuple)))


def setters(frozen: type) -> list[Callable[[Any, Any], None]]:
    """A setter for each field of a frozen dataclass with slots, to fill in a `blank` one.

    That takes a third of the time of its `__init__`, and skips `__post_init__`.
    """
    return [vars(frozen)[field.name].__set__ for field in fields(frozen)]


blank = object.__new__
