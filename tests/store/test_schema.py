import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import Engine, event, inspect

from daystart.errors import BadInput
from daystart.store import schema
from daystart.store.database import Database
from daystart.store.tables import metadata
from tests.support.servers import at_once
from tests.support.stored import connected


def test_the_migrations_make_todays_tables(new_database, database_kind):
    url = new_database(database_kind)
    Database(url).close()
    with connected(url) as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        for name, table in metadata.tables.items():
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


def test_an_older_database_is_brought_up_to_date(database_url, upgrade_daystart):
    Database(database_url).close()
    upgrade_daystart()
    Database(database_url).close()
    with connected(database_url) as connection:
        assert schema.format_of(connection) == "next"


def test_a_migration_that_fails_changes_nothing(database_url, upgrade_daystart):
    Database(database_url).close()
    upgrade_daystart(then="op.execute('SELECT no_such_column')")
    with pytest.raises(BadInput, match="cannot be opened"):
        Database(database_url)
    with connected(database_url) as connection:
        assert schema.format_of(connection) != "next"
        assert "motto" not in [one["name"] for one in inspect(connection).get_columns("accounts")]


def test_a_newer_database_is_refused_untouched(database_url, tmp_path):
    Database(database_url).close()
    with connected(database_url) as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    with pytest.raises(BadInput, match=r"from a newer Daystart \(format 999"):
        Database(database_url)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files
    with connected(database_url) as connection:
        assert MigrationContext.configure(connection).get_current_revision() == "999"


def test_another_programs_database_is_left_alone(new_database, database_kind):
    url = new_database(database_kind)
    if database_kind == "sqlite":
        Path(url.removeprefix("sqlite:///")).touch()
    with connected(url) as connection:
        connection.exec_driver_sql("CREATE TABLE recipes (name TEXT)")
    with pytest.raises(BadInput, match="not Daystart's"):
        Database(url)
    with connected(url) as connection:
        assert inspect(connection).get_table_names() == ["recipes"]


def test_openers_of_a_new_database_take_turns(new_database, database_kind):
    url = new_database(database_kind)
    for database in at_once([lambda: Database(url)] * 4):
        database.close()
    with connected(url) as connection:
        assert len(connection.exec_driver_sql("SELECT * FROM alembic_version").all()) == 1


def test_the_switch_to_wal_waits_for_another_opener(tmp_path):
    file = tmp_path / "site.db"
    Database(f"sqlite:///{file}").close()
    tried = []

    def let_go_after_the_first_try(statement):
        if tried:
            other.rollback()
        if "journal_mode" in statement:
            tried.append(statement)

    def watch(connection, _):
        connection.set_trace_callback(let_go_after_the_first_try)

    with closing(sqlite3.connect(file, isolation_level=None, check_same_thread=False)) as other:
        other.execute("PRAGMA journal_mode = DELETE")
        other.execute("BEGIN IMMEDIATE")
        event.listen(Engine, "connect", watch)
        try:
            Database(f"sqlite:///{file}").close()
        finally:
            event.remove(Engine, "connect", watch)
    assert len(tried) == 2
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA journal_mode").fetchone() == ("wal",)
