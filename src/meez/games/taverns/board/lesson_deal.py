"""The guided game's cards and dice. Its words name these figures, so none comes from a preset."""

from meez.core.to_json import Json

_GUESTS = [
    *["knight-3", "fisher-5", "smith-6", "farmer-2"],  # the first offer
    *["countess-6", "smith-1"],  # the free guests
    *["baker-4", "monk-4", "fisher-1", "knight-5"],  # the second offer
    *[f"{kind}-{number}" for kind in ("miller", "shepherd") for number in range(1, 7)],
]
_SPECIALS = ["herald-5", "mayor-6", "minstrel-2", "herald-3"]

_FIGURES = {
    "shepherd": {"target": 3, "price": 2, "coins": 3},
    "farmer": {"target": 5, "price": 2, "coins": 3},
    "miller": {"target": 6, "price": 4, "coins": 1, "points": 1},
    "fisher": {"target": 7, "price": 2, "coins": 4},
    "baker": {"target": 9, "price": 3, "points": 1},
    "monk": {"target": 10, "price": 3, "coins": 1, "points": 1},
    "smith": {"target": 11, "price": 2, "coins": 6},
    "knight": {"target": 12, "price": 5, "coins": 4, "points": 1},
    "countess": {"target": 12, "price": 6, "points": 2},
    "minstrel": {"target": 7, "price": 4, "coins": 2, "green": 1},
    "herald": {"target": 10, "price": 5, "coins": 3, "green": 1},
    "mayor": {"target": 12, "price": 6, "points": 1, "green": 1},
}


def _numbers(kind: str) -> list[int]:
    return [int(card[-1]) for card in _GUESTS + _SPECIALS if card[:-2] == kind]


RULES: Json = {
    "game": "taverns",
    "options": {
        "target_points": 5,
        "max_rounds": 30,
        "starting_coins": 12,
        "white_dice": 5,
        "waiters": 2,
        "chairs": 3,
        "max_green_dice": 4,
        "max_staff": 5,
        "max_cards": 8,
        "guest_offer": 2,
        "special_offer": 2,
        "card_offer": 2,
        "served_guests": "discard",
        "pick_order": "turn",
    },
    "start": {"seated": ["miller-4", "minstrel-1"], "hand": ["shepherd-2"]},
    "guests": {kind: {**figures, "dice": _numbers(kind)} for kind, figures in _FIGURES.items()},
    "staff": {
        "server": {"price": 5, "count": 2, "limit": 3, "gold": 1},
        "host": {"price": 8, "count": 1, "limit": 1, "gold": 1, "income": 1},
    },
    "equipment": {
        "cashbox": {"price": 5, "count": 1, "limit": 2, "income": 2},
        "tapestry": {"price": 10, "count": 1, "limit": 2, "end_points": 2},
    },
    "upgrades": {
        "bench": {"price": 3, "count": 1, "limit": 2, "chairs": 1},
        "cellar": {"price": 3, "count": 1, "limit": 2, "white": 1},
        "signboard": {"price": 4, "count": 1, "limit": 1, "green": 1},
    },
}

DEAL: Json = {
    "first": 0,
    "guests": _GUESTS,
    "specials": _SPECIALS,
    "staff": ["server", "host", "server"],
    "equipment": ["cashbox", "tapestry"],
    "upgrades": ["bench", "cellar", "signboard"],
    # For each seat and round: five white dice, the green die, and any rerolled.
    "dice": ["11246" + "1" + "3" + "12466" + "4", "13355" + "5" + "23455" + "4"],
}
