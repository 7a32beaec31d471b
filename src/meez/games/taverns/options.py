"""The rules file: every option and figure, with its limits."""

from collections.abc import Sequence
from pathlib import Path

from meez.core.language import Text
from meez.core.rules_file.fields import (
    CardTable,
    Choice,
    Field,
    FieldTable,
    Key,
    ListOf,
    Names,
    Number,
    Picture,
)
from meez.core.rules_file.format import Preset, RulesFormat
from meez.core.to_json import Json
from meez.games.taverns.cards import FACES, HIGHEST_TARGET

_FAIR = Text("Picks go back and forth, so going first matters less. Best for strong players.")

_PRESETS = {
    "classic": Preset(
        Text("Classic"), Text("A race to 12 points, with time to build."), quick="quick"
    ),
    "quick": Preset(Text("Quick"), Text("A sprint to 7 points. Best for a first game.")),
    "fair": Preset(Text("Fair"), _FAIR, quick="fair_quick"),
    "fair_quick": Preset(Text("Quick Fair"), _FAIR),
}

_OPTIONS: dict[str, Field] = {
    "target_points": Number(1, 1000, label=Text("Points that end the game")),
    "max_rounds": Number(1, 100, label=Text("Most rounds")),
    "starting_coins": Number(0, 1000, label=Text("Starting coins")),
    "white_dice": Number(0, 12, label=Text("White dice at the start")),
    "waiters": Number(0, 10, label=Text("Waiters at the start, with a gold die each")),
    "chairs": Number(1, 12, label=Text("Chairs at the start")),
    "max_green_dice": Number(0, 8, label=Text("Most green dice")),
    "max_staff": Number(0, 20, label=Text("Most staff, waiters included")),
    "max_cards": Number(0, 30, label=Text("Most tavern cards")),
    "guest_offer": Number(0, 6, label=Text("Ordinary guests on offer, for each player")),
    "special_offer": Number(0, 12, label=Text("Special guests on offer")),
    "card_offer": Number(0, 12, label=Text("Cards on offer from each tavern pile")),
    "served_guests": Choice(
        {"discard": Text("Leave the game"), "deck": Text("Go back under their pile")},
        label=Text("Served guests"),
    ),
    "pick_order": Choice(
        {"turn": Text("Always in turn order"), "back_and_forth": Text("Back and forth")},
        default="turn",
        label=Text("Order of the picks"),
    ),
}


class _GuestCard(Key):
    """A kind of guest and its green number: "miller-4"."""

    def told(self, value: str, names: Names) -> object:
        kind, _, number = value.rpartition("-")
        if kind not in names or not number.isdecimal():  # a draft may name any guest
            return value
        return Text("{guest} (green {number})", guest=names[kind], number=int(number))

    def offered(self, document: Json) -> Sequence[str]:
        return [f"{kind}-{number}" for kind in document["guests"] for number in FACES]


_START: dict[str, Field] = {
    "seated": ListOf(_GuestCard(), most=12, label=Text("Guests at the table at the start")),
    "hand": ListOf(_GuestCard(), most=12, label=Text("Guests in hand at the start")),
}

_PEOPLE = """beggar shepherd washer farmer miller fisher weaver baker hunter monk carter scribe
    smith judge trader knight countess minstrel herald mayor server host brewer"""
_THINGS = "cashbox fireplace tapestry guestbook bench table cellar signboard"
_PERSON = Picture(
    {**dict.fromkeys(_PEOPLE.split()), "stranger": Text("Stranger"), "waiter": Text("Waiter")},
    optional=True,
    label=Text("Picture"),
)
_THING = Picture(
    {
        **dict.fromkeys(_THINGS.split()),
        "cask": Text("Cask"),
        "chair": Text("Chair"),
        "hourglass": Text("Hourglass"),
        "crate": Text("Crate"),
    },
    optional=True,
    label=Text("Picture"),
)

_GUEST: dict[str, Field] = {
    "target": Number(1, HIGHEST_TARGET, label=Text("Target")),
    "price": Number(0, 100, label=Text("Price")),
    "coins": Number(0, 100, optional=True, left_out=0, label=Text("Coins paid")),
    "points": Number(0, 100, optional=True, left_out=0, label=Text("Points")),
    "green": Number(0, 4, optional=True, left_out=0, label=Text("More green dice")),
    "dice": ListOf(Number(1, 6), most=60, label=Text("Green numbers that hire it")),
    "count": Number(0, 5, optional=True, left_out=1, label=Text("Cards for each green number")),
    "picture": _PERSON,
}

_TAVERN_CARD: dict[str, Field] = {
    "price": Number(0, 1000, label=Text("Price")),
    "count": Number(0, 60, label=Text("Number of cards")),
    "limit": Number(0, 30, label=Text("Most that one player may own")),
    "gold": Number(0, 4, optional=True, left_out=0, label=Text("More gold dice")),
    "income": Number(0, 100, optional=True, left_out=0, label=Text("Income")),
    "points": Number(0, 100, optional=True, left_out=0, label=Text("Points at once")),
    "end_points": Number(0, 100, optional=True, left_out=0, label=Text("Points at the end")),
    "point_per_guests": Number(
        0, 100, optional=True, left_out=0, label=Text("Guests served for a point, or 0 for none")
    ),
    "chairs": Number(0, 6, optional=True, left_out=0, label=Text("More chairs")),
    "white": Number(0, 4, optional=True, left_out=0, label=Text("More white dice")),
    "green": Number(0, 4, optional=True, left_out=0, label=Text("More green dice")),
}
_STAFF = {**_TAVERN_CARD, "picture": _PERSON}
_FURNITURE = {**_TAVERN_CARD, "picture": _THING}

FORMAT = RulesFormat(
    game="taverns",
    folder=Path(__file__).parent,
    presets=_PRESETS,
    default_preset="classic",
    options=_OPTIONS,
    tables={
        "start": FieldTable(_START, label=Text("Starting guests")),
        "guests": CardTable(_GUEST, most=60, label=Text("Guests")),
        "staff": CardTable(_STAFF, most=20, label=Text("Staff")),
        "equipment": CardTable(_FURNITURE, most=20, label=Text("Equipment")),
        "upgrades": CardTable(_FURNITURE, most=20, label=Text("Upgrades")),
    },
)
