"""What happens in a game, and how much of it each seat sees. A secret not seen is None."""

from typing import NamedTuple

from meez.core.game import GameEnded
from meez.games.sheriff_common.goods import Cards


class Drew(NamedTuple):
    """A player got their opening hand, or refilled it."""

    seat: int
    size: int
    cards: Cards | None


class RoundBegan(NamedTuple):
    """Everyone took their income."""

    round: int
    sheriff: int


class Sold(NamedTuple):
    """A merchant sold `size` cards, perhaps none; `from_hand` of them came from the hand."""

    seat: int
    size: int
    from_hand: int
    coins: int
    cards: Cards | None


class Skipped(NamedTuple):
    """A merchant had no cards to load."""

    seat: int


class Loaded(NamedTuple):
    seat: int
    size: int
    cards: Cards | None


class Declared(NamedTuple):
    seat: int
    goods: Cards
    bribe: int


class Passed(NamedTuple):
    """The legal cards went to the warehouse, and `bagged` cards face down to the bag."""

    seat: int
    sheriff: int
    declared: Cards
    arrived: Cards
    bagged: int
    bribe: int
    contraband: Cards | None


class Inspected(NamedTuple):
    """With nothing seized the sheriff paid the fine, else the merchant. `debt` went unpaid."""

    seat: int
    sheriff: int
    declared: Cards
    arrived: Cards
    seized: Cards
    fine: int
    debt: int


class BonusWon(NamedTuple):
    seat: int
    bonus: str


Event = (
    Drew
    | RoundBegan
    | Sold
    | Skipped
    | Loaded
    | Declared
    | Passed
    | Inspected
    | BonusWon
    | GameEnded
)

_PUBLIC = (RoundBegan, Skipped, Declared, Inspected, BonusWon, GameEnded)


def seen(event: Event, seat: int | None) -> Event:
    if isinstance(event, _PUBLIC) or event.seat == seat:
        return event
    if isinstance(event, Drew):
        return Drew(event.seat, event.size, None)
    if isinstance(event, Loaded):
        return Loaded(event.seat, event.size, None)
    if isinstance(event, Sold):
        return Sold(event.seat, event.size, event.from_hand, event.coins, None)
    return Passed(
        event.seat, event.sheriff, event.declared, event.arrived, event.bagged, event.bribe, None
    )
