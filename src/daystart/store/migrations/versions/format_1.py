"""The first tables."""

import sqlalchemy as sa
from alembic import op

from daystart.store.migrations import keys

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("name_key", sa.Text(), nullable=False, unique=True),
        sa.Column("password_hash", sa.Text()),
        sa.Column("email", sa.Text()),
        sa.Column("email_confirmed", sa.Boolean(), nullable=False),
        sa.Column("email_notices", sa.Boolean(), nullable=False),
        sa.Column("unsubscribe_code", sa.Text(), nullable=False, unique=True),
        sa.Column("suspended", sa.Boolean(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
    )
    op.create_table(
        "outbox",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("address", sa.Text()),
        sa.Column("subject", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("link", sa.Text(), nullable=False),
        sa.Column("unsubscribe", sa.Text()),
        sa.Column("attempts", sa.Integer(), nullable=False),
        sa.Column("due_at", sa.Double(), nullable=False),
    )
    op.create_index("outbox_by_due", "outbox", ["due_at"])
    op.create_table(
        "switches",
        sa.Column("name", sa.Text(), primary_key=True),
        sa.Column("value", sa.Boolean(), nullable=False),
    )
    op.create_table(
        "games",
        sa.Column("id", sa.Text(), primary_key=True),
        sa.Column("revision", sa.Integer(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("setup_title", sa.Text(), nullable=False),
        sa.Column("pot", sa.BigInteger(), nullable=False),
        sa.Column("size", sa.Integer()),
        sa.Column("seed", sa.Text(), nullable=False),
        sa.Column("host_id", sa.Text(), sa.ForeignKey("accounts.id"), nullable=False),
        sa.Column("host", sa.Text(), nullable=False),
        sa.Column("cohost_id", sa.Text(), sa.ForeignKey("accounts.id")),
        sa.Column("cohost", sa.Text()),
        sa.Column("numbers_by", sa.Text(), sa.ForeignKey("accounts.id")),
        sa.Column("invitation", sa.Text()),
        sa.Column("practice", sa.Boolean(), nullable=False),
        sa.Column("listed", sa.Boolean(), nullable=False),
        sa.Column("day_seconds", sa.Integer()),
        sa.Column("night_seconds", sa.Integer()),
        sa.Column("time_zone", sa.Text(), nullable=False),
        sa.Column("prod_seconds", sa.Integer(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("status", sa.Text(), nullable=False),
        sa.Column("seated", sa.Integer(), nullable=False),
        sa.Column("phase", sa.Text()),
        sa.Column("winner", sa.Text()),
        sa.Column("began_at", sa.Double()),
        sa.Column("deadline", sa.Double()),
        sa.Column("remind_at", sa.Double()),
        sa.Column("twilight_until", sa.Double()),
        sa.Column("paused_at", sa.Double()),
        sa.Column("due_at", sa.Double()),
        sa.Column("last_posts", sa.JSON(), nullable=False),
        sa.Column("hidden", sa.JSON(), nullable=False),
        sa.Column("queued", sa.JSON(), nullable=False),
    )
    op.create_index("games_by_cohost", "games", ["cohost_id"])
    op.create_index("games_by_due", "games", ["due_at"])
    op.create_index("games_by_host", "games", ["host_id", "created_at"])
    op.create_index("games_in_lobby", "games", ["listed", "status", "created_at"])
    op.create_table(
        "notices",
        sa.Column("id", sa.Text(), primary_key=True),
        keys.account(),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("title", sa.Text(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("link", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("seen", sa.Boolean(), nullable=False),
    )
    op.create_index("notices_by_account", "notices", ["account_id", "seen", "id"])
    op.create_table(
        "receipts",
        keys.account(key=True),
        sa.Column("key", sa.Text(), primary_key=True),
        sa.Column("fingerprint", sa.Text(), nullable=False),
        sa.Column("reply", sa.JSON()),
        sa.Column("at", sa.Double(), nullable=False),
    )
    op.create_index("receipts_by_age", "receipts", ["at"])
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text(), primary_key=True),
        keys.account(),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("label", sa.Text(), nullable=False),
        sa.Column("created_at", sa.Double(), nullable=False),
        sa.Column("expires_at", sa.Double()),
    )
    op.create_index("tokens_by_account", "tokens", ["account_id"])
    op.create_index("tokens_by_expiry", "tokens", ["expires_at"])
    op.create_table(
        "bookmarks",
        keys.game(),
        keys.account(key=True),
        sa.Column("channel", sa.Text(), primary_key=True),
        sa.Column("number", sa.Integer(), nullable=False),
    )
    op.create_table(
        "events",
        keys.game(),
        keys.number(),
        sa.Column("post", sa.Integer(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
    )
    op.create_table(
        "members",
        keys.game(),
        keys.number(),
        sa.Column("account_id", sa.Text(), sa.ForeignKey("accounts.id")),
        sa.Column("name", sa.Text(), nullable=False),
        sa.Column("standing", sa.Text(), nullable=False),
        sa.Column("seat", sa.Integer()),
        sa.Column("prod_at", sa.Double()),
        sa.Column("prodded", sa.Boolean(), nullable=False),
        sa.Column("away_until", sa.Double()),
        sa.Column("wake_at", sa.Double()),
        sa.Column("turns", sa.Integer(), nullable=False),
        sa.Column("side", sa.Text()),
        sa.Column("role", sa.Text()),
        sa.Column("won", sa.Boolean(), nullable=False),
        sa.Column("payout", sa.BigInteger(), nullable=False),
    )
    op.create_index("members_by_account", "members", ["account_id"])
    op.create_table(
        "notes", keys.game(), keys.account(key=True), sa.Column("text", sa.Text(), nullable=False)
    )
    op.create_table(
        "posts",
        keys.game(),
        sa.Column("channel", sa.Text(), primary_key=True),
        keys.number(),
        sa.Column("author", sa.Text(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("phase", sa.Text()),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("text", sa.Text(), nullable=False),
        sa.Column("html", sa.Text(), nullable=False),
    )
    op.create_index("posts_by_author", "posts", ["game_id", "channel", "author", "number"])
    op.create_table("setups", keys.game(), sa.Column("text", sa.Text(), nullable=False))
