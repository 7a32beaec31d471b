"""Between a table and its rows in the database."""

import logging
from collections import deque
from collections.abc import Iterator, Sequence
from math import ceil

from meez.games.registry import NoGameError
from meez.tables.errors import DamagedTableError
from meez.tables.model.auto_moves import auto_moves
from meez.tables.model.entries import Entry, Laid, Opened, read_entry, write_entry
from meez.tables.model.reducer import apply_entry, first_version
from meez.tables.model.table import Table
from meez.tables.model.tokens import label
from meez.tables.storage.queries import Change, Head, Row

log = logging.getLogger(__name__)

_HOUR = 3600


def change_of(before: Table | None, after: Table, made: Sequence[Entry]) -> Change:
    first = after.version - len(made) + 1
    rows = [Row(first + index, after.at, *write_entry(entry)) for index, entry in enumerate(made)]
    head = head_of(after)
    return Change(after.id, rows, None if before and head_of(before) == head else head)


def head_of(table: Table) -> Head:
    # The time is coarse so that most moves leave the index alone.
    return Head(
        started=table.match is not None or table.number > 1,
        code=table.code,
        due_at=min((auto.due for auto in auto_moves(table)), default=None),
        touched_at=ceil(table.at / _HOUR) * _HOUR,
    )


def restore(table_id: str, rows: Sequence[Row], table: Table | None = None) -> Table:
    """The table after these rows, which are its whole log unless they follow `table`."""
    return deque(versions_of(table_id, rows, table), maxlen=1).pop()


def replay(table_id: str, rows: Sequence[Row], table: Table | None = None) -> Iterator[Table]:
    """As `versions_of`, but it raises whatever a damaged log causes, and logs nothing."""
    if table is None:
        opened, laid = (read_entry(row.kind, row.data) for row in rows[:2])
        if not (isinstance(opened, Opened) and isinstance(laid, Laid)):
            raise ValueError("the log has lost its beginning")
        table, rows = first_version(table_id, opened, laid, rows[1].at), rows[2:]
        yield table
    for row in rows:
        if row.version != table.version + 1:
            raise ValueError("an entry is missing")
        table = apply_entry(table, read_entry(row.kind, row.data), row.at)
        yield table


def versions_of(table_id: str, rows: Sequence[Row], table: Table | None = None) -> Iterator[Table]:
    version = table.version if table else 0
    try:
        for later in replay(table_id, rows, table):
            version = later.version
            yield later
    except NoGameError:
        raise DamagedTableError(
            "game_missing",
            "This table's game is not installed on this server now. The table is kept until it is.",
        ) from None
    except Exception as error:  # damaged data can fail in any way
        # The error's own words could name a secret card.
        cause = type(error).__name__
        log.error("Table %s is damaged after version %d (%s)", label(table_id), version, cause)
        raise DamagedTableError(
            "damaged_table", "This table's saved game is damaged, and cannot be opened."
        ) from None
