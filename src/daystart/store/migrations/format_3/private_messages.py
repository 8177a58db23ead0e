"""Tables for the private messages of games at a venue."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "mailboxes",
        sa.Column("venue", sa.Text(), primary_key=True),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("cursor", sa.JSON(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
    )
    op.create_table(
        "messages_in",
        sa.Column("game_id", sa.Text(), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("user_id", sa.Text(), nullable=False),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("words", sa.Text()),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("at_latest", sa.Double(), nullable=False),
        sa.Column("conversation", sa.Text()),
        sa.Column("games", sa.JSON(), nullable=False),
    )
    op.create_table(
        "messages_out",
        sa.Column("game_id", sa.Text(), sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("player", sa.Text()),
        sa.Column("chat", sa.Integer()),
        sa.Column("conversation", sa.Text()),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("mark", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("claimed_until", sa.Double(), nullable=False),
    )
