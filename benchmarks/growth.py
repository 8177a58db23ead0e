"""Whether a long game, or a large site, makes a request dearer.

    python benchmarks/growth.py [--postgres] [--requests 300]

Two servers, one with ten times the data of the other, are asked in turn. The target is that the
larger takes at most 1.3 times as long.
"""

import argparse
import statistics
import sys
import time
from contextlib import ExitStack, closing
from functools import partial

import uvloop
from parts import games, servers
from parts.wire import Caller, connect, request

from daystart.hosting.acts import playing, posting
from daystart.hosting.site import Site
from daystart.service.settings import Settings
from daystart.store import tables

SIZES = ((2_000, 1_000), (20_000, 10_000))  # posts in one game, and games
TARGET = 1.3


def fill(site, posts, total):
    """A site with a long game, whose players are in twenty more."""
    host, *people = games.add_players(site, 1 + 2 * games.SEATS)
    ours, others = people[: games.SEATS], people[games.SEATS :]
    table = games.add_table(site, host, ours)
    for _ in range(20):
        games.add_table(site, host, ours, "over")

    def talk(number, edit):
        if number % 4:
            player, body = table.post()
            posting.post(edit, player.account, "thread", **body)
        else:
            player, body = table.vote()
            playing.move(edit, edit.member(player.account), **body)

    for number in range(table.first_post, posts + 1):
        site.change(table.id, host.account, partial(talk, number)).result()
    shares = {"signups": total // 10, "running": total // 5}
    shares["over"] = total - 21 - sum(shares.values())
    for status, count in shares.items():
        model = games.add_table(site, host, others, status)
        site.write(partial(copy_game, model.id, status[0], count - 1)).result()
    return table


def copy_game(game_id, prefix, count, tx):
    """The rows that a lobby reads."""
    ids = [f"{prefix}{number:07}" for number in range(count)]
    for table, key in ((tables.games, "id"), (tables.members, "game_id")):
        rows = tx.connection.execute(table.select().where(table.c[key] == game_id)).all()
        copies = [row._asdict() | {key: one} for one in ids for row in rows]
        if table is tables.games:
            for age, copy in enumerate(copies, 1):
                copy["created_at"] -= 60 * age
        tx.connection.execute(table.insert(), copies)


def requests(table):
    path, reader = f"/games/{table.id}", table.players[0]

    def write(action, make):
        player, body = make()
        return request(f"/api/v1{path}/{action}", player.token, body)

    return {
        "opening a game's page": lambda: request(path, cookie=reader.session),
        "opening it in the API": lambda: request(f"/api/v1{path}", reader.token),
        "posting": lambda: write("posts", table.post),
        "voting": lambda: write("moves", table.vote),
        "the lobby, for a stranger": lambda: request("/"),
        "the lobby, for a player": lambda: request("/", cookie=reader.session),
    }


async def measure(sites, count):
    callers = [(await connect(Caller, port), requests(table)) for port, table in sites]

    async def milliseconds(caller, message):
        began = time.perf_counter()
        await caller.send(message)
        return (time.perf_counter() - began) * 1000

    for caller, _ in callers:
        await caller.send(request("/"))
    first = [await milliseconds(c, made["opening it in the API"]()) for c, made in callers]
    print(f"the first reading of the game after a start: {first[0]:.0f} ms and {first[1]:.0f} ms")
    worst = 0
    for name in callers[0][1]:
        times = [
            [await milliseconds(caller, made[name]()) for caller, made in callers]
            for _ in range(count)
        ]
        small, large = map(statistics.median, zip(*times, strict=True))
        worst = max(worst, large / small)
        print(f"{name:26} {small:6.2f} ms {large:6.2f} ms {large / small:5.2f} times")
    print(f"at worst {worst:.2f} times; target {TARGET}")
    return worst <= TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--requests", type=int, default=300, help="of each kind, to each server")
    asked = parser.parse_args()
    with ExitStack() as running:
        sites = []
        for posts, total in SIZES:
            database = running.enter_context(servers.new_database(asked.postgres))
            with closing(Site(Settings(database, rate_limit=False))) as site:
                table = fill(site, posts, total)
                if asked.postgres:  # as its autovacuum would have by then
                    site.write(lambda tx: tx.connection.exec_driver_sql("ANALYZE")).result()
            server = running.enter_context(servers.daystart(database, "--no-rate-limit"))
            sites.append((server.port, table))
        return uvloop.run(measure(sites, asked.requests))


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
