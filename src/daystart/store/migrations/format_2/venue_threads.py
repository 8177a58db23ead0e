"""A game's thread may be at a venue: where it is, what is still to post, and players' codes."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("games", sa.Column("venue", sa.Text()))
    op.add_column("games", sa.Column("thread", sa.Text()))
    op.add_column("games", sa.Column("thread_state", sa.Text()))
    op.create_index("games_by_venue", "games", ["venue", "status"])
    op.create_table(
        "thread_messages",
        _game(),
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("mark", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("is_count", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("set_aside", sa.Text()),
        sa.Column("claimed_until", sa.Double(), nullable=False),
    )
    op.create_table(
        "thread_remarks",
        _game(),
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("phase", sa.Text()),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
    )
    op.create_table(
        "seat_codes",
        _game(),
        sa.Column("code", sa.Text(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("account_id", sa.Text(), sa.ForeignKey("accounts.id"), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
    )


def _game() -> sa.Column[str]:
    return sa.Column("game_id", sa.Text(), sa.ForeignKey("games.id"), primary_key=True)
