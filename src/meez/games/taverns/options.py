"""The rules file: every option and figure, with its limits."""

from pathlib import Path

from meez.core.language import Text
from meez.core.rules_file.fields import CardTable, Choice, Field, FieldTable, Key, ListOf, Number
from meez.core.rules_file.format import Preset, RulesFormat
from meez.games.taverns.cards import HIGHEST_TARGET

_PRESETS = {
    "classic": Preset(Text("Classic"), Text("A race to 12 points, with time to build.")),
    "quick": Preset(Text("Quick"), Text("A sprint to 7 points. Best for a first game.")),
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
}

_GUEST: dict[str, Field] = {
    "target": Number(1, HIGHEST_TARGET),
    "price": Number(0, 100),
    "coins": Number(0, 100, optional=True),
    "points": Number(0, 100, optional=True),
    "green": Number(0, 4, optional=True),
    "dice": ListOf(Number(1, 6), most=60),
    "count": Number(0, 5, optional=True),  # copies of each card in `dice`; 1 if left out
}

_TAVERN_CARD: dict[str, Field] = {
    "price": Number(0, 1000),
    "count": Number(0, 60),
    "limit": Number(0, 30),
    "gold": Number(0, 4, optional=True),
    "income": Number(0, 100, optional=True),
    "points": Number(0, 100, optional=True),
    "end_points": Number(0, 100, optional=True),
    "point_per_guests": Number(0, 100, optional=True),
    "chairs": Number(0, 6, optional=True),
    "white": Number(0, 4, optional=True),
    "green": Number(0, 4, optional=True),
}

FORMAT = RulesFormat(
    game="taverns",
    folder=Path(__file__).parent,
    presets=_PRESETS,
    default_preset="classic",
    options=_OPTIONS,
    tables={
        "start": FieldTable({"seated": ListOf(Key(), most=12), "hand": ListOf(Key(), most=12)}),
        "guests": CardTable(_GUEST, most=60),
        "staff": CardTable(_TAVERN_CARD, most=20),
        "equipment": CardTable(_TAVERN_CARD, most=20),
        "upgrades": CardTable(_TAVERN_CARD, most=20),
    },
)
