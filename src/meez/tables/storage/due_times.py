"""A table's `due_at` in the index: none of its own moves is due before then."""

import sqlalchemy as sa

from meez.tables.storage.schema import tables


def read(connection: sa.Connection, table_id: str) -> float | None:
    query = sa.select(tables.c.due_at).where(tables.c.id == table_id)
    due_at: float | None = connection.scalar(query)
    return due_at


def postpone(connection: sa.Connection, table_id: str, old: float, new: float | None) -> None:
    """Unless a change to the table has set another time since `old` was read."""
    unchanged = (tables.c.id == table_id) & (tables.c.due_at == old)
    connection.execute(tables.update().where(unchanged).values(due_at=new))
