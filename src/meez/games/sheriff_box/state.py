"""A game in progress, secrets and all. It is in parts, so a move copies only what it changes."""

from typing import Literal, NamedTuple

from meez.core.outline import outline
from meez.games.sheriff_common.goods import Cards

# Only a position from `Game.stages` is at "round_over" or "crowning".
Phase = Literal["pack", "offers", "gate", "round_over", "crowning", "over"]

# A merchant's next move; then "packed" or "gate" while they wait; then how their round ended.
TripStep = Literal[
    "exchange", "load", "declare", "packed", "offer", "gate", "passed", "inspected", "sat_out"
]


class Terms(NamedTuple):
    coins: int
    card: str | None


class Reward(NamedTuple):
    """A bounty: coins for the sheriff, if the suitcase of `seat` is inspected."""

    seat: int
    coins: int


class Trip(NamedTuple):
    """A merchant's round."""

    step: TripStep
    set_aside: Cards = ()
    drawn: Cards = ()  # at the market
    suitcase: Cards = ()  # empty again once it is settled
    good: str | None = None  # as declared
    bounty: Reward | None = None  # the one that this merchant gave
    offer: Terms | None = None  # the latest
    demands: int = 0


class Player(NamedTuple):
    hand: Cards
    coins: int
    stall: Cards  # its legal goods, face up
    contraband: Cards  # on the stall, face down


class Centre(NamedTuple):
    """What belongs to no player."""

    deck: Cards  # it has no order: the deal's numbers choose from it
    discards: Cards
    draws: tuple[int, ...]  # the deal's
    drawn: int  # how many of them are used


class BeforePacking(NamedTuple):
    """The table as the others see it while merchants pack."""

    deck_size: int
    discards: Cards
    hand_sizes: tuple[int, ...]


class Turn(NamedTuple):
    round: int
    sheriff: int
    phase: Phase
    to_move: tuple[int, ...]
    demand: Terms | None = None  # put to the one merchant who is to move
    before: BeforePacking | None = None
    reshuffled: Cards = ()  # the discards that became the deck while merchants packed


class State(NamedTuple):
    centre: Centre
    players: tuple[Player, ...]
    trips: tuple[Trip | None, ...]  # by seat; the sheriff has none
    turn: Turn

    def __str__(self) -> str:
        return outline(self)

    def trip(self, seat: int) -> Trip:
        trip = self.trips[seat]
        assert trip is not None, "the sheriff is no merchant"
        return trip
