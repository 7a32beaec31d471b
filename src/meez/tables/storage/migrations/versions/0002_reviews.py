"""The reviews of a table's finished games."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    owner = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "reviews",
        sa.Column("table_id", sa.Text, owner, primary_key=True),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("data", sa.Text, nullable=False),
    )
