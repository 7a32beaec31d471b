"""What happens in a game, and how much of it each seat sees. A secret not seen is None.

While merchants pack or make offers, the others learn only who has finished. So an exchange, a load
and a bounty have no event of their own: they are told when the phase ends.
"""

from typing import NamedTuple

from meez.core.game import GameEnded
from meez.games.sheriff_common.goods import Cards


class Drew(NamedTuple):
    """A player got their opening hand, or refilled it between rounds."""

    seat: int
    size: int
    cards: Cards | None


class Reshuffled(NamedTuple):
    """These discards became the deck."""

    cards: Cards


class RoundBegan(NamedTuple):
    round: int
    sheriff: int


class ShortHanded(NamedTuple):
    """A merchant who began the round short of cards went to the market.

    That takes a dry deck. Even an exchange of nothing may then draw, so it cannot be taken back.
    """

    seat: int


class Packed(NamedTuple):
    """A merchant has finished packing."""

    seat: int


class Exchanged(NamedTuple):
    """A merchant had set these cards aside, and drawn `size` others."""

    seat: int
    set_aside: Cards
    size: int
    cards: Cards | None


class SatOut(NamedTuple):
    """A merchant had no cards to load."""

    seat: int


class Declared(NamedTuple):
    seat: int
    good: str
    size: int
    cards: Cards | None


class OffersCalled(NamedTuple):
    """All have packed, and each merchant with a suitcase owes an offer."""

    round: int


class OfferSealed(NamedTuple):
    seat: int


class Offered(NamedTuple):
    """A merchant's first offer, told when all are in."""

    seat: int
    coins: int
    card: str | None


class BountyPut(NamedTuple):
    """`seat` put a bounty on the suitcase of `merchant`."""

    seat: int
    merchant: int
    coins: int


class Demanded(NamedTuple):
    """The sheriff named terms for the suitcase of `seat`."""

    seat: int
    sheriff: int
    coins: int
    card: str | None


class Countered(NamedTuple):
    """A merchant answered a demand with an offer, perhaps the same as before."""

    seat: int
    coins: int
    card: str | None


class Accepted(NamedTuple):
    """A merchant agreed to the sheriff's terms."""

    seat: int
    coins: int
    card: str | None


class Passed(NamedTuple):
    """The cards went to the stall, `smuggled` of them face down. Fewer coins may be `paid`."""

    seat: int
    sheriff: int
    good: str
    arrived: Cards
    smuggled: int
    promised: int
    paid: int
    contraband: Cards | None


class PromiseKept(NamedTuple):
    """The card of the terms moved to the sheriff's stall."""

    seat: int
    sheriff: int
    card: str


class PromiseEmpty(NamedTuple):
    """The merchant's stall had no such card."""

    seat: int
    sheriff: int
    card: str


class BountyPaid(NamedTuple):
    """`seat` paid for the inspection of `merchant`."""

    seat: int
    sheriff: int
    merchant: int
    promised: int
    paid: int


class Inspected(NamedTuple):
    """With nothing seized the sheriff owes the penalty, else the merchant."""

    seat: int
    sheriff: int
    good: str
    arrived: Cards
    seized: Cards
    penalty: int


class PenaltyPaid(NamedTuple):
    """`seat` paid coins, then cards in this order. The rest was `forgiven`."""

    seat: int
    payee: int
    coins: int
    cards: tuple[str, ...]
    forgiven: int


class StallShown(NamedTuple):
    """The game is over, and a player turns up their contraband."""

    seat: int
    contraband: Cards


class Crowned(NamedTuple):
    """The race for one legal good. Each king and each queen takes the `…_points`."""

    good: str
    counts: tuple[int, ...]  # by seat
    kings: tuple[int, ...]
    king_points: int
    queens: tuple[int, ...]
    queen_points: int


Event = (
    Drew
    | Reshuffled
    | RoundBegan
    | ShortHanded
    | Packed
    | Exchanged
    | SatOut
    | Declared
    | OffersCalled
    | OfferSealed
    | Offered
    | BountyPut
    | Demanded
    | Countered
    | Accepted
    | Passed
    | PromiseKept
    | PromiseEmpty
    | BountyPaid
    | Inspected
    | PenaltyPaid
    | StallShown
    | Crowned
    | GameEnded
)

_WITH_SECRETS = (Drew, Exchanged, Declared, Passed)


def seen(event: Event, seat: int | None) -> Event:
    if not isinstance(event, _WITH_SECRETS) or event.seat == seat:
        return event
    if isinstance(event, Drew):
        return Drew(event.seat, event.size, None)
    if isinstance(event, Exchanged):
        return Exchanged(event.seat, event.set_aside, event.size, None)
    if isinstance(event, Declared):
        return Declared(event.seat, event.good, event.size, None)
    merchant, sheriff, good, arrived, smuggled, promised, paid, _ = event
    return Passed(merchant, sheriff, good, arrived, smuggled, promised, paid, None)
