"""From format 2 to 3. A step that rewrites stored rows is a module of `migrations/format_3`."""

import sqlalchemy as sa
from alembic import op

from daystart.store.migrations import keys
from daystart.store.migrations.format_3 import (
    count_aliases,
    mechanics,
    role_names,
    settings_once,
    threads_as_they_stand,
)

revision = "3"
down_revision = "2"


def upgrade() -> None:
    settings_once.upgrade()
    count_aliases.upgrade()
    _add_operators()
    mechanics.upgrade()
    role_names.upgrade()
    threads_as_they_stand.upgrade()
    _add_web_push()
    _add_private_messages()


def _add_operators() -> None:
    """A site has operators, and they say who may host at each venue. At first nobody may."""
    op.create_table("operators", keys.account(key=True))
    op.create_table(
        "operator_links",
        sa.Column("hash", sa.Text(), primary_key=True),
        sa.Column("expires_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "venue_hosts", sa.Column("venue", sa.Text(), primary_key=True), keys.account(key=True)
    )


def _add_web_push() -> None:
    """Tables for Web Push. The site's key is made when the first browser asks for it."""
    op.create_table(
        "push_keys",
        keys.number(),
        sa.Column("pem", sa.Text(), nullable=False),
    )
    op.create_table(
        "push_subscriptions",
        sa.Column(
            "session", sa.Text(), sa.ForeignKey("tokens.hash", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("endpoint", sa.Text(), nullable=False),
        sa.Column("p256dh", sa.Text(), nullable=False),
        sa.Column("auth", sa.Text(), nullable=False),
    )
    op.create_index("push_subscriptions_by_endpoint", "push_subscriptions", ["endpoint"])


def _add_private_messages() -> None:
    """Tables for the private messages of games at a venue."""
    op.create_table(
        "mailboxes",
        sa.Column("venue", sa.Text(), primary_key=True),
        sa.Column("account", sa.Text(), nullable=False),
        sa.Column("cursor", sa.JSON(), nullable=False),
        sa.Column("number", sa.Integer(), nullable=False),
    )
    op.create_table(
        "messages_in",
        keys.game(),
        keys.number(),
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
        keys.game(),
        keys.number(),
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
