"""Looking for damage in a backup that no checksum vouches for.

A change that leaves a possible history, as one to a name or a line of chat does, cannot be found.
"""

import re
from collections import deque
from collections.abc import Sequence
from typing import NamedTuple, get_args

import orjson
import sqlalchemy as sa
from pydantic import TypeAdapter

from meez.games.registry import NoGameError
from meez.tables.model.entries import Entry, Laid, Opened, read_entry
from meez.tables.storage import queries, schema
from meez.tables.storage.rows import head_of, replay

_SHAPES = {kind: TypeAdapter(kind) for kind in get_args(Entry)}
_DIGEST = re.compile("[0-9a-f]{64}")


class Findings(NamedTuple):
    damaged: Sequence[str]  # tables' ids
    game_missing: int  # how many tables could not be replayed for that reason


def inspect_tables(backup: sa.Connection) -> Findings:
    owned = [
        table for table in schema.metadata.sorted_tables if sa.inspect(backup).has_table(table.name)
    ]
    ids = sa.union(*(sa.select(table.primary_key.columns[0]) for table in owned))
    damaged, game_missing = [], 0
    for table_id in backup.scalars(ids).all():
        try:
            if schema.reviews in owned:
                _read_reviews(backup, table_id)
            _check_table(backup, table_id)
        except NoGameError:
            game_missing += 1
        except Exception:  # damaged data can fail in any way
            damaged.append(str(table_id))
    return Findings(damaged, game_missing)


def _read_reviews(backup: sa.Connection, table_id: str) -> None:
    for data in backup.scalars(sa.select(schema.reviews.c.data).filter_by(table_id=table_id)):
        orjson.loads(data)


def _check_table(backup: sa.Connection, table_id: str) -> None:
    stored = backup.execute(schema.tables.select().filter_by(id=table_id)).one()
    rows = queries.read_log(backup, table_id, 0)
    if [row.version for row in rows] != list(range(1, len(rows) + 1)):
        raise ValueError("an entry is missing")
    for row in rows:
        _check_entry(read_entry(row.kind, row.data))
    head = head_of(deque(replay(table_id, rows), maxlen=1).pop())
    # Not `due_at`, which another release may work out otherwise.
    if (head.started, head.code, head.touched_at) != (
        stored.started,
        stored.code,
        stored.touched_at,
    ):
        raise ValueError("the log does not end where the index says")


def _check_entry(entry: Entry) -> None:
    """What a replay takes on trust."""
    _SHAPES[type(entry)].validate_python(entry, strict=True)
    digest = entry.host if isinstance(entry, Opened) else getattr(entry, "digest", None)
    if digest is not None and not _DIGEST.fullmatch(digest):
        raise ValueError("no token has that digest")
    # Or a changed letter in the name would pass for a game that is not installed.
    if isinstance(entry, Laid) and entry.game != entry.rules["game"]:
        raise ValueError("the rules are another game's")
