"""How long the heaviest request of each kind delays a post in another game, and its memory.

    python benchmarks/neighbours.py [--postgres] [--only WORD]...

Needs Linux and two idle cores. It starts its own server on loopback, and stops it.
"""

import argparse
import asyncio
import random
import statistics
import string
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

import uvloop
from parts import games, odd_forum, servers
from parts.wire import Caller, connect, request

from daystart.accounts import operators
from daystart.hosting.acts import hosts, new_games, playing, posting, signups
from daystart.hosting.site import Site
from daystart.markup.rendering import MAX_POST_LENGTH
from daystart.rules.setup import MAX_PLAYERS
from daystart.service import limits
from daystart.service.settings import Settings
from daystart.store.plans import Plan
from daystart.venues import open_venue, read_venues

TARGET, MEMORY_TARGET = 100, 100  # milliseconds, megabytes
SEARCHES = 55
BETWEEN_POSTS = 0.005

# Sixteen numbers over five letters fall in 4,845 ways, of the 5,000 that a setup may have.
ROLLED = """
name = "rolled"
title = "Rolled"
[deal]
min_players = 49
max_players = 50
fill = "Vanilla Townie"
always = ["Mafia Goon", "Mafia Goon", "Mafia Goon"]
numbers = 16
""" + "".join(
    f'[[deal.letters]]\nletter = "{role[0]}"\nup_to = {20 * n}\nrows = [[], ["{role}"]]\n'
    for n, role in enumerate(["Cop", "Doctor", "Vigilante", "Roleblocker", "Mafia Godfather"], 1)
)


class Burst(NamedTuple):
    messages: list[bytes]  # sent at once
    before: Callable = lambda: None
    after: Callable = lambda: None


def longest(pieces, ending=""):
    text = ""
    for piece in pieces:
        if len(text + piece + ending) > MAX_POST_LENGTH:
            break
        text += piece
    return text + ending


