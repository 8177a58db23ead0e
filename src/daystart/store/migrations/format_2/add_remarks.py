"""A table for what bots understand of posts. Posts from before it stay unread."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "remarks",
        sa.Column("game_id", sa.Text(), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("body", sa.Text(), nullable=False),
    )
