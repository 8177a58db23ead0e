import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import inspect

from daystart.errors import BadInput
from daystart.store import backups, schema
from daystart.store.backups import back_up, restore
from daystart.store.database import Database
from tests.support.site import Person, serving
from tests.support.stored import connected, every_row, whole_rooms


@pytest.fixture
def table(world):
    table = world.table("c9pp", 13, pot=10**12)
    table.advance()
    table.post(table.players[0], "Grüße, 世界 🎲 '); -- \\N\n\n**Vote: Bob**")
    table.players[0].do(f"{table.path}/posts", headers={"Idempotency-Key": "k"}, text="Once")
    return table


@pytest.fixture
def file(tmp_path):
    return tmp_path / "backup?#%41 1.db"


@pytest.mark.parametrize("into", ["sqlite", "postgresql"])
def test_a_restore_brings_everything_back(table, database_url, file, new_database, into):
    back_up(database_url, file)
    restored = new_database(into)
    assert restore(file, restored)[1:] == (14, 1)
    assert every_row(restored) == every_row(database_url)
    with serving(restored, table.world.clock) as world:
        ann = Person(world.client)
        ann.headers = table.players[0].headers
        assert ann.get(table.path) == table.view(table.players[0])
        assert ann.do(f"{table.path}/posts", text="Back")["number"] == len(table.posts()) + 1


def test_a_backup_is_of_one_moment_though_play_goes_on(table, database_url, file, monkeypatch):
    before, rows = every_row(database_url), backups._rows

    def with_a_post_between_tables(*arguments):
        table.post(table.players[1], "Meanwhile")
        return rows(*arguments)

    monkeypatch.setattr(backups, "_rows", with_a_post_between_tables)
    back_up(database_url, file)
    copy = file.rename(file.with_name("copy.db"))
    assert every_row(f"sqlite:///{copy}") == before != every_row(database_url)
    assert list(whole_rooms(f"sqlite:///{copy}")) == [table.id]


def test_a_restore_never_overwrites(table, database_url, file):
    back_up(database_url, file)
    table.post(table.players[1], "Later")
    before = every_row(database_url)
    with pytest.raises(BadInput, match="never overwritten"):
        restore(file, database_url)
    assert every_row(database_url) == before


def test_a_backup_keeps_the_old_format_and_a_restore_migrates_it(
    table, database_url, database_kind, file, new_database, upgrade_daystart
):
    upgrade_daystart()
    back_up(database_url, file)
    with connected(database_url) as connection:
        assert schema.format_of(connection) != "next"
    restored = new_database(database_kind)
    restore(file, restored)
    with connected(restored) as connection:
        assert schema.format_of(connection) == "next"
        mottos = connection.exec_driver_sql("SELECT motto FROM accounts").scalars().all()
    assert mottos == ["Trust nobody"] * 14


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET last_posts = '{'",
        "UPDATE posts SET game_id = 'another'",
        "DROP TABLE receipts",
        "UPDATE alembic_version SET version_num = '999'",
    ],
)
def test_a_restore_that_fails_leaves_nothing(
    table, database_url, database_kind, tmp_path, new_database, damage
):
    back_up(database_url, tmp_path / "backup.db")
    with closing(sqlite3.connect(tmp_path / "backup.db")) as connection, connection:
        connection.execute(damage)
    restored, files = new_database(database_kind), set(tmp_path.iterdir())
    with pytest.raises(BadInput) as refusal:
        restore(tmp_path / "backup.db", restored)
    assert "\n" not in str(refusal.value)
    assert set(tmp_path.iterdir()) == files
    if database_kind == "postgresql":
        with connected(restored) as connection:
            assert inspect(connection).get_table_names() == []


def test_a_restore_refuses_to_sit_beside_an_old_log(tmp_path, file):
    site = tmp_path / "site.db"
    Database(f"sqlite:///{site}").close()
    back_up(f"sqlite:///{site}", file)
    site.unlink()
    Path(f"{site}-wal").write_bytes(b"of the lost database")
    with pytest.raises(BadInput, match=r"site\.db-wal belongs to an earlier database"):
        restore(file, f"sqlite:///{site}")
