"""A start time, vacant seats, and who may not take a seat."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("games", sa.Column("starts_at", sa.Double()))
    op.add_column("games", sa.Column("vacant", sa.Integer(), nullable=False, server_default="0"))
    for name in ("removed", "modkillers"):
        op.add_column("games", sa.Column(name, sa.JSON(), nullable=False, server_default="[]"))
    op.add_column("members", sa.Column("open_until", sa.Double()))
    # Format 1 did not say which host it was, so both are taken to have.
    games = sa.table("games", sa.column("id"), sa.column("modkillers", sa.JSON()))
    connection = op.get_bind()
    found = sa.text(
        "SELECT id, host_id, cohost_id FROM games WHERE status = 'running' AND id IN"
        " (SELECT game_id FROM events WHERE kind = 'Died' AND body LIKE :fate)"
    )
    for game_id, *hosts in connection.execute(found, {"fate": '%"fate":"modkill"%'}).all():
        theirs = games.update().where(games.c.id == game_id)
        connection.execute(theirs.values(modkillers=[host for host in hosts if host]))
