"""The current schema. A change to it needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

# An index over the logs: all that it holds follows from them.
tables = sa.Table(
    "tables",
    metadata,
    sa.Column("id", sa.Text, primary_key=True),
    sa.Column("started", sa.Boolean, nullable=False),
    sa.Column("code", sa.Text),
    sa.Column("due_at", sa.Double),  # when a bot or a timer is next to move
    sa.Column("touched_at", sa.Double, nullable=False),  # the last change, rounded up to the hour
    sa.Index("tables_by_code", "code", unique=True),
    sa.Index("tables_by_due_at", "due_at"),
    sa.Index("tables_by_age", "started", "touched_at"),
)

# The key settles races: of two changes to one version of a table, only one can be stored.
entries = sa.Table(
    "entries",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("at", sa.Double, nullable=False),
    sa.Column("kind", sa.Text, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

# At most one for each finished game. Any of them can be worked out again from the log.
reviews = sa.Table(
    "reviews",
    metadata,
    sa.Column(
        "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("game", sa.Text, primary_key=True),  # a digest of its record, without the names
    sa.Column("data", sa.Text, nullable=False),
)
