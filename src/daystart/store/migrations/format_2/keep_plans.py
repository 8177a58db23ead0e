"""A game keeps its settings as its host gave them, and counts how often they were changed."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("games", sa.Column("edition", sa.Integer(), nullable=False, server_default="0"))
    op.create_table(
        "plans",
        sa.Column("game_id", sa.Text(), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("body", sa.Text(), nullable=False),
    )
