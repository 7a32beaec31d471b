"""Which open decisions the table answers itself, and when."""

from collections.abc import Iterator
from typing import NamedTuple

from meez.tables.model.entries import Mover
from meez.tables.model.table import Table


class AutoMove(NamedTuple):
    seat: int
    decision: int
    by: Mover
    bot: str | None  # None for the game's stand-in
    due: float


def auto_moves(
    table: Table, steady_since: float = 0, someone_waits: bool = False
) -> Iterator[AutoMove]:
    """A stand-in plays for someone who is away only while that keeps another player waiting."""
    if table.match is None:
        return
    settings = table.settings
    for number, (decision, opened_at) in table.match.decisions.items():
        seat = table.seats[number]
        if seat.bot:
            yield AutoMove(number, decision, "bot", seat.bot, opened_at)
        elif settings.paused:
            continue
        elif seat.kind == "open" or (seat.away and settings.stand_ins and someone_waits):
            yield AutoMove(number, decision, "stand_in", None, opened_at)
        elif settings.timer:
            yield AutoMove(
                number, decision, "timer", None, deadline(table, opened_at, steady_since)
            )


def deadline(table: Table, opened_at: float, steady_since: float) -> float:
    """Time for which the server or its database was down is not the player's."""
    return max(opened_at, steady_since) + table.settings.timer
