"""Format 1 logs, in the cases that its sample does not hold."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from msgspec.structs import asdict
from sqlalchemy import create_engine

from daystart.narration import finding_text
from daystart.rules import events
from daystart.setups import write_setup
from daystart.store import schema
from daystart.store.games import load_events
from tests.support.games import play

TABLE = (
    "Tom: Tracker, Rob: Mafia Roleblocker, Rex: Mafia Role Cop, Fay: Friendly Neighbor,"
    "Cop: Cop, Ann: VT, Bob: VT, Cy: VT, Di: VT, Ed: VT"
)
MOVES = """
    Day 1
    Ann votes Ed
    Bob votes Cy
    Host: modkills Ed
    Night 1
    Rob kills Di
    Cop investigates Di
    Host: modkills Di
    Rob kills Ann
    Rob blocks Cop
    Cop investigates Rob
    Rex inspects Bob
    Fay visits Tom
    Tom tracks Rob
    Day 2
    Host: replaces Bob with Zed
    Tom claims Tracker, Rob: Zed
    Tom claims Fay: Town
    Rex claims Tom: Vanilla
    Rex claims Tom: Nowhere
    Cop claims Cop, Rob: No Result
"""


def in_format_1(game):
    for event in game.log:
        if isinstance(event, events.Lapsed | events.KillsAllotted):
            continue
        body = asdict(event)
        for new in ("team", "effect", "spent", "spent_on_self", "landed", "by_host"):
            body.pop(new, None)
        if body.pop("targets", None) is not None:
            body["target"] = event.target
        if body.get("result"):
            body["result"] = finding_text(event.result)
        yield type(event).__name__, json.dumps(body)


def test_an_old_log_becomes_the_log_that_the_same_moves_give_now(tmp_path):
    game = play(TABLE, MOVES, setup="newd3", own_kills_above=6, leave_open=True)
    assert [e.own_kills for e in game.log if isinstance(e, events.KillsAllotted)] == [True, False]
    file = tmp_path / "old.db"
    with closing(sqlite3.connect(file)) as old, old:
        old.executescript((Path(__file__).parent / "formats/format_1.sql").read_text("utf-8"))
        (game_id,) = old.execute("SELECT id FROM games WHERE title = 'By day'").fetchone()
        frozen = write_setup(game.setup, every_value=True)
        old.execute("UPDATE setups SET text = ? WHERE game_id = ?", (frozen, game_id))
        old.execute("DELETE FROM events WHERE game_id = ?", (game_id,))
        old.executemany(
            "INSERT INTO events (game_id, number, post, kind, body) VALUES (?, ?, 1, ?, ?)",
            [(game_id, number, *row) for number, row in enumerate(in_format_1(game))],
        )
    with closing(create_engine(f"sqlite:///{file}").connect()) as connection:
        schema.upgrade(connection)
        loaded = [event for _, event in load_events(connection, game_id, 0)]
    connection.engine.dispose()
    assert repr(loaded) == repr(game.log)
