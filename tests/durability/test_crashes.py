import random
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import httpx
import pytest

from daystart.rules import events
from tests.support.servers import whole_thread
from tests.support.stored import logged, whole_rooms
from tests.support.waiting import until

KILLS = 4
ENDLESS = {"stalemate": 0, "strikes": 0}


class Client:
    """Plays one game as fast as it can, and sends again whatever got no reply."""

    def __init__(self, table, seed):
        self.table, self.acknowledged = table, []
        self._requests = self._script(random.Random(seed))
        self._next = next(self._requests)

    def _script(self, dice):
        for day in count(1):
            for number in range(dice.randrange(6)):
                player = dice.choice(self.table.players)
                yield player, "posts", {"text": f"Post {number} of day {day}"}
            # Each for themselves: nobody is ever eliminated.
            for player in dice.sample(self.table.players, dice.randrange(5)):
                yield player, "moves", {"verb": "vote", "target": player.name}
            yield self.table.host, "advance", {}
            yield self.table.host, "advance", {}

    def step(self, server):
        person, action, body = self._next
        key = {"Idempotency-Key": f"{self.table.id} {len(self.acknowledged)}"}
        reply = server.as_(person).do(f"{self.table.path}/{action}", headers=key, **body)
        self.acknowledged.append((action, body, reply))
        self._next = next(self._requests)

    def play_until_the_crash(self, server, replied):
        with pytest.raises(httpx.TransportError):
            while True:
                self.step(server)
                replied.release()

    def check(self, room, thread, in_doubt):
        """All that was acknowledged is there, once, and at most `in_doubt` requests more."""
        sent = Counter(action for action, _, _ in self.acknowledged)
        stored = Counter(
            posts=sum(post["text"].startswith("Post ") for post in thread),
            moves=len(logged(room, events.Voted)),
            advance=room.game.phase.step - 1,
        )
        assert sent <= stored <= sent + Counter({self._next[1]: in_doubt})
        for action, body, reply in self.acknowledged:
            if action == "posts":
                assert thread[reply["number"] - 1]["text"] == body["text"]


@pytest.mark.both_databases
def test_a_kill_at_any_moment_loses_nothing_and_leaves_nothing_half_done(serve, database_url):
    dice, server = random.Random(1), serve()
    clients = []
    for seed in range(6):
        table = server.world.table("mountainous", 5, options=ENDLESS | {"mafia": 1})
        table.advance()
        clients.append(Client(table, seed))
    # Bots on a short clock, so that the sweep is at work too, and has a backlog at each start.
    swept = [server.world.table("c9pp", 0, bots=True, day_seconds=1) for _ in range(5)]

    def check(in_doubt):
        rooms = whole_rooms(database_url)
        for client in clients:
            thread = whole_thread(server.world.stranger, client.table)
            client.check(rooms[client.table.id], thread, in_doubt)

    for _ in range(KILLS):
        replied = threading.Semaphore(0)
        with ThreadPoolExecutor(len(clients)) as threads:
            playing = [threads.submit(one.play_until_the_crash, server, replied) for one in clients]
            lively = all(replied.acquire(timeout=60) for _ in range(dice.randrange(20, 120)))
            # Not just after a reply, which is when the server has least in hand.
            threading.Timer(dice.uniform(0, 0.05), server.kill).start()
        assert [future.result() for future in playing] and lively
        assert server.log == ""
        server = serve()
        check(in_doubt=1)

    for client in clients:
        client.step(server)
    check(in_doubt=0)
    for table in swept:
        until(lambda t=table: server.world.stranger.get(t.path)["phase"] != "Pregame", "bots play")
