"""A game in progress. It is in parts so that a move copies only what it changes.

A `Tavern` is public through and through. The secrets are in `Stock` and `State.picks`.
"""

from typing import Literal, NamedTuple

from meez.core.outline import outline
from meez.games.taverns.cards import Cards, Dice, Piles

Phase = Literal["roll", "hire", "serve", "improve", "over"]


class Fittings(NamedTuple):
    """A tavern's cards, and what it has in all from them, its start and its special guests."""

    cards: Cards
    chairs: int
    staff: int
    income: int
    white_dice: int
    gold_dice: int
    green_dice: int  # won; no more than `max_green_dice` of them are rolled


class Tray(NamedTuple):
    """This round's dice that are still unused."""

    white: Dice
    green: Dice
    gold: int
    rolled: int  # dice rolled in the game so far: the place in the deal's string


class Tavern(NamedTuple):
    coins: int
    points: int
    seated: Cards
    hand: Cards
    served: Cards  # in the whole game, in order
    dice: Tray
    fittings: Fittings


class Pick(NamedTuple):
    """A sealed `hire` or `buy`."""

    seat: int
    card: str
    replace: str | None = None


class Stock(NamedTuple):
    """What changes about once a round."""

    round: int
    first: int
    piles: Piles
    dice: tuple[bytes, ...]  # each seat's faces, rolled and to come
    served_before: tuple[int, ...]  # each seat's guests served in earlier rounds
    backwards: bool = False  # the next picks are settled against the turn order


class State(NamedTuple):
    phase: Phase
    to_move: tuple[int, ...]
    picks: tuple[Pick, ...]
    taverns: tuple[Tavern, ...]
    offer: Piles
    stock: Stock

    def __str__(self) -> str:
        return outline(self)
