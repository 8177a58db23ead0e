"""A site has operators, and they say who may host at each venue. At first nobody may."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table("operators", _account())
    op.create_table(
        "operator_links",
        sa.Column("hash", sa.Text(), primary_key=True),
        sa.Column("expires_at", sa.Double(), nullable=False),
    )
    op.create_table("venue_hosts", sa.Column("venue", sa.Text(), primary_key=True), _account())


def _account() -> sa.Column[str]:
    return sa.Column("account_id", sa.Text(), sa.ForeignKey("accounts.id"), primary_key=True)
