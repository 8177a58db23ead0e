"""From format 1 to 2. A step that reads the games' logs is a module of `migrations/format_2`."""

import sqlalchemy as sa
from alembic import op

from daystart.store.migrations import keys
from daystart.store.migrations.format_2 import record_decisions, run_unattended

revision = "2"
down_revision = "1"


def upgrade() -> None:
    _name_holders()
    record_decisions.upgrade()
    _keep_plans()
    _inform_hosts()
    _add_house_rules()
    run_unattended.upgrade()
    _add_venue_threads()
    _add_remarks()


def _name_holders() -> None:
    """A member says who holds their place. In format 1, whoever had no account was a bot."""
    holder = sa.Column("holder", sa.Text(), nullable=False, server_default="account")
    op.add_column("members", holder)
    op.execute("UPDATE members SET holder = 'bot' WHERE account_id IS NULL")


def _keep_plans() -> None:
    """A game keeps its settings as its host gave them, and counts how often they were changed."""
    op.add_column("games", sa.Column("edition", sa.Integer(), nullable=False, server_default="0"))
    op.create_table("plans", keys.game(), sa.Column("body", sa.Text(), nullable=False))


def _inform_hosts() -> None:
    """A game keeps who has seen its secrets, and whether a night is under review."""
    op.add_column("games", sa.Column("insiders", sa.JSON(), nullable=False, server_default="[]"))
    op.add_column(
        "games", sa.Column("in_review", sa.Boolean(), nullable=False, server_default=sa.false())
    )


def _add_house_rules() -> None:
    """For house rules: who is behind an alias, the posts counted, and a last post owed."""
    op.add_column("members", sa.Column("real_name", sa.Text()))
    op.add_column("members", sa.Column("posts", sa.Integer(), nullable=False, server_default="0"))
    op.add_column(
        "members", sa.Column("last_word", sa.Boolean(), nullable=False, server_default=sa.false())
    )


def _add_venue_threads() -> None:
    """A game's thread may be at a venue: where it is, what is still to post, and players' codes."""
    op.add_column("games", sa.Column("venue", sa.Text()))
    op.add_column("games", sa.Column("thread", sa.Text()))
    op.add_column("games", sa.Column("thread_state", sa.Text()))
    op.create_index("games_by_venue", "games", ["venue", "status"])
    op.create_table(
        "thread_messages",
        keys.game(),
        keys.number(),
        sa.Column("mark", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("is_count", sa.Boolean(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("set_aside", sa.Text()),
        sa.Column("claimed_until", sa.Double(), nullable=False),
    )
    op.create_table(
        "thread_remarks",
        keys.game(),
        keys.number(),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("phase", sa.Text()),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("address", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
    )
    op.create_table(
        "seat_codes",
        keys.game(),
        sa.Column("code", sa.Text(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        keys.account(),
        sa.Column("at", sa.Double(), nullable=False),
    )


def _add_remarks() -> None:
    """A table for what bots understand of posts. Posts from before it stay unread."""
    op.create_table(
        "remarks", keys.game(), keys.number(), sa.Column("body", sa.Text(), nullable=False)
    )
