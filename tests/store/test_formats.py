"""A database that any version wrote must open in every later one. See formats/make.py."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from daystart.store import schema
from daystart.store.backups import restore
from tests.store.formats.make import every_kind_of_event, facts
from tests.support.site import PASSWORD, Person, Table, serving
from tests.support.stored import whole_rooms

SAMPLES = Path(__file__).with_name("formats")


def test_the_newest_sample_has_every_kind_of_event():
    text = (SAMPLES / f"format_{schema._formats()[0]}.sql").read_text(encoding="utf-8")
    kinds = every_kind_of_event()
    assert {"Dealt", "Ended"} < kinds
    assert {kind for kind in kinds if f"'{kind}'" not in text} == set()


@pytest.mark.parametrize("name", schema._formats())
def test_every_format_opens_and_its_games_play_on(
    name, database_kind, new_database, tmp_path, daystart
):
    sample, file = SAMPLES / f"format_{name}.sql", tmp_path / "old.db"
    expected = json.loads(sample.with_suffix(".json").read_text())
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(sample.read_text(encoding="utf-8"))
    url = f"sqlite:///{file}"
    if database_kind == "postgresql":
        restore(file, url := new_database(database_kind))

    with serving(url) as world:
        world.clock.now = expected["now"]

        def log_in(name):
            token = world.stranger.do("/login", name=name, password=PASSWORD)["token"]
            return Person(world.client, name, token)

        ann, host = log_in("Ann"), log_in("Hope")
        tables = [Table(world, host, [], game_id) for game_id in expected["as_ann_sees_them"]]
        for table in tables:
            view = table.view(ann)
            seen = facts(view) | {"posts": len(table.posts(ann))}
            assert seen == expected["as_ann_sees_them"][table.id]
            if view["status"] == "signups":
                host.do(f"{table.path}/start", bots=True)
            elif view["paused"]:
                host.do(f"{table.path}/resume")
        for _ in range(100):
            world.wait(3 * 86_400)
        ann = log_in("Ann")  # the first log-in has run out
        for table in tables:
            (tmp_path / "game.txt").write_text(ann.fetch(f"{table.path}/sheet").text)
            replayed = daystart("replay", tmp_path / "game.txt", "--json")
            assert replayed.code == 0, replayed.err
            assert json.loads(replayed.out)["winner"] == table.view(ann)["winner"] is not None
    assert len(whole_rooms(url)) == len(tables)
