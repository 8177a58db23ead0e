"""Tables for Web Push. The site's key is made when the first browser asks for it."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "push_keys",
        sa.Column("number", sa.Integer(), primary_key=True, autoincrement=False),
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
