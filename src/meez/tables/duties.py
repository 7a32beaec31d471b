"""Which open decisions the table answers itself, and when."""

from collections.abc import Iterator
from typing import NamedTuple

from meez.tables.entries import Mover
from meez.tables.table import Table

STAND_IN = "normal"


class Duty(NamedTuple):
    seat: int
    decision: int
    by: Mover
    bot: str
    due: float


def duties(table: Table, steady_since: float = 0, someone_waits: bool = False) -> Iterator[Duty]:
    """A stand-in plays for someone who is away only while that keeps another player waiting."""
    if table.play is None:
        return
    settings = table.settings
    for number, (decision, opened_at) in table.play.decisions.items():
        seat = table.seats[number]
        if seat.bot:
            yield Duty(number, decision, "bot", seat.bot, opened_at)
        elif settings.paused:
            continue
        elif seat.kind == "open" or (seat.away and settings.stand_ins and someone_waits):
            yield Duty(number, decision, "stand_in", STAND_IN, opened_at)
        elif settings.timer:
            yield Duty(
                number, decision, "timer", STAND_IN, deadline(table, opened_at, steady_since)
            )


def deadline(table: Table, opened_at: float, steady_since: float) -> float:
    """Time for which the server or its database was down is not the player's."""
    return max(opened_at, steady_since) + table.settings.timer
