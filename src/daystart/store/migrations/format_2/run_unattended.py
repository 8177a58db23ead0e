"""A start time, vacant seats, and who may not take a seat."""

import json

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
    deaths = sa.text(
        "SELECT id, body, host_id, cohost_id FROM games JOIN events ON game_id = id"
        " WHERE status = 'running' AND kind = 'Died'"
    )
    for game_id, body, *hosts in connection.execute(deaths).all():
        if json.loads(body)["fate"] == "modkill":
            theirs = games.update().where(games.c.id == game_id)
            connection.execute(theirs.values(modkillers=[host for host in hosts if host]))
