"""The record of a table's finished game. An earlier game is read from its own rows alone."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from meez.core.record import Record
from meez.core.to_json import event_code
from meez.tables.errors import DamagedTableError, NotFoundError
from meez.tables.model.entries import Moved, Reopened, TookBack, read_entry
from meez.tables.model.match import Match
from meez.tables.model.table import Table, TableSeat
from meez.tables.model.tokens import label
from meez.tables.storage.queries import Row
from meez.tables.storage.schema import entries
from meez.tables.storage.store import Store

log = logging.getLogger(__name__)


class RecordedGame(NamedTuple):
    record: Record  # without names
    seats: tuple[TableSeat, ...]  # of an earlier game, as they were when it ended


async def recorded_game(store: Store, table: Table, number: int | None) -> RecordedGame:
    """None is the current game."""
    if number is None or number == table.number:
        match = table.finished_match()
        moves = ((logged.step.seat, logged.step.move) for logged in match.moves)
        record = await asyncio.to_thread(Record.from_moves, match.game, match.deal, moves)
        return RecordedGame(record, table.seats)
    if not 1 <= number < table.number:
        raise NotFoundError("unknown_number", "This table has had no game of that number.")
    match, seats = table.finished[number - 1]
    rows = await store.read(read_moves, table.id, match.began)
    return RecordedGame(await asyncio.to_thread(_record_from, table.id, match, rows), seats)


def read_moves(connection: sa.Connection, table_id: str, began: int) -> list[Row]:
    """The moves and take-backs from this version until the table was next reopened."""
    later = (entries.c.table_id == table_id) & (entries.c.version > began)
    reopenings = sa.select(entries.c.version).where(later, entries.c.kind == event_code(Reopened))
    end = reopenings.order_by(entries.c.version).limit(1).correlate(None).scalar_subquery()
    query = (
        sa.select(entries.c.version, entries.c.at, entries.c.kind, entries.c.data)
        .where(later, entries.c.version < end)
        .where(entries.c.kind.in_([event_code(Moved), event_code(TookBack)]))
        .order_by(entries.c.version)
    )
    return [Row(*row) for row in connection.execute(query)]


def _record_from(table_id: str, match: Match, rows: Sequence[Row]) -> Record:
    """What a timer, a plan or a bot did is in the log as a move, like any other."""
    moves: dict[int, tuple[int, Any]] = {}
    try:
        for row in rows:
            entry = read_entry(row.kind, row.data)
            if isinstance(entry, Moved):
                moves[row.version] = entry.seat, match.game.read_move(entry.move)
            elif isinstance(entry, TookBack):
                for version in entry.versions:
                    del moves[version]
        record = Record.from_moves(match.game, match.deal, moves.values())
        if record.outcome != match.outcome:
            raise ValueError("the moves do not lead to the result")
    except Exception as error:  # damaged data can fail in any way
        # The error's own words could name a secret card.
        cause = type(error).__name__
        log.error("Table %s is damaged after version %d (%s)", label(table_id), match.began, cause)
        raise DamagedTableError(
            "damaged_table", "This table's saved game is damaged, and cannot be opened."
        ) from None
    return record
