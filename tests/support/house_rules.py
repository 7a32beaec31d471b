"""Rules of the tests' own, under which no roll or shuffle changes what a player can do."""

import tomlkit

EVERY_NUMBER = [1, 2, 3, 4, 5, 6]


def house_rules(*, seated=("minstrel-1",), hand=(), **options):
    """All six of each guest for hire are on offer, and the only serving dice are gold."""
    return {
        "game": "taverns",
        "options": {
            "target_points": 12,
            "max_rounds": 30,
            "starting_coins": 10,
            "white_dice": 0,
            "waiters": 2,
            "chairs": 3,
            "max_green_dice": 4,
            "max_staff": 5,
            "max_cards": 8,
            "guest_offer": 6,
            "special_offer": 0,
            "card_offer": 2,
            "served_guests": "discard",
            **options,
        },
        "start": {"seated": list(seated), "hand": list(hand)},
        "guests": {
            "miller": {"target": 6, "price": 4, "points": 1, "dice": EVERY_NUMBER},
            "pirate": {
                "name": {"en": "<b>Pirate</b>", "fa": "دزد دریایی"},
                "target": 5,
                "price": 2,
                "coins": 3,
                "dice": EVERY_NUMBER,
            },
            "minstrel": {"target": 18, "price": 4, "coins": 2, "green": 1, "dice": [1]},
            "knight": {"target": 12, "price": 5, "points": 3, "green": 1, "dice": [1]},
        },
        "staff": {
            "server": {"price": 5, "count": 1, "limit": 1, "gold": 1},
            "brewer": {"price": 90, "count": 1, "limit": 1, "gold": 1},
        },
        "equipment": {
            "tapestry": {"price": 3, "count": 1, "limit": 1, "end_points": 2},
            "piano": {"price": 1, "count": 1, "limit": 1, "income": 1},
        },
        "upgrades": {"signboard": {"price": 1, "count": 1, "limit": 1, "green": 1}},
    }


def rules_file(**changes):
    return tomlkit.dumps(house_rules(**changes)).encode()
