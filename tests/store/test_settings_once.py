"""Stored games keep their settings, now that only the plan holds them."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from daystart.hosting.acts import plan_checks
from tests.support.stored import whole_rooms


@pytest.mark.parametrize("name", ["1", "2"])
def test_a_stored_game_has_the_settings_of_its_row_and_can_be_run_again(name, tmp_path):
    sample = Path(__file__).with_name("formats") / f"format_{name}.sql"
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(sample.read_text(encoding="utf-8"))
        columns = "title, pot, time_zone, size, day_seconds, night_seconds, prod_seconds"
        rows = {row[0]: row[1:] for row in connection.execute(f"SELECT id, {columns} FROM games")}

    rooms = whole_rooms(f"sqlite:///{tmp_path / 'old.db'}")

    assert len(rooms) == len(rows) > 0
    for room in rooms.values():
        plan = room.plan
        lengths = room.day_seconds, room.night_seconds, room.prod_seconds
        assert (plan.title, plan.pot, plan.time_zone, room.size, *lengths) == rows[room.record.id]
        assert plan.private == (room.record.invitation is not None)
        again = plan_checks.checked(plan)[1]
        assert (again.options, again.roles) == (room.setup.options, room.setup.roles)
