import socket
from urllib.parse import urlsplit

from daystart.service import limits
from daystart.web import hub
from tests.support.servers import Reader
from tests.support.site import serving
from tests.support.tables import C9, seated
from tests.support.waiting import until


def test_a_silent_stream_is_pinged(database_url, monkeypatch):
    monkeypatch.setattr(hub, "_PING_SECONDS", 0.05)
    with serving(database_url) as world:
        table = world.table(size=0, start=False)
        with world.client.stream("GET", f"/api/v1{table.path}/events") as reply:
            assert reply.headers["X-Accel-Buffering"] == "no"
            assert ": ping" in reply.iter_lines()


def test_only_public_news_puts_off_a_ping(world):
    table = seated(world, C9, at="Night 1")
    feed = hub.Feed(world.site, world.site.current(table.id))

    def pings_after(act):
        before = feed.pings
        for _ in range(4):
            act()
            feed.update(world.site.current(table.id))
            feed.ping_if_silent()
        return feed.pings - before

    assert pings_after(lambda: None) == 2
    assert pings_after(lambda: table.post(table.players[2], "Eve?", "mafia")) == 2
    assert pings_after(lambda: table.host.do(f"{table.path}/announce", text="Mark")) == 0


def test_a_chat_that_opens_and_is_written_in_within_one_beat_is_heard(database_url, monkeypatch):
    monkeypatch.setattr(hub, "_BEAT_SECONDS", 1)
    with serving(database_url) as world:
        table = world.table("mountainous", 5, start=False, options={"mafia": 1})
        readers = {player.name: Reader(world.url, table, player) for player in table.players}
        table.post(table.players[0], "In")
        readers[table.players[0].name].hears("In")  # so a beat has just passed
        table.host.do(f"{table.path}/start")
        table.advance(2)
        goon = next(one for one in table.players if "mafia" in one.get(table.path)["channels"])
        table.post(goon, "First", "mafia")
        readers[goon.name].hears("First")


def test_a_listener_who_leaves_makes_room_for_another(world, monkeypatch):
    monkeypatch.setattr(limits, "STREAMS", 1)
    path = f"/api/v1{world.table(size=0, start=False).path}/events"

    def status():
        with world.client.stream("GET", path) as reply:
            return reply.status_code

    with world.client.stream("GET", path) as reply:
        lines = reply.iter_lines()
        assert "event: game" in lines
        assert status() == 429
    until(lambda: status() == 200, "the place is free")


def test_a_listener_who_does_not_read_holds_up_nobody_and_misses_nothing(world):
    table = world.table(size=1, start=False)
    with socket.socket() as stalled:
        stalled.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        stalled.settimeout(60)
        stalled.connect(("127.0.0.1", urlsplit(world.url).port))
        stalled.sendall(f"GET /api/v1{table.path}/events?after=thread:1 HTTP/1.0\r\n\r\n".encode())
        reader = Reader(world.url, table)
        # More than the sockets' buffers and the game's recent posts can hold.
        for _ in range(150):
            table.post(table.players[0], "x" * 19_000)
        last = table.post(table.players[0], "The end")
        reader.hears("The end")
        with stalled.makefile("rb") as lines:
            posts = 0
            while b"The end" not in (line := next(lines)):
                posts += line == b"event: post\n"
    assert posts == len(reader.posts) == last - 1
