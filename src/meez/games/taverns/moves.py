"""The six moves, and their JSON. Dice are named by their faces."""

from dataclasses import dataclass

from meez.core.language import Text
from meez.core.move_json import bad_move_part, move_parts, read_card, read_count
from meez.core.to_json import Json
from meez.games.taverns.cards import FACES, Dice


@dataclass(frozen=True, slots=True)
class Reroll:
    """Roll these dice again. No dice means keeping the roll."""

    white: Dice = ()
    green: Dice = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "white", tuple(sorted(self.white)))
        object.__setattr__(self, "green", tuple(sorted(self.green)))


@dataclass(frozen=True, slots=True)
class Seat:
    """Seat a guest from the hand."""

    card: str


@dataclass(frozen=True, slots=True)
class Hire:
    """Pick a guest from the offer. With no empty chair, `replace` names who leaves."""

    card: str
    replace: str | None = None


@dataclass(frozen=True, slots=True)
class Serve:
    """Serve a seated guest with these white dice and this many gold ones."""

    card: str
    white: Dice = ()
    gold: int = 0

    def __post_init__(self) -> None:
        object.__setattr__(self, "white", tuple(sorted(self.white)))


@dataclass(frozen=True, slots=True)
class Buy:
    """Pick a tavern card from the offer."""

    card: str


@dataclass(frozen=True, slots=True)
class Done:
    """Finish this phase."""


Move = Reroll | Seat | Hire | Serve | Buy | Done

_SHAPES = {
    "reroll": ("white", "green"),
    "seat": ("card",),
    "hire": ("card", "replace"),
    "serve": ("card", "white", "gold"),
    "buy": ("card",),
    "done": (),
}


def read_move(data: object) -> Move:
    kind, parts = move_parts(data, _SHAPES)
    if kind == "done":
        return Done()
    if kind == "reroll":
        return Reroll(_read_dice(parts, "white"), _read_dice(parts, "green"))
    card = read_card(parts.get("card"), "card")
    if kind == "hire":
        leaver = parts.get("replace")
        return Hire(card, None if leaver is None else read_card(leaver, "replace"))
    if kind == "serve":
        return Serve(card, _read_dice(parts, "white"), read_count(parts.get("gold", 0), "gold"))
    return Seat(card) if kind == "seat" else Buy(card)


def write_move(move: Move) -> Json:
    match move:
        case Reroll(white, green):
            return {"type": "reroll", "white": list(white), "green": list(green)}
        case Seat(card):
            return {"type": "seat", "card": card}
        case Hire(card, leaver):
            return {"type": "hire", "card": card, **({"replace": leaver} if leaver else {})}
        case Serve(card, white, gold):
            return {"type": "serve", "card": card, "white": list(white), "gold": gold}
        case Buy(card):
            return {"type": "buy", "card": card}
    return {"type": "done"}


def _read_dice(parts: Json, key: str) -> Dice:
    faces = parts.get(key, [])
    if not isinstance(faces, list) or not all(type(f) is int and f in FACES for f in faces):
        raise bad_move_part(key, Text("a list of faces from 1 to 6"))
    return tuple(faces)
