"""What house rules keep of a member: who is behind an alias, posts counted, a last post owed."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("members", sa.Column("real_name", sa.Text()))
    op.add_column("members", sa.Column("posts", sa.Integer(), nullable=False, server_default="0"))
    op.add_column(
        "members", sa.Column("last_word", sa.Boolean(), nullable=False, server_default=sa.false())
    )
