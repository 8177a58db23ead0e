"""A member says who holds their place. In format 1, whoever had no account was a bot."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    holder = sa.Column("holder", sa.Text(), nullable=False, server_default="account")
    op.add_column("members", holder)
    op.execute("UPDATE members SET holder = 'bot' WHERE account_id IS NULL")
