"""Tables that stand at a known point of a game."""

from tests.support.house_rules import rules_file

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
