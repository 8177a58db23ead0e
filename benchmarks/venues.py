"""What games at a venue cost: an idle poll's requests, and the site's delay beside 200 games.

    python benchmarks/venues.py [--games 200] [--poll 10] [--seconds 30]

Needs Linux and two idle cores. It starts its own server and forum on loopback, and stops them.
"""

import argparse
import asyncio
import os
import re
import statistics
import sys
import tempfile
import time
from contextlib import closing
from functools import partial
from pathlib import Path

import uvloop
from parts import games, servers
from parts.wire import Caller, connect, request

from daystart.accounts import operators
from daystart.hosting.acts import hosts, new_games, signups
from daystart.hosting.at_venue import polling
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.site import Site
from daystart.service.settings import Settings
from daystart.store import threads
from daystart.store.plans import Plan

sys.path.append(str(Path(__file__).parents[1]))
from tests.support.site import NAMES, Clock
from tests.support.venues import Patient, stand_in
from tests.support.venues.phpbb import PhpbbStandIn

POSTS = 5000
MOST_REQUESTS, TARGET = 2, 250  # milliseconds
BETWEEN_CALLS = 0.02
TALK = "I have read the day again, and I still do not like how that wagon was built. " * 6
# A theme's menus and profiles, which bring a page to the 60 kB of a real one.
FURNITURE = '<li class="small-icon"><a href="./faq.php"><i class="icon"></i>FAQ</a></li>' * 700


class Board(PhpbbStandIn):
    """Every topic shows the same long thread, from a cache, so that the forum costs little."""

    def __init__(self, poll):
        super().__init__(time.time)
        self.poll, self.pages = poll, {}

    def table(self):
        return super().table() | {"poll_seconds": self.poll}

    def answer(self, asked):
        if asked.path != "viewtopic.php":
            return super().answer(asked)
        topic = asked.query.get("t", ["7"])[0]
        key = asked.number("start"), asked.number("p"), len(self.all_posts)
        if key not in self.pages:
            asked.query["t"] = ["7"]
            self.pages[key] = (
                super().answer(asked)[2].replace("<body>", f"<body><ul>{FURNITURE}</ul>")
            )
        return 200, {}, re.sub(r"\bt=7\b", f"t={topic}", self.pages[key])


def fill(place):
    for number in range(POSTS - 4):
        place.say(NAMES[number % len(NAMES)], TALK)


def idle_polls():
    """Beside each, what it costs to read that thread from its start."""
    counts = []
    for kind in ("phpbb", "discourse", "watch"):
        with stand_in(kind, Clock()) as place:
            fill(place)
            us = Patient(place)
            us.poll()
            whole = len(place.requests)
            us.poll()
            counts.append(len(place.requests) - whole)
            print(f"{kind:10} the whole thread: {whole} requests; an idle poll: {counts[-1]}")
    return max(counts) <= MOST_REQUESTS


def add_games(site, board, host, count):
    """Each on Day 1, with a vote to look at again and nothing left to post."""
    site.venues.add(board.open())
    site.write(lambda tx: operators.allow_host(tx, host.account.name, "ours")).result()

    def start(edit):
        signups.start(edit, host.account)

    ids = []
    for number in range(count):
        thread = f"{board.address}viewtopic.php?t={1000 + number}"
        plan = Plan(setup="c9pp", title="At a venue", venue="ours", thread=thread, players=NAMES)
        ids.append(new_games.create(site, host.account, plan).result())
        for act in (start, lambda edit: hosts.advance(edit, host.account)):
            site.change(ids[-1], host.account, act).result()
    board.say("Ann", "[b]Vote: Bob[/b]")
    for game_id in ids:
        site.venues.patiently(partial(polling.read, VenueVisit(site, site.venues["ours"], game_id)))
        unposted = site.database.read_one(threads.outgoing, game_id)
        site.write(partial(threads.tick_off, game_id, [one.mark for one in unposted])).result()


async def measure(server, table, seconds):
    """A player of a game on the site, who posts and looks at the game by turns."""
    caller, times = await connect(Caller, server.port), []
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        player, body = table.post()
        path = f"/api/v1/games/{table.id}"
        for message in (request(f"{path}/posts", player.token, body), request(path, player.token)):
            began = time.perf_counter()
            await caller.send(message)
            times.append((time.perf_counter() - began) * 1000)
            await asyncio.sleep(BETWEEN_CALLS)
    return statistics.median(times), statistics.quantiles(times, n=100)[98]


def beside_games(asked):
    with (
        servers.new_database(False) as database,
        closing(Board(asked.poll)) as board,
        tempfile.NamedTemporaryFile("w", suffix=".toml") as venues,
    ):
        fill(board)
        venues.write(board.toml())
        venues.flush()
        os.environ.update(board.environment)
        with closing(Site(Settings(database, rate_limit=False))) as site:
            host, *players = games.add_players(site, 1 + games.SEATS)
            table = games.add_table(site, host, players)
            add_games(site, board, host, asked.games)
        runs = {"no venue": (), f"{asked.games} games": ("--venues", venues.name)}
        for name, flags in runs.items():
            with servers.daystart(database, "--no-rate-limit", *flags) as server:
                board.requests.clear()
                spent = server.cpu_seconds()
                median, p99 = uvloop.run(measure(server, table, asked.seconds))
                load = (server.cpu_seconds() - spent) / asked.seconds
            print(
                f"{name:10} median {median:.0f} ms, p99 {p99:.0f} ms, {load:.0%} of a core, "
                f"{len(board.requests)} requests to the forum"
            )
    print(f"target: p99 under {TARGET} ms")
    return p99 < TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--poll", type=int, default=10, help="the venue's poll_seconds")
    parser.add_argument("--seconds", type=int, default=30)
    asked = parser.parse_args()
    return all([idle_polls(), beside_games(asked)])


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
