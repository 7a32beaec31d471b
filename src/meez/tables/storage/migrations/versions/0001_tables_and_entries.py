"""Tables and their logs."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("started", sa.Boolean, nullable=False),
        sa.Column("code", sa.Text),
        sa.Column("due_at", sa.Double),
        sa.Column("touched_at", sa.Double, nullable=False),
    )
    op.create_index("tables_by_code", "tables", ["code"], unique=True)
    op.create_index("tables_by_due_at", "tables", ["due_at"])
    op.create_index("tables_by_age", "tables", ["started", "touched_at"])
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "entries",
        sa.Column("table_id", sa.Text, owner, primary_key=True),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