def heavy_requests(site, host, people, forum):
    """Each kind's name, and a function that makes its game and gives its request.

    A game has 50 seats and every onlooker. A `Burst` stands for more than one plain request.
    """
    seated, onlookers = people[:MAX_PLAYERS], people[MAX_PLAYERS:]
    me, dice = seated[0], random.Random(1)

    def change(game_id, act):
        site.change(game_id, host.account, act).result()

    def game(players, phases, setup="cb", **plan):
        """After `phases` are closed. With None, before the deal."""
        plan = Plan(setup=setup, title="A large game", day_seconds=10**6, **plan)
        game_id = new_games.create(site, host.account, plan).result()

        def fill(edit):
            for player in players:
                signups.join(edit, player.account)
            for number, onlooker in enumerate(onlookers):
                (signups.watch if number % 2 else signups.join_reserves)(edit, onlooker.account)
            if phases is not None:
                signups.start(edit, host.account, bots=True)

        change(game_id, fill)
        for _ in range(phases or 0):
            change(game_id, lambda edit: hosts.advance(edit, host.account))
        return game_id

    def claim_all_day(edit):
        for member in edit.living:
            for _ in range(limits.CLAIMS - 1):
                playing.claim(edit, member, dice.choice(list(edit.setup.roles)), None, None)

    def vote_to_the_brink(edit):
        for member in edit.living[1 : edit.play.needed]:
            playing.move(edit, member, "vote", last)

    def act(game_id, name, who=me, **body):
        return request(f"/api/v1/games/{game_id}/{name}", who.token, body)

    def read(game_id, name):
        return request(f"/api/v1/games/{game_id}/{name}", me.token)

    last = seated[-1].account.name

    def after(game_id, act):
        change(game_id, act)
        return game_id

    @cache
    def talking():
        return game(seated, 1, "mountainous")

    @cache
    def claimed():
        return after(game(seated, 1, "mountainous"), claim_all_day)

    @cache
    def skipped():
        alone = game([me], 0, size=MAX_PLAYERS)
        return after(alone, lambda edit: hosts.modkill(edit, host.account, me.account.name))

    @cache
    def with_bots():
        return game([me], 1, "mountainous", size=MAX_PLAYERS)

    def undealt():
        rolled = game(seated, None, "", setup_file=ROLLED)
        return after(rolled, lambda edit: hosts.remove(edit, host.account, last))

    def searches():
        odd = game(seated, 1, "mountainous")
        for piece in ("\ufdfa", "é.", "\u3300 "):  # each unfolds into several letters
            text = piece * (MAX_POST_LENGTH // len(piece))
            change(odd, partial(posting.post, account=me.account, channel="thread", text=text))
        return Burst([read(odd, "posts?search=%22a+b%22")] * SEARCHES)

    def at_the_venue(*posts):
        """The thread gains these posts, and its host does something that reads it first."""
        path, content = forum.new_thread(), odd_forum.page(*posts)
        names, thread = [one.account.name for one in seated], forum.address + path[1:]
        plan = Plan(setup="mountainous", title="Odd", venue="odd", thread=thread, players=names)
        game_id = new_games.create(site, host.account, plan).result()
        change(game_id, lambda edit: signups.start(edit, host.account))
        change(game_id, lambda edit: hosts.advance(edit, host.account))

        def post():
            forum.pages[path] = content
            forum.asked.clear()

        def was_read():
            assert path in forum.asked, "The thread was not read."

        return Burst([act(game_id, "extend", host, seconds=60)], post, was_read)

    def misspelt():
        return " ".join("".join(dice.choices(string.ascii_lowercase, k=5)) for _ in range(3))

    votes = longest((f"[v]{misspelt()}[/v]\n" for _ in range(9999)), f"[v]{last}[/v]")
    markup = longest(["[list][*]**a** _b_ [c](/d)[*]`e`[/list]"] * 9999)
    mentions = longest(f"@{one.account.name} " for one in people * 9)
    prose = longest(f"I am the Cop, and {misspelt()} is scum. " for _ in range(9999))
    name = me.account.name
    return {
        "a post of vote lines": lambda: act(talking(), "posts", text=votes),
        "a post of markup": lambda: act(talking(), "posts", text=markup),
        "a post that mentions everyone": lambda: act(talking(), "posts", text=mentions),
        "a preview": lambda: act(talking(), "preview", text=markup),
        "8 previews": lambda: Burst([act(talking(), "preview", text=markup)] * 8),
        "the bots' reading of prose": lambda: act(with_bots(), "posts", text=prose),
        "the bots' reading of ! lines": lambda: act(with_bots(), "posts", text="!\n" * 10_000),
        "a venue's post of ! lines": lambda: at_the_venue((name, "/in" + "<br>!" * 30_000)),
        "a venue's post, 2,000 deep": lambda: at_the_venue((name, "<blockquote>a" * 2_000)),
        "a venue's page of 3 MB": lambda: at_the_venue((name, "<i>a</i>" * 375_000)),
        "a venue's page of 9 MB": lambda: at_the_venue((name, "<i>a</i>" * 1_125_000)),
        f"{SEARCHES} searches of odd posts": searches,
        "a claim, after 2,450 others": lambda: act(claimed(), "claims", role="Vanilla Townie"),
        "the page of those claims": lambda: request(f"/games/{claimed()}", cookie=me.session),
        "a search of those claims": lambda: read(claimed(), "posts?search=claim+townie+goon"),
        "a hammer": lambda: act(
            after(game(seated, 1, "mountainous"), vote_to_the_brink),
            "moves",
            verb="vote",
            target=last,
        ),
        "closing a night of 49 bots": lambda: act(
            game([me], 1, size=MAX_PLAYERS, options={"mafia": 20}), "advance", host
        ),
        "a skip with 49 bots": lambda: act(skipped(), "skip"),
        "the skipped game's votes": lambda: read(skipped(), "votes"),
        "the skipped game's reveal": lambda: read(skipped(), "reveal"),
        "the skipped game's sheet": lambda: read(skipped(), "sheet"),
        "opening a large rolled setup": lambda: request(
            "/api/v1/games", host.token, {"title": "Rolled", "setup_file": ROLLED}
        ),
        "dealing a rolled setup": lambda: act(undealt(), "start", host),
        "a rolled setup's odds": lambda: read(
            game(seated, 1, "", setup_file=ROLLED), "possible?claim=Cop"
        ),
        "a practice game": lambda: request("/api/v1/practice", me.token, {"setup": "c9pp"}),
        "registering": lambda: request(
            "/api/v1/accounts", body={"name": "Newcomer", "password": "a" * 200}
        ),
    }


async def measure(server, table, heavy):
    poster = await connect(Caller, server.port)

    async def post():
        player, body = table.post()
        began = time.perf_counter()
        await poster.send(request(f"/api/v1/games/{table.id}/posts", player.token, body))
        took = time.perf_counter() - began
        await asyncio.sleep(BETWEEN_POSTS)
        return took * 1000

    alone = [await post() for _ in range(200)][50:]
    usual, worst, most = statistics.median(alone), 0, 0
    print(f"a post with nothing beside it: median {usual:.0f} ms, worst {max(alone):.0f} ms")
    print(f"{'':32}{'it takes':>10}{'posts':>7}{'median delay':>14}{'worst':>9}{'memory':>10}")
    for name, given in heavy.items():
        burst = given if isinstance(given, Burst) else Burst([given])
        callers = [await connect(Caller, server.port) for _ in burst.messages]
        burst.before()
        began, sizes, delays = time.perf_counter(), [server.megabytes()], []
        replies = asyncio.gather(*map(Caller.send, callers, burst.messages))
        while not replies.done():
            delays.append(max(0, await post() - usual))
            sizes.append(server.megabytes())
        await replies
        burst.after()
        took, more = time.perf_counter() - began, max(sizes) - sizes[0]
        worst, most = max(worst, *delays), max(most, more)
        figures = f"{statistics.median(delays):11.0f} ms{max(delays):6.0f} ms{more:+7.0f} MB"
        print(f"{name:32}{took:8.2f} s{len(delays):7}{figures}")
    print(f"at worst {worst:.0f} ms and {most:.0f} MB more; targets {TARGET} and {MEMORY_TARGET}")
    return worst <= TARGET and most < MEMORY_TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--only", action="append", help="the kinds with this word in their name")
    asked = parser.parse_args()
    with (
        servers.new_database(asked.postgres) as database,
        odd_forum.odd_forum() as forum,
        tempfile.TemporaryDirectory() as folder,
    ):
        (venues := Path(folder, "venues.toml")).write_text(forum.toml())
        with closing(Site(Settings(database, rate_limit=False))) as site:
            host, *people = games.add_players(site, 1 + MAX_PLAYERS + 2 * limits.ONLOOKERS)
            table = games.add_table(site, host, games.add_players(site, games.SEATS, 1000))
            site.venues.add(open_venue(read_venues(venues)["odd"]))
            site.write(lambda tx: operators.allow_host(tx, host.account.name, "odd")).result()
            chosen = {
                name: make()
                for name, make in heavy_requests(site, host, people, forum).items()
                if any(word in name for word in asked.only or [""])
            }
        with servers.daystart(database, "--no-rate-limit", "--venues", str(venues)) as server:
            return uvloop.run(asyncio.wait_for(measure(server, table, chosen), 600))


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
