"""A game in progress, secrets and all. It is in parts, so a move copies only what it changes."""

from typing import Literal, NamedTuple

from meez.core.outline import outline
from meez.games.sheriff_common.goods import Cards

# Only a position from `Game.stages` is at "round_over".
TurnStep = Literal["market", "load", "declare", "judge", "round_over", "over"]


class Holdings(NamedTuple):
    """What lies face up before a player."""

    coins: int
    debt: int
    warehouse: Cards
    seized: Cards
    bonuses: tuple[str, ...]


class Player(NamedTuple):
    hand: Cards
    bag: Cards
    holdings: Holdings


class Centre(NamedTuple):
    """What belongs to no player."""

    round: int
    sheriff: int
    deck: tuple[str, ...]  # top first
    bonuses: tuple[str, ...]  # face up and not yet won
    gone: tuple[str, ...]  # sold or discarded


class Turn(NamedTuple):
    step: TurnStep
    to_move: tuple[int, ...]
    merchant: int | None = None  # the one at the city gate
    suitcase: Cards = ()
    declared: Cards = ()
    bribe: int = 0


class State(NamedTuple):
    centre: Centre
    players: tuple[Player, ...]
    turn: Turn

    def __str__(self) -> str:
        return outline(self)
