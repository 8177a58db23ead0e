"""A site on a clock that the test moves, and people who use its API."""

import asyncio
import threading
from concurrent.futures import Future
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest.mock import patch

import httpx

from daystart.hosting.clock import sweep
from daystart.hosting.site import Site
from daystart.service.settings import Settings
from daystart.store.database import Database
from daystart.store.engines import parse_url, sqlite_file
from daystart.web.app import create_app
from daystart.web.server import Server, address_of, listen_on

PASSWORD = "correct horse"
NAMES = ["Ann", "Bob", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo", "Kit", "Lou", "Max"]


class Clock:
    def __init__(self):
        self.now = datetime(2030, 1, 7, 9, tzinfo=UTC).timestamp()

    def __call__(self):
        return self.now


class Person:
    """Calls the API. `get` and `do` insist on success; `send` gives the raw reply."""

    def __init__(self, client, name=None, token=None):
        self.client, self.name = client, name
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def fetch(self, path, **params):
        return self.client.get(f"/api/v1{path}", params=params, headers=self.headers)

    def send(self, path, headers=None, **body):
        return self.client.post(f"/api/v1{path}", json=body, headers=self.headers | (headers or {}))

    def get(self, path, **params):
        return _json(self.fetch(path, **params))

    def do(self, path, **body):
        return _json(self.send(path, **body))


def _json(reply):
    assert reply.status_code == 200, f"{reply.status_code} {reply.text}"
    return reply.json()


class Table:
    """A game with its host and players. `path` is its address, in the API and on the site."""

    def __init__(self, world, host, players, game_id):
        self.world, self.host, self.players, self.id = world, host, players, game_id
        self.path = f"/games/{game_id}"

    def view(self, person=None):
        return (person or self.world.stranger).get(self.path)

    def holding(self, role):
        return [p for p in self.players if (self.view(p)["you"] or {}).get("role") == role]

    def move(self, person, verb, target=None):
        return person.do(f"{self.path}/moves", verb=verb, target=getattr(target, "name", target))

    def post(self, person, text, channel="thread"):
        return person.do(f"{self.path}/posts", channel=channel, text=text)["number"]

    def posts(self, person=None, channel="thread", **params):
        reader = person or self.world.stranger
        return reader.get(f"{self.path}/posts", channel=channel, **params)["posts"]

    def advance(self, times=1):
        for _ in range(times):
            self.host.do(f"{self.path}/advance")


class World:
    """A real server on loopback. Nothing is due until the test calls `wait`."""

    def __init__(self, site, clock, url, client):
        self.site, self.clock, self.url, self.client = site, clock, url, client
        self.stranger = Person(client)
        self._people = {}

    def person(self, name):
        if name not in self._people:
            token = self.stranger.do("/accounts", name=name, password=PASSWORD)["token"]
            self._people[name] = Person(self.client, name, token)
        return self._people[name]

    def table(self, setup="cb", size=5, *, start=True, numbers=None, bots=False, **plan):
        host, players = self.person("Hope"), [self.person(name) for name in NAMES[:size]]
        game_id = host.do("/games", **{"setup": setup, "title": "A game"} | plan)["id"]
        table = Table(self, host, players, game_id)
        invitation = table.view(host)["invitation"]
        for player in players:
            player.do(f"{table.path}/join", invitation=invitation)
        if start:
            host.do(f"{table.path}/start", numbers=numbers, bots=bots)
        return table

    def wait(self, seconds):
        """Jump ahead, as if the server had been down meanwhile, and do what is due."""
        self.clock.now += seconds
        while sweep.sweep(self.site):
            pass


class _PromptServer(Server):
    """uvicorn sleeps twice on its way out. The real way out is tried in tests/cli."""

    def __init__(self, app):
        super().__init__(app, trusted_proxies=["127.0.0.1"])
        self.stop = Future()

    async def main_loop(self):
        await asyncio.wrap_future(self.stop)

    async def shutdown(self, sockets):
        self._app.state.hub.close()
        for server in self.servers:
            server.close()
        self._hang_up()
        if self.server_state.tasks:
            await asyncio.wait(self.server_state.tasks, timeout=3)
        await self.lifespan.shutdown()


@cache
def _empty_database():
    with TemporaryDirectory() as folder:
        Database(f"sqlite:///{folder}/site.db").close()
        return Path(folder, "site.db").read_bytes()


@contextmanager
def serving(database, clock=None, *, chores=False, **settings):
    clock = clock or Clock()
    file = sqlite_file(parse_url(database))
    if file and not file.exists():
        file.touch(mode=0o600)
        file.write_bytes(_empty_database())  # quicker than migrating
    listener = listen_on("127.0.0.1", 0)
    url = address_of(listener)
    defaults = {"public_url": url, "rate_limit": False}
    site = Site(Settings(database, **defaults | settings), clock)
    server = _PromptServer(create_app(site, chores=chores))
    thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
    thread.start()
    try:
        with client_for(url) as client, limits_on(clock):
            assert client.get("/healthz").status_code == 200
            yield World(site, clock, url, client)
    finally:
        server.stop.set_result(None)
        thread.join(10)
        site.close()


def limits_on(clock):
    """The rate limiter's library reads the time for itself."""
    return patch("limits.storage.memory.time", SimpleNamespace(time=clock))


def client_for(url):
    # Plain HTTP on loopback: loading the certificates would be most of a test's time.
    return httpx.Client(base_url=url, timeout=30, trust_env=False, verify=False)
