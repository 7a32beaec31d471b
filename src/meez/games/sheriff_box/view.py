"""What a seat may know of a state. A secret that it may not know is None."""

from collections.abc import Collection
from typing import NamedTuple

from meez.core.outline import outline
from meez.games.sheriff_box.state import Phase, Reward, State, Terms, Trip, TripStep
from meez.games.sheriff_common.goods import Cards


class TripView(NamedTuple):
    """A merchant's round. While merchants pack, the others see only "exchange" or "packed"."""

    step: TripStep
    set_aside: Cards = ()
    drawn: Cards | None = None
    size: int = 0
    suitcase: Cards | None = None
    good: str | None = None
    bounty: Reward | None = None  # the one that this merchant gave; sealed until the gate
    offer: Terms | None = None  # sealed until the gate
    demands: int = 0


class PlayerView(NamedTuple):
    coins: int
    stall: Cards  # its legal goods
    contraband_size: int
    hand_size: int
    trip: TripView | None  # the sheriff has none
    contraband: Cards | None  # all see it at the end
    hand: Cards | None


class View(NamedTuple):
    seat: int | None
    round: int
    sheriff: int
    phase: Phase
    to_move: tuple[int, ...]
    demand: Terms | None  # put to the one merchant who is to move
    # While merchants pack, these two stay as they were, for everyone.
    deck_size: int
    discards: Cards
    players: tuple[PlayerView, ...]

    def __str__(self) -> str:
        return outline(self)


_PACKING = TripView("exchange")
_PACKED = TripView("packed")


def view(state: State, seat: int | None, secrets_of: Collection[int]) -> View:
    centre, players, trips, (number, sheriff, phase, to_move, demand, before, _) = state
    ended = phase in ("crowning", "over")
    shown = []
    for at, (hand, coins, stall, contraband) in enumerate(players):
        trip, count = trips[at], len(contraband)
        if at in secrets_of:
            own = trip and _whole(trip)
            shown.append(PlayerView(coins, stall, count, len(hand), own, contraband, hand))
        else:
            cards = before.hand_sizes[at] if before else len(hand)
            public, turned_up = trip and _public(trip, phase), contraband if ended else None
            shown.append(PlayerView(coins, stall, count, cards, public, turned_up, None))
    deck_size, discards = before[:2] if before else (len(centre.deck), centre.discards)
    return View(seat, number, sheriff, phase, to_move, demand, deck_size, discards, tuple(shown))


def _whole(trip: Trip) -> TripView:
    step, set_aside, drawn, suitcase, good, bounty, offer, demands = trip
    return TripView(step, set_aside, drawn, len(suitcase), suitcase, good, bounty, offer, demands)


def _public(trip: Trip, phase: Phase) -> TripView:
    step, set_aside, _, suitcase, good, bounty, offer, demands = trip
    if phase == "pack":
        return _PACKED if step == "packed" else _PACKING
    if phase == "offers":
        return TripView(step, set_aside, None, len(suitcase), None, good)
    return TripView(step, set_aside, None, len(suitcase), None, good, bounty, offer, demands)
