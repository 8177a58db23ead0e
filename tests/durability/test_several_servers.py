import pytest

from daystart.hosting.clock import sweep
from daystart.store import games
from daystart.web import hub
from tests.support.servers import Reader, at_once
from tests.support.site import serving
from tests.support.stored import connected, whole_rooms
from tests.support.waiting import until


@pytest.fixture
def database_kind():
    return "postgresql"


def test_servers_start_together_share_the_work_and_outlive_each_other(serve, postgres):
    with postgres.database(empty=True) as url:
        starting = [serve(database=url, wait=False) for _ in range(3)]
        one, two, three = [server.ready() for server in starting]
        table = one.world.table("mountainous", 5, options={"mafia": 1})
        table.advance()
        ann, bob, *_ = table.players
        readers = [Reader(server.url, table, bob) for server in (two, three)]
        table.post(ann, "Through the first")
        for reader in readers:
            reader.hears("Through the first")

        timed = [one.world.table("c9pp", 0, bots=True, day_seconds=1) for _ in range(8)]
        one.kill()
        two.as_(ann).do(f"{table.path}/posts", text="Through the second")
        readers[1].hears("Through the second")

        def all_have_moved_on():
            rooms = whole_rooms(url)
            return all(rooms[t.id].game.phase.step >= 3 or rooms[t.id].game.ending for t in timed)

        until(all_have_moved_on, "the other servers close the phases")
        assert one.log == two.log == three.log == ""


def test_a_post_reaches_another_server_by_signal_and_in_order(world, database_url, monkeypatch):
    monkeypatch.setattr(hub.Hub, "_compare", lambda self: None)  # no poll to fall back on
    table = world.table("mountainous", 5, options={"mafia": 1})
    table.advance()
    with serving(database_url, world.clock) as other:
        reader = Reader(other.url, table)
        until(lambda: table.post(table.players[0], "There?") and reader.posts, "it listens")
        at_once(lambda p=p: [table.post(p, "Chatter") for _ in range(10)] for p in table.players)
        last = table.post(table.players[0], "The end")
        reader.hears("The end")
    numbers = [post["number"] for post in reader.posts]
    assert numbers == list(range(numbers[0], last + 1))


def test_a_server_whose_connection_for_signals_breaks_listens_again(
    world, database_url, monkeypatch
):
    monkeypatch.setattr(hub.Hub, "_compare", lambda self: None)
    table = world.table(size=1, start=False)

    def listeners(what="pid"):
        here = "datname = current_database() AND starts_with(query, 'LISTEN')"
        with connected(database_url) as connection:
            query = f"SELECT {what} FROM pg_stat_activity WHERE {here}"
            return set(connection.exec_driver_sql(query).scalars())

    with serving(database_url, world.clock) as other:
        reader = Reader(other.url, table)
        until(lambda: len(listeners()) == 2, "both listen")
        broken = listeners()
        listeners("pg_terminate_backend(pid)")
        until(lambda: len(listeners() - broken) == 2, "both listen again")
        table.post(table.players[0], "Still there?")
        reader.hears("Still there?")


def test_a_signal_that_is_lost_is_made_up_for(world, database_url, monkeypatch):
    monkeypatch.setattr(hub.signals, "signal", lambda *_: None)
    monkeypatch.setattr(hub, "_POLL_SECONDS", 0)
    table = world.table(size=1, start=False)
    with serving(database_url, world.clock) as other:
        reader = Reader(other.url, table)
        table.post(table.players[0], "Unannounced")
        reader.hears("Unannounced")


def test_the_sweep_passes_over_a_game_that_another_server_holds(world, database_url):
    held, free = [world.table(size=5, day_seconds=100) for _ in range(2)]
    world.clock.now += 50
    with connected(database_url) as other_server:
        games.revision_of(other_server, held.id, "wait")
        assert sweep.sweep(world.site) == 1
    assert (held.view()["phase"], free.view()["phase"]) == ("Pregame", "Night 1")
    assert sweep.sweep(world.site) == 1
