"""What happens in a game. All of it is public, but for the card of a sealed pick."""

from typing import NamedTuple

from meez.core.game import GameEnded
from meez.games.taverns.cards import Cards, Dice, Piles
from meez.games.taverns.state import Phase


class OfferDealt(NamedTuple):
    offer: Piles


class RoundBegan(NamedTuple):
    """The roll phase of a round began."""

    round: int
    first: int


class Rolled(NamedTuple):
    seat: int
    white: Dice
    green: Dice
    gold: int


class Rerolled(NamedTuple):
    """The dice that were given up, perhaps none, and the faces that came in their place."""

    seat: int
    old_white: Dice
    old_green: Dice
    new_white: Dice
    new_green: Dice


class PhaseBegan(NamedTuple):
    """The hire, serve or improve phase began."""

    phase: Phase


class Seated(NamedTuple):
    """A guest from the hand took a chair."""

    seat: int
    card: str


class Picked(NamedTuple):
    """A sealed pick was made. Other seats see None for both cards."""

    seat: int
    card: str | None
    replace: str | None


class Hired(NamedTuple):
    seat: int
    card: str
    replace: str | None


class Bought(NamedTuple):
    seat: int
    card: str


class PickLapsed(NamedTuple):
    """The last copy went to `taken_by`, whose pick was settled first."""

    seat: int
    card: str
    taken_by: int


class IncomePaid(NamedTuple):
    seat: int
    coins: int


class Served(NamedTuple):
    seat: int
    card: str
    white: Dice
    gold: int


class Finished(NamedTuple):
    """A player said `done`."""

    seat: int
    phase: Phase


class Returned(NamedTuple):
    """At the end of a round these cards went under their piles, in this order."""

    cards: Cards


class GuestArrived(NamedTuple):
    """The free guest at the end of a round took a chair."""

    seat: int
    card: str


Event = (
    OfferDealt
    | RoundBegan
    | Rolled
    | Rerolled
    | PhaseBegan
    | Seated
    | Picked
    | Hired
    | Bought
    | PickLapsed
    | IncomePaid
    | Served
    | Finished
    | Returned
    | GuestArrived
    | GameEnded
)


def seen(event: Event, seat: int | None) -> Event:
    if type(event) is Picked and event.seat != seat:
        return Picked(event.seat, None, None)
    return event


_NOTHING_NEW = (PhaseBegan, Seated, Picked, IncomePaid, Served, Finished)


def brings_news(event: Event) -> bool:
    """Whether something was rolled, drawn or unsealed."""
    if isinstance(event, Rerolled):
        return bool(event.new_white or event.new_green)
    return not isinstance(event, _NOTHING_NEW)
