"""A database that any version wrote must open in every later one. See formats/make.py."""

import json
from contextlib import ExitStack
from pathlib import Path

import pytest

from daystart.store import schema
from daystart.store.backups import back_up, restore
from tests.store.formats import at_a_venue
from tests.store.formats.make import every_kind_of_event, facts
from tests.support.site import PASSWORD, Clock, Person, Table, serving
from tests.support.stored import every_row, whole_rooms
from tests.support.venues import stand_in

SAMPLES = Path(__file__).with_name("formats")
NEWEST = SAMPLES / f"format_{schema._formats()[0]}.sql"


def test_the_newest_sample_has_every_kind_of_event():
    text = NEWEST.read_text(encoding="utf-8")
    kinds = every_kind_of_event()
    assert {"Dealt", "Ended"} < kinds
    assert {kind for kind in kinds if f"'{kind}'" not in text} == set()


@pytest.mark.parametrize("into", ["sqlite", "postgresql"])
def test_a_backup_and_a_restore_carry_every_table(old_database, new_database, tmp_path, into):
    url = old_database(NEWEST.read_text(encoding="utf-8"))
    rows = every_row(url)
    assert {name for name in rows if not rows[name]} == set()
    back_up(url, tmp_path / "backup.db")
    restore(tmp_path / "backup.db", restored := new_database(into))
    assert every_row(restored) == rows


@pytest.mark.parametrize("name", schema._formats())
def test_every_format_opens_and_its_games_play_on(name, old_database, tmp_path, daystart):
    sample, clock = SAMPLES / f"format_{name}.sql", Clock()
    script = sample.read_text(encoding="utf-8")
    expected = json.loads(sample.with_suffix(".json").read_text())
    clock.now = expected["now"]

    with ExitStack() as stack:
        if venue := expected.get("venue"):
            place = stack.enter_context(stand_in("phpbb", clock))
            at_a_venue.fill(place, venue)
            script = script.replace(venue["address"], place.address)
        world = stack.enter_context(serving(url := old_database(script), clock))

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
        if venue:
            at_a_venue.play_on(world, place, host, venue)
        for _ in range(100):
            world.wait(3 * 86_400)
        ann = log_in("Ann")  # the first log-in has run out
        for table in tables:
            (tmp_path / "game.txt").write_text(ann.fetch(f"{table.path}/sheet").text)
            replayed = daystart("replay", tmp_path / "game.txt", "--json")
            assert replayed.code == 0, replayed.err
            assert json.loads(replayed.out)["winner"] == table.view(ann)["winner"] is not None
    assert len(whole_rooms(url)) == len(tables)
