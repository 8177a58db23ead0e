import sqlite3
from contextlib import closing
from pathlib import Path

from tests.support.site import serving
from tests.support.stored import whole_rooms

SAMPLE = Path(__file__).with_name("formats") / "format_1.sql"


def test_the_host_of_an_old_game_with_a_modkill_in_it_can_take_no_seat(tmp_path):
    text = SAMPLE.read_text(encoding="utf-8").replace('"fate":"night"', '"fate":"modkill"')
    with closing(sqlite3.connect(tmp_path / "old.db")) as connection:
        connection.executescript(text)
    with serving(url := f"sqlite:///{tmp_path / 'old.db'}"):
        records = [room.record for room in whole_rooms(url).values()]
    (barred,) = [record for record in records if record.modkillers]
    assert barred.host_id in barred.modkillers
