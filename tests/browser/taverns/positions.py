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
