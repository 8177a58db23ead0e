"""A game keeps who has seen its secrets, and whether a night is under review."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("games", sa.Column("insiders", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column(
        "games", sa.Column("in_review", sa.Boolean(), nullable=False, server_default=sa.false())
    )
