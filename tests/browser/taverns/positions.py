"""Tables that stand at a known point of a game."""

import tomlkit

from tests.support.house_rules import house_rules, rules_file

ANN, BO = 0, 1


def table_at(server, phase, first=BO, **changes):
    """Ann and Bo under the house rules, having done nothing before `phase`."""
    table = server.table("taverns", 2, first=first)
    table.use_rules(rules_file(**changes))
    table.sit("Ann")
    table.sit("Bo")
    return idle_until(table, phase)


def idle_until(table, phase):
    while (now := table.read())["view"]["phase"] != phase:
        idle = "reroll" if now["view"]["phase"] == "roll" else "done"
        table.make(now["to_move"][0], {"type": idle})
    return table


def tavern(table, seat=ANN):
    return table.read()["view"]["taverns"][seat]


LONG_NAMES = {
    "en": ["Bartholomew the Long", "سارا", "Wolfgang Maximilian", "Dara"],
    "fa": ["محمدحسین میرزاخانی", "Sara", "فاطمه‌زهرا شیرازی", "دارا"],
}
# What a rich tavern has late in a game: 7 white, 4 gold and 4 green dice, and 7 full chairs.
_LATE = """
game = "taverns"
extends = "classic"
[options]
starting_coins = 24
white_dice = 7
waiters = 4
chairs = 7
[start]
seated = ["minstrel-1", "herald-2", "mayor-3", "mayor-4", "knight-5", "shepherd-2", "countess-1"]
hand = []
"""


def crowded_table(server, language, late=True):
    """Four players with long names at the first roll, of a usual game or with rich taverns."""
    table = server.table("taverns", 4, first=BO, stand_ins=False)
    if late:
        table.use_rules(_LATE.encode())
    for name in LONG_NAMES[language]:
        table.sit(name)
    return table


def longest_slate(server, language):
    """Sixteen different guests on offer, so spread over the green numbers as to need most lines."""
    rules = house_rules(seated=["fisher-1"], hand=["smith-1"], guest_offer=4, white_dice=9)
    rules["guests"] = {
        "fisher": {"target": 7, "price": 2, "coins": 5, "dice": [1, 2, 3, 4, 5, 6]},
        "smith": {"target": 11, "price": 3, "coins": 8, "dice": [1, 2, 3, 4, 5]},
        "knight": {"target": 12, "price": 6, "coins": 2, "points": 1, "dice": [1, 2, 3, 4, 5]},
    }
    table = server.table("taverns", 4, stand_ins=False)
    table.use_rules(tomlkit.dumps(rules).encode())
    for name in LONG_NAMES[language]:
        table.sit(name)
    return table
