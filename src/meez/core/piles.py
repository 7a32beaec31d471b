"""Tuples as piles of cards, handfuls of dice and rows of players."""

from collections.abc import Iterable
from functools import cache, partial
from itertools import groupby
from random import Random
from typing import TypeVar

T = TypeVar("T")
S = TypeVar("S", bound=int | str)


def shuffled(cards: Iterable[T], rng: Random) -> tuple[T, ...]:
    # Each card's key is a draw. That is as fair as `rng.shuffle`, in about half the time.
    # Any other way would also change the game that each seed gives.
    return tuple(sorted(cards, key=partial(next, iter(rng.random, None))))


def without(pile: tuple[T, ...], taken: Iterable[T]) -> tuple[T, ...]:
    """The pile less the first copy of each item taken. Raises `ValueError` if one is missing."""
    rest = [*pile]
    for item in taken:
        rest.remove(item)
    return tuple(rest)


def without_one(pile: tuple[T, ...], item: T) -> tuple[T, ...]:
    rest = [*pile]
    rest.remove(item)
    return tuple(rest)


def swapped(pile: tuple[S, ...], taken: Iterable[S], added: Iterable[S]) -> tuple[S, ...]:
    """A sorted pile with some items exchanged. Raises `ValueError` if one is missing."""
    rest = [*pile]
    for item in taken:
        rest.remove(item)
    rest += added
    rest.sort()
    return tuple(rest)


def replaced(row: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = [*row]
    changed[index] = item
    return tuple(changed)


def selections(pile: tuple[T, ...], most: int) -> list[tuple[T, ...]]:
    """Every different way to take up to `most` items from a sorted pile, the empty one first."""
    found: list[tuple[T, ...]] = [()]
    for item, copies in groupby(pile):
        runs = [(item,) * count for count in range(len(list(copies)) + 1)]
        found = [start + run for start in found for run in runs if len(start) + len(run) <= most]
    return found


def most_selections(copies: Iterable[int], size: int) -> int:
    """The most `selections` that a pile of `size` items can have, given each kind's copies."""
    product = 1
    limits = sorted(copies)
    for index, limit in enumerate(limits):
        share = min(limit, size // (len(limits) - index))  # an even spread gives the most
        product *= share + 1
        size -= share
    return product


@cache
def clockwise(first: int, players: int) -> tuple[int, ...]:
    return tuple([(first + offset) % players for offset in range(players)])


@cache
def but_seat(seats: tuple[int, ...], seat: int) -> tuple[int, ...]:
    return without_one(seats, seat)
