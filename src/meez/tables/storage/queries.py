"""Every statement that a running server makes. Each blocks, so the store runs it in a thread."""

import secrets
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from meez.tables.storage.schema import entries, reviews, tables

_MOST_IDS = 500  # in one statement
_TRIAL_BYTES = 10_000  # more than a page, so that no gap in an old one will do


class Row(NamedTuple):
    version: int
    at: float
    kind: str
    data: str


class Head(NamedTuple):
    """A table's row in the index."""

    started: bool
    code: str | None
    due_at: float | None
    touched_at: float


class Change(NamedTuple):
    """Rows that are stored together or not at all."""

    table_id: str
    rows: Sequence[Row]
    head: Head | None  # None if it stays as it is


_INSERT_TABLE = tables.insert()
_INSERT_ENTRY = entries.insert()
_UPDATE_TABLE = tables.update().where(tables.c.id == sa.bindparam("table_id"))
_READ_LOG = (
    sa.select(entries.c.version, entries.c.at, entries.c.kind, entries.c.data)
    .where(entries.c.table_id == sa.bindparam("id"), entries.c.version > sa.bindparam("after"))
    .order_by(entries.c.version)
)


def append(connection: sa.Connection, changes: Sequence[Change]) -> None:
    opened, updated, rows = [], [], []
    # Processes that take their locks in one order cannot deadlock.
    for table_id, new_rows, head in sorted(changes, key=lambda change: change.table_id):
        rows += [{"table_id": table_id, **row._asdict()} for row in new_rows]
        if head and new_rows[0].version == 1:
            opened.append({"id": table_id, **head._asdict()})
        elif head:
            updated.append({"table_id": table_id, **head._asdict()})
    if opened:
        connection.execute(_INSERT_TABLE, opened)
    connection.execute(_INSERT_ENTRY, rows)
    if updated:
        connection.execute(_UPDATE_TABLE, updated)


def read_log(connection: sa.Connection, table_id: str, after: int) -> list[Row]:
    return [Row(*row) for row in connection.execute(_READ_LOG, {"id": table_id, "after": after})]


def versions(connection: sa.Connection, table_ids: Sequence[str]) -> dict[str, int]:
    """The latest version of each of these tables that still exists."""
    latest = sa.select(sa.func.max(entries.c.version)).where(entries.c.table_id == tables.c.id)
    query = sa.select(tables.c.id, latest.scalar_subquery())
    found: dict[str, int] = {}
    for start in range(0, len(table_ids), _MOST_IDS):
        some = query.where(tables.c.id.in_(table_ids[start : start + _MOST_IDS]))
        found.update({table_id: version or 0 for table_id, version in connection.execute(some)})
    return found


def table_with_code(connection: sa.Connection, code: str) -> str | None:
    found: str | None = connection.scalar(sa.select(tables.c.id).where(tables.c.code == code))
    return found


def overdue(connection: sa.Connection, moment: float) -> list[str]:
    return list(connection.scalars(sa.select(tables.c.id).where(tables.c.due_at < moment)))


def delete_untouched(connection: sa.Connection, started: bool, since: float) -> list[str]:
    """Delete a few of the tables that have not changed since then, and give their ids."""
    old = (tables.c.started == started) & (tables.c.touched_at < since)
    doomed = list(connection.scalars(sa.select(tables.c.id).where(old).limit(50)))
    if doomed:
        connection.execute(tables.delete().where(tables.c.id.in_(doomed), old))
    return doomed


def read_review(connection: sa.Connection, table_id: str, game: str) -> str | None:
    found: str | None = connection.scalar(
        sa.select(reviews.c.data).filter_by(table_id=table_id, game=game)
    )
    return found


def keep_review(connection: sa.Connection, table_id: str, game: str, data: str) -> None:
    connection.execute(reviews.delete().filter_by(table_id=table_id, game=game))
    connection.execute(reviews.insert(), {"table_id": table_id, "game": game, "data": data})


def write_nothing(connection: sa.Connection) -> None:
    """It needs a move's locks and rights, but nothing goes to the disk."""
    no_rows = entries.select().where(sa.false())
    connection.execute(entries.insert().from_select(list(entries.c), no_rows))
    connection.execute(tables.update().where(sa.false()).values(due_at=None))


def try_writing(connection: sa.Connection) -> None:
    """A write that needs more room than a move, and leaves nothing behind."""
    trial = f"trial {secrets.token_hex(8)}"  # its own, so that no process waits for another
    row, head = Row(1, 0, "", "x" * _TRIAL_BYTES), Head(False, None, None, 0)
    append(connection, [Change(trial, [row], head)])
    connection.execute(tables.delete().where(tables.c.id == trial))
