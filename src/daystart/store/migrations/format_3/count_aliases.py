"""An anonymous game counts the aliases that it has given out, so that none is given twice."""

import re

import sqlalchemy as sa
from alembic import op

_NAMES = """
    SELECT game_id, name FROM members WHERE name LIKE 'Anon %'
    UNION SELECT game_id, author FROM posts WHERE author LIKE 'Anon %'
"""
_RAISE = "UPDATE games SET aliases = :number WHERE id = :game AND aliases < :number"


def upgrade() -> None:
    op.add_column("games", sa.Column("aliases", sa.Integer(), nullable=False, server_default="0"))
    connection = op.get_bind()
    for game, name in connection.execute(sa.text(_NAMES)).all():
        if alias := re.fullmatch("Anon ([0-9]{1,6})", name):
            connection.execute(sa.text(_RAISE), {"game": game, "number": int(alias[1])})
