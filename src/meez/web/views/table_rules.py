"""The rules that a table adds to its game's: who goes first, and the timer."""

from meez.core.language import Text, plural
from meez.tables.model.table import Table
from meez.web.views.log import titles, titles_at


def first_seat_rule(table: Table, role: Text) -> Text:
    """`role` is what the game calls whoever goes first."""
    first = table.settings.first
    if first is not None:
        name = titles_at(titles(table.seats), table.notices, 0)[first]
        if not table.seats[first].name:
            name = Text("the player in seat {seat}", seat=first + 1)
        return Text("The host chose {name} as the {role}.", name=name, role=role)
    if not table.settings.rotate_first:
        return Text("The {role} is drawn by lot.", role=role)
    if table.number == 1:
        return Text(
            "The {role} is drawn by lot for this game, and then moves on by one seat each game.",
            role=role,
        )
    return Text("The {role} moves on by one seat each game.", role=role)


def timer_rules(table: Table) -> list[Text]:
    seconds = table.settings.timer
    if not seconds:
        return [Text("There is no timer.")]
    time = (
        plural("{count} second", "{count} seconds", seconds)
        if seconds % 60
        else plural("{count} minute", "{count} minutes", seconds // 60)
    )
    rule = Text(
        "The timer gives you {time} for each move. If it runs out, a bot makes that move for you.",
        time=time,
    )
    return [rule, Text("The host has paused the timer.")] if table.settings.paused else [rule]
