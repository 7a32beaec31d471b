"""A table that exists only in memory: for a lesson, a replay or a check."""

from collections.abc import Sequence

from meez.core.game import AnyGame
from meez.tables.model.entries import Laid, Opened, Seated
from meez.tables.model.reducer import apply_entry, first_version
from meez.tables.model.table import Table


def unstored_table(game: AnyGame, names: Sequence[str]) -> Table:
    """With these people seated, and not yet started."""
    laid = Laid(game.name, game.document, None, False, [None] * game.players)
    table = first_version("", Opened("", "", ""), laid, 0)
    for seat, name in enumerate(names):
        table = apply_entry(table, Seated(seat, name, digest=f"seat {seat}"), 0)
    return table
