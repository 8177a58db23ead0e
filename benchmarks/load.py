"""A busy site: 500 games, a stream for each of their 6,500 players, and posts and votes.

    python benchmarks/load.py [--postgres] [--plain] [--games 500] [--rate 100] [--seconds 60]

Needs Linux and two idle cores. It starts its own servers on loopback, and stops them.
"""

import argparse
import asyncio
import json
import os
import resource
import statistics
import sys
import time
from contextlib import ExitStack, closing
from itertools import count, cycle

import uvloop
from parts import games, servers
from parts.wire import Caller, Listener, connect, request

from daystart.hosting.site import Site
from daystart.service.settings import Settings
from daystart.store.posts import posts_between

CALLERS = 64


class Game:
    """One write at a time, so that the number of each one's post is known beforehand."""

    def __init__(self, table, plain):
        self.table, self.plain, self.path = table, plain, f"/api/v1/games/{table.id}"
        self.listeners, self.sent, self.turn = [], [], asyncio.Lock()

    async def listen(self, ports):
        for player in self.table.players:
            self.listeners.append(await connect(Listener, next(ports)))
            await self.listeners[-1].send(request(f"{self.path}/events", player.token))

    async def write(self, caller, due):
        async with self.turn:
            is_vote = not self.plain and self.table.dice.random() < 0.25
            player, body = self.table.vote() if is_vote else self.table.post(self.plain)
            path = f"{self.path}/{'moves' if is_vote else 'posts'}"
            reply = await caller.send(request(path, player.token, body))
            assert is_vote or json.loads(reply)["number"] == self.table.first_post + len(self.sent)
            self.sent.append((due, body.get("text") or f"[b]Vote: {body['target']}[/b]"))

    def is_heard(self):
        return all(len(listener.numbers) >= len(self.sent) for listener in self.listeners)

    def lost(self, connection):
        """Writes that are not stored, and readers who did not get each post once and in order."""
        first = self.table.first_post
        stored = posts_between(connection, self.table.id, "thread", first - 1, 10**9)
        kept = sum(post.text == text for post, (_, text) in zip(stored, self.sent, strict=False))
        numbers = list(range(first, first + len(self.sent)))
        return len(self.sent) - kept + sum(one.numbers != numbers for one in self.listeners)


async def all_heard(hosted):
    for game in hosted:
        while not game.is_heard():
            await asyncio.sleep(0.005)


async def steady(hosted, callers, rate, seconds):
    """Delays from when each write was due to be sent, so that a stall counts in full."""
    free = asyncio.Queue()
    for caller in callers:
        free.put_nowait(caller)

    async def write(game, due):
        caller = await free.get()
        await game.write(caller, due)
        free.put_nowait(caller)

    began = time.perf_counter()
    async with asyncio.TaskGroup() as writes:
        for number in range(rate * seconds):
            due = began + number / rate
            await asyncio.sleep(due - time.perf_counter())
            writes.create_task(write(hosted[number % len(hosted)], due))
    await all_heard(hosted)
    return [
        heard - due
        for game in hosted
        for listener in game.listeners
        for (due, _), heard in zip(game.sent, listener.times, strict=True)
    ]


async def flat_out(callers, call, seconds, hosted=()):
    """Calls a second, each caller sending its next as soon as its last is answered."""
    began, done = time.perf_counter(), count()

    async def keep_calling(caller):
        while time.perf_counter() < began + seconds:
            await call(caller)
            next(done)

    await asyncio.gather(*map(keep_calling, callers))
    await all_heard(hosted)
    return next(done) / (time.perf_counter() - began)


def cpu_seconds(sites):
    """Of all that was started, PostgreSQL included, and of the servers with their workers."""
    started = servers.cpu_seconds(os.getpid()) - time.process_time()
    return started, sum(site.cpu_seconds() for site in sites)


async def measure(hosted, sites, empty, asked):
    ports = cycle(site.port for site in sites)
    for start in range(0, len(hosted), 20):
        await asyncio.gather(*(game.listen(ports) for game in hosted[start : start + 20]))
    callers = [await connect(Caller, site.port) for site in sites * (CALLERS // len(sites))]
    print(f"{len(hosted)} games, {len(hosted) * games.SEATS:,} streams, {len(sites)} server(s)")

    await steady(hosted, callers, asked.rate, 2)  # caches fill, and workers start
    before = cpu_seconds(sites)
    delays = sorted(await steady(hosted, callers, asked.rate, asked.seconds))
    in_all, in_servers = (
        1000 * (now - then) / (asked.rate * asked.seconds)
        for then, now in zip(before, cpu_seconds(sites), strict=True)
    )
    print(f"CPU for each write: {in_all:.2f} ms, of which the servers took {in_servers:.2f}")
    p50, p99 = (delays[int(len(delays) * share)] * 1000 for share in (0.5, 0.99))
    print(
        f"{asked.rate} writes a second for {asked.seconds} s, from post to reader: "
        f"median {p50:.0f} ms, p99 {p99:.0f} ms, worst {delays[-1] * 1000:.0f} ms; target p99 250"
    )

    turns, nothing, shares = cycle(hosted), request("/"), []
    for _ in range(asked.rounds):
        idlers = [await connect(Caller, empty.port) for _ in range(CALLERS)]
        no_ops = await flat_out(idlers, lambda caller: caller.send(nothing), asked.peak_seconds)
        writes = await flat_out(
            callers, lambda caller: next(turns).write(caller, 0), asked.peak_seconds, hosted
        )
        shares.append(writes / no_ops)
        print(f"peak: {writes:,.0f} writes a second beside {no_ops:,.0f} no-ops, {shares[-1]:.1%}")
    share, megabytes = statistics.median(shares), sum(site.peak_megabytes() for site in sites)
    print(f"median share {share:.1%}; target 7% for one server on SQLite")
    print(f"peak memory {megabytes:.0f} MB; target 1,024")
    return p99 < 250 and megabytes < 1024 and (share >= 0.07 or asked.postgres)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--postgres", action="store_true", help="two servers on PostgreSQL")
    parser.add_argument("--plain", action="store_true", help="no votes, and posts without markup")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--rate", type=int, default=100, help="posts and votes a second")
    parser.add_argument("--seconds", type=int, default=60)
    # Short and many, since a shared machine changes its speed.
    parser.add_argument("--rounds", type=int, default=9, help="of writing flat out")
    parser.add_argument("--peak-seconds", type=int, default=3, help="of each round")
    asked = parser.parse_args()
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))

    with servers.new_database(asked.postgres) as database:
        with closing(Site(Settings(database, rate_limit=False))) as site:
            host, *players = games.add_players(site, 1 + asked.games * games.SEATS)
            hosted = [
                Game(games.add_table(site, host, players[start : start + games.SEATS]), asked.plain)
                for start in range(0, len(players), games.SEATS)
            ]
        with ExitStack() as running:
            empty = running.enter_context(servers.empty_app())
            sites = [
                running.enter_context(servers.daystart(database))
                for _ in range(2 if asked.postgres else 1)
            ]
            patience = 180 + asked.seconds + 2 * asked.rounds * asked.peak_seconds
            met = uvloop.run(asyncio.wait_for(measure(hosted, sites, empty, asked), patience))
        with closing(Site(Settings(database))) as site, site.database.read() as connection:
            lost = sum(game.lost(connection) for game in hosted)
    print(f"after kill -9: {lost} lost of {sum(len(game.sent) for game in hosted):,} writes")
    return met and not lost


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
