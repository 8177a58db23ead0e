"""Every game gets a plan, and its row in `games` keeps only the settings that lists show."""

import json

import sqlalchemy as sa
from alembic import op

from daystart import setups
from daystart.setups.files import read_stored_setup, write_setup

_MOVED = ("night_seconds", "time_zone", "prod_seconds")
_GAMES = """
    SELECT games.*, plans.body, setups.text FROM games
    JOIN setups ON setups.game_id = games.id LEFT JOIN plans ON plans.game_id = games.id
"""


def upgrade() -> None:
    connection = op.get_bind()
    games = connection.execute(sa.text(_GAMES)).mappings().all()
    op.execute("DELETE FROM plans")
    for game in games:
        plan = json.loads(game["body"]) if game["body"] else _plan_of_format_1(game)
        # A plan had these two as they were typed, and the row had them tidied.
        plan |= {"title": game["title"], "time_zone": game["time_zone"]}
        row = {"game": game["id"], "body": json.dumps(plan)}
        connection.execute(sa.text("INSERT INTO plans (game_id, body) VALUES (:game, :body)"), row)
    for column in _MOVED:
        op.drop_column("games", column)


def _plan_of_format_1(game: sa.RowMapping) -> dict[str, object]:
    setup = read_stored_setup(game["text"])
    built_in = setup.name in setups.BUILT_IN and setups.built_in(setup.name) == setup
    return {name: game[name] for name in ("pot", "size", "day_seconds", *_MOVED)} | {
        "setup": setup.name,
        "setup_file": None if built_in else write_setup(setup),
        "private": game["invitation"] is not None,
    }
