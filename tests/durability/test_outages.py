import os
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import psycopg
import pytest

from daystart.store.backups import back_up, restore
from tests.support.postgres import throwaway_postgres
from tests.support.servers import Reader
from tests.support.stored import whole_rooms
from tests.support.waiting import until


def talking(server):
    table = server.world.table("mountainous", 5, options={"mafia": 1})
    table.advance()
    return table, Reader(server.url, table, table.players[1])


def is_a_clear_503(reply):
    assert reply.status_code == 503, reply.text
    assert "cannot reach its database or its disk" in reply.text
    return reply.headers["Retry-After"]


def plays_on(server, table, reader):
    """With no restart, and on the stream that was open all along."""
    until(lambda: server.world.client.get("/healthz").status_code == 200, "the site is back")
    post = lambda: table.players[0].send(f"{table.path}/posts", text="Back again")  # noqa: E731
    until(lambda: post().status_code == 200, "a post is taken")
    reader.hears("Back again")
    assert "Lost" not in [post["text"] for post in table.posts() + reader.posts]
    short = server.world.table(size=5, day_seconds=1)
    until(lambda: short.view()["phase"] != "Pregame", "a deadline fires")
    assert "Traceback" not in server.log and "ERROR" not in server.log


@pytest.mark.skipif(sys.platform != "linux", reason="sets another process's limits")
def test_a_full_disk_refuses_writes_but_not_reads_until_there_is_room(
    serve, database_url, tmp_path
):
    import resource

    server = serve()
    table, reader = talking(server)
    usual = resource.getrlimit(resource.RLIMIT_FSIZE)
    little = (tmp_path / "site.db-wal").stat().st_size + 100_000
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (little, usual[1]))
    before = len(table.posts())
    for taken in count():
        reply = table.players[0].send(f"{table.path}/posts", text="Words " * 500)
        if reply.status_code != 200 or taken > 1000:
            break
    assert is_a_clear_503(reply)
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (100_000, usual[1]))
    assert is_a_clear_503(table.players[0].send(f"{table.path}/posts", text="Lost"))
    assert is_a_clear_503(table.host.send(f"{table.path}/advance"))
    assert (len(table.posts()), table.view()["phase"]) == (before + taken, "Day 1")
    assert server.log.count("The database is unavailable") == 1
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)
    plays_on(server, table, reader)
    assert whole_rooms(database_url)[table.id].last_post() == before + taken + 1


def test_a_file_that_goes_missing_is_a_503_until_it_is_back(serve, database_url, tmp_path):
    server = serve()
    table, reader = talking(server)
    table.post(table.players[0], "Kept")
    (tmp_path / "site.db").rename(tmp_path / "away.db")
    assert is_a_clear_503(table.players[0].send(f"{table.path}/posts", text="Lost"))
    for path in ("/healthz", table.path, f"/api/v1{table.path}"):
        assert is_a_clear_503(server.world.client.get(path))
    assert not (tmp_path / "site.db").exists()
    (tmp_path / "away.db").rename(tmp_path / "site.db")
    plays_on(server, table, reader)
    server.kill()
    assert whole_rooms(database_url)[table.id].last_post() == reader.posts[-1]["number"]
    assert [post["text"] for post in reader.posts] == ["Kept", "Back again"]


def test_a_lost_file_can_be_restored_under_a_running_server(serve, database_url, tmp_path):
    server = serve()
    table, reader = talking(server)
    back_up(database_url, tmp_path / "backup")
    for _ in range(3):
        table.post(table.players[0], "Lost")
    reader.hears("Lost")
    for file in tmp_path.glob("site.db*"):
        file.unlink()
    assert is_a_clear_503(server.world.client.get("/healthz"))
    restore(tmp_path / "backup", database_url)
    until(lambda: reader.ended, "the stream that knew of later posts is ended")
    resumed = Reader(server.url, table, after=f"thread:{reader.posts[-1]['number']}")
    plays_on(server, table, resumed)


@pytest.mark.usefixtures("postgres")  # for its skip
def test_a_postgresql_that_crashes_is_a_503_until_it_is_back(serve):
    with throwaway_postgres() as postgres, postgres.database(empty=True) as url:
        server = serve(database=url)
        table, reader = talking(server)
        postgres.stop()
        assert is_a_clear_503(table.players[0].send(f"{table.path}/posts", text="Lost"))
        assert is_a_clear_503(server.world.client.get("/healthz"))
        postgres.start()
        plays_on(server, table, reader)
        assert postgres.password not in server.log


@pytest.mark.usefixtures("postgres")
def test_a_postgresql_that_falls_silent_does_not_keep_the_server_from_stopping(serve):
    with throwaway_postgres() as postgres, postgres.database(empty=True) as url:
        server = serve(database=url)
        table, _ = talking(server)
        with psycopg.connect(url) as holder, ThreadPoolExecutor() as pool:
            holder.execute("SELECT * FROM games FOR UPDATE")
            pool.submit(table.players[0].send, f"{table.path}/posts", text="Lost")
            waiting = "SELECT pid FROM pg_locks WHERE NOT granted"
            (backend,) = until(lambda: holder.execute(waiting).fetchone(), "the write waits")
            os.kill(backend, signal.SIGSTOP)  # so that not even its lock_timeout answers
            try:
                server.process.terminate()
                assert server.process.wait(30) == 0
            finally:
                os.kill(backend, signal.SIGCONT)
        assert "stopped with work still under way" in server.log
