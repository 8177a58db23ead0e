import threading
from contextlib import closing
from functools import partial

import pytest
from sqlalchemy import select
from sqlalchemy.exc import IntegrityError, OperationalError

from daystart.store import writers
from daystart.store.database import Database
from daystart.store.failures import Unavailable
from daystart.store.statements import Prepared
from daystart.store.tables import switches
from tests.support.servers import at_once


@pytest.fixture
def database(database_url):
    with closing(Database(database_url)) as opened:
        yield opened


def add(name, tx):
    tx.connection.execute(switches.insert(), {"name": name, "value": True})
    return name


def names(connection):
    return sorted(connection.scalars(select(switches.c.name)))


def stored(database):
    with database.read() as connection:
        return names(connection)


def hold_up(database):
    """Keep every writer busy, so that the next jobs wait together. Returns the release."""
    release = threading.Event()
    for _ in range(1 if database.file else writers.POSTGRES_WRITERS):
        busy = threading.Event()
        database.write(lambda tx, busy=busy: (busy.set(), release.wait(60)))
        assert busy.wait(60)
    return release.set


def test_a_job_that_fails_leaves_nothing_and_harms_no_other(database):
    told = []

    def job(name, tx):
        add(name, tx)
        tx.after_commit.append(lambda: told.append(name))
        if name == "refused":
            raise LookupError
        if name == "clashing":
            add(name, tx)
        return name

    release = hold_up(database)
    done = [database.write(partial(job, name)) for name in ("a", "refused", "clashing", "b")]
    release()
    failures = [type(future.exception()) for future in done]
    assert failures == [type(None), LookupError, IntegrityError, type(None)]
    assert stored(database) == sorted(told) == ["a", "b"]


_ADD = Prepared(switches.insert())


def add_prepared(names, tx):
    for name in names:
        _ADD.run(tx.connection, {"name": name, "value": True})


def test_a_prepared_statement_runs_before_the_next_query(database):
    def job(tx):
        add_prepared("ab", tx)
        return names(tx.connection)

    assert database.write(job).result() == stored(database) == ["a", "b"]


def test_a_prepared_statement_that_fails_undoes_its_job_and_no_later_one(database):
    told = []

    def clashing(tx):
        tx.after_commit.append(lambda: told.append("clashing"))
        add_prepared("abbc", tx)

    def refused(tx):
        add_prepared("d", tx)
        raise LookupError

    assert "unique" in str(database.write(clashing).exception()).lower()
    assert isinstance(database.write(refused).exception(), LookupError)
    database.write(partial(add_prepared, "e")).result()
    assert (stored(database), told) == (["e"], [])


def test_a_job_is_written_by_its_own_thread_only_while_a_writer_is_free(database):
    def who(tx):
        return threading.current_thread()

    assert database.write(who, here=True).result() is threading.current_thread()
    release = hold_up(database)
    waiting = database.write(who, here=True)
    assert not waiting.done()
    release()
    assert waiting.result(60) is not threading.current_thread()


def test_jobs_that_wait_behind_such_a_job_are_written_after_it(database):
    def job(tx):
        return [database.write(partial(add, name)) for name in "abcdefgh"]

    assert [later.result(60) for later in database.write(job, here=True).result()] == [*"abcdefgh"]


def test_nobody_is_told_of_a_write_before_it_is_committed(database):
    seen = []

    def job(tx):
        add("a", tx)
        seen.append(stored(database))
        tx.after_commit.append(lambda: 1 / 0)
        tx.after_commit.append(lambda: seen.append(stored(database)))

    database.write(job).result()
    assert seen == [[], ["a"]]


@pytest.mark.parametrize("as_a_backup_does", [False, True])
def test_a_read_sees_one_moment(database, as_a_backup_does):
    with database.engine.connect() if as_a_backup_does else database.read() as connection:
        assert names(connection) == []
        database.write(partial(add, "a")).result()
        assert names(connection) == []
    assert stored(database) == ["a"]


def test_a_crowd_of_reads_inside_reads_leaves_room_for_writes(database):
    def visit(name):
        with database.read():
            database.write(partial(add, name)).result()
            return name in stored(database)

    assert all(at_once(partial(visit, str(number)) for number in range(40)))


def test_a_job_that_has_waited_too_long_is_refused(database, monkeypatch):
    release = hold_up(database)
    late = database.write(partial(add, "a"))
    monkeypatch.setattr(writers, "STALE_SECONDS", -1)
    release()
    assert isinstance(late.exception(), Unavailable)
    assert stored(database) == []


def test_closing_finishes_the_waiting_jobs_and_refuses_new_ones(database):
    waiting = [database.write(partial(add, name)) for name in "abc"]
    database.close()
    assert [future.result(60) for future in waiting] == ["a", "b", "c"]
    with pytest.raises(Unavailable):
        database.write(partial(add, "d"))


def test_a_wrong_statement_is_not_taken_for_an_outage(tmp_path):
    with closing(Database(f"sqlite:///{tmp_path / 'site.db'}")) as database:
        release = hold_up(database)
        wrong = database.write(lambda tx: tx.connection.exec_driver_sql("SELECT no_such_column"))
        right = database.write(partial(add, "a"))
        release()
        assert isinstance(wrong.exception(), OperationalError)
        assert right.result() == "a"


def test_a_commit_waits_for_the_disk(database):
    ask, wanted = ("PRAGMA synchronous", 2) if database.file else ("SHOW synchronous_commit", "on")
    assert database.write(lambda tx: tx.connection.exec_driver_sql(ask).scalar()).result() == wanted


def test_rows_that_are_left_half_read_do_not_hold_their_connection_in_the_past(
    database, database_url
):
    for name in "abc":
        database.write(partial(add, name)).result()
    with database.read() as connection:
        rows = connection.execute(select(switches.c.name))
        next(rows)
    with closing(Database(database_url)) as other:
        other.write(partial(add, "d")).result()
    assert stored(database) == list("abcd")
    assert database.write(partial(add, "e")).result() == "e"
