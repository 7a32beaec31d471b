"""The five moves, and their JSON."""

from collections import Counter
from dataclasses import dataclass

from meez.core.move_json import move_parts, read_count
from meez.core.to_json import Json
from meez.games.sheriff_common.goods import Cards, read_cards
from meez.games.sheriff_common.suitcase import Load


@dataclass(frozen=True, slots=True)
class Sell:
    """Sell contraband on the black market. No cards means selling nothing."""

    cards: Cards = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "cards", tuple(sorted(self.cards)))


@dataclass(frozen=True, slots=True)
class Declare:
    """Name a legal good for each card in the suitcase, truly or not."""

    goods: Cards
    bribe: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "goods", tuple(sorted(self.goods)))


@dataclass(frozen=True, slots=True)
class Pass:
    """Let the suitcase into the city."""


@dataclass(frozen=True, slots=True)
class Inspect:
    """Open the suitcase."""


Move = Sell | Load | Declare | Pass | Inspect

_SHAPES = {
    "sell": ("cards",),
    "load": ("cards",),
    "declare": ("goods", "bribe"),
    "pass": (),
    "inspect": (),
}


def read_move(data: object) -> Move:
    kind, parts = move_parts(data, _SHAPES)
    match kind:
        case "sell":
            return Sell(read_cards(parts, "cards"))
        case "load":
            return Load(read_cards(parts, "cards"))
        case "declare":
            return Declare(read_cards(parts, "goods"), read_count(parts.get("bribe", 0), "bribe"))
    return Pass() if kind == "pass" else Inspect()


def write_move(move: Move) -> Json:
    match move:
        case Sell(cards):
            return {"type": "sell", "cards": dict(Counter(cards))}
        case Load(cards):
            return {"type": "load", "cards": dict(Counter(cards))}
        case Declare(goods, bribe):
            offer = {"bribe": bribe} if bribe else {}
            return {"type": "declare", "goods": dict(Counter(goods)), **offer}
    return {"type": "pass" if isinstance(move, Pass) else "inspect"}
