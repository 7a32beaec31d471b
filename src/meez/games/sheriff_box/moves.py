"""The nine moves, and their JSON."""

from collections import Counter
from dataclasses import dataclass

from meez.core.move_json import move_parts, read_card, read_count
from meez.core.to_json import Json
from meez.games.sheriff_common.goods import Cards, read_cards
from meez.games.sheriff_common.suitcase import Load


@dataclass(frozen=True, slots=True)
class Exchange:
    """Set cards aside, perhaps none, and draw up to a full hand."""

    cards: Cards = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))


@dataclass(frozen=True, slots=True)
class Declare:
    """Claim that every card in the suitcase is this legal good."""

    good: str


@dataclass(frozen=True, slots=True)
class Bounty:
    """Promise the sheriff coins for inspecting the suitcase of `seat`."""

    seat: int
    coins: int


@dataclass(frozen=True, slots=True)
class Offer:
    """Name terms for the passage of one's own suitcase."""

    coins: int = 0
    card: str | None = None


@dataclass(frozen=True, slots=True)
class Demand:
    """As sheriff, name terms for the suitcase of `seat`."""

    seat: int
    coins: int = 0
    card: str | None = None


@dataclass(frozen=True, slots=True)
class Accept:
    """Pass on the terms of the sheriff's demand."""


@dataclass(frozen=True, slots=True)
class Pass:
    """Let the suitcase of `seat` into the city, on the terms of its latest offer."""

    seat: int


@dataclass(frozen=True, slots=True)
class Inspect:
    """Open the suitcase of `seat`."""

    seat: int


Move = Exchange | Load | Declare | Bounty | Offer | Demand | Accept | Pass | Inspect

_SHAPES = {
    "exchange": ("cards",),
    "load": ("cards",),
    "declare": ("good",),
    "bounty": ("seat", "coins"),
    "offer": ("coins", "card"),
    "demand": ("seat", "coins", "card"),
    "accept": (),
    "pass": ("seat",),
    "inspect": ("seat",),
}


def read_move(data: object) -> Move:
    kind, parts = move_parts(data, _SHAPES)
    match kind:
        case "exchange":
            return Exchange(read_cards(parts, "cards"))
        case "load":
            return Load(read_cards(parts, "cards"))
        case "declare":
            return Declare(read_card(parts.get("good"), "good"))
        case "offer":
            return Offer(*_read_terms(parts))
        case "accept":
            return Accept()
    seat = read_count(parts.get("seat"), "seat")
    match kind:
        case "bounty":
            return Bounty(seat, read_count(parts.get("coins"), "coins"))
        case "demand":
            return Demand(seat, *_read_terms(parts))
    return Pass(seat) if kind == "pass" else Inspect(seat)


def write_move(move: Move) -> Json:
    kind = type(move).__name__.lower()
    if isinstance(move, Exchange | Load):
        return {"type": kind, "cards": dict(Counter(move.cards))}
    parts = {field: getattr(move, field) for field in _SHAPES[kind]}
    return {"type": kind, **{field: part for field, part in parts.items() if part is not None}}


def _read_terms(parts: Json) -> tuple[int, str | None]:
    card = parts.get("card")
    coins = read_count(parts.get("coins", 0), "coins")
    return coins, None if card is None else read_card(card, "card")
