"""How long the heaviest legal request of each kind delays a post in another game.

    python benchmarks/neighbours.py [--postgres] [--only WORD]

Needs Linux and two idle cores. It starts its own server on loopback, and stops it.
"""

import argparse
import asyncio
import random
import statistics
import string
import sys
import time
from contextlib import closing

import uvloop
from parts import games, servers
from parts.wire import Caller, connect, request

from daystart.hosting.acts import hosts, new_games, playing, signups
from daystart.hosting.site import Site
from daystart.markup.rendering import MAX_POST_LENGTH
from daystart.rules.setup import MAX_PLAYERS
from daystart.service import limits
from daystart.service.settings import Settings
from daystart.store.plans import Plan

TARGET = 100  # milliseconds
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


def longest(pieces, ending=""):
    text = ""
    for piece in pieces:
        if len(text + piece + ending) > MAX_POST_LENGTH:
            break
        text += piece
    return text + ending


def heavy_requests(site, host, people):
    """Each kind's name and its request, with a game of 50 seats and every onlooker made for it."""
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

    talking, hammer = game(seated, 1, "mountainous"), game(seated, 1, "mountainous")
    last = seated[-1].account.name
    change(talking, claim_all_day)
    change(hammer, vote_to_the_brink)
    night = game([me], 1, size=MAX_PLAYERS, options={"mafia": 20})
    skipped = game([me], 0, size=MAX_PLAYERS)
    change(skipped, lambda edit: hosts.modkill(edit, host.account, me.account.name))
    rolled = game(seated, None, "", setup_file=ROLLED)
    change(rolled, lambda edit: hosts.remove(edit, host.account, last))
    dealt = game(seated, 1, "", setup_file=ROLLED)

    def misspelt():
        return " ".join("".join(dice.choices(string.ascii_lowercase, k=5)) for _ in range(3))

    votes = longest((f"[v]{misspelt()}[/v]\n" for _ in range(9999)), f"[v]{last}[/v]")
    markup = longest(["[list][*]**a** _b_ [c](/d)[*]`e`[/list]"] * 9999)
    mentions = longest(f"@{one.account.name} " for one in people * 9)
    return {
        "a post of vote lines": act(talking, "posts", text=votes),
        "a post of markup": act(talking, "posts", text=markup),
        "a post that mentions everyone": act(talking, "posts", text=mentions),
        "a preview": act(talking, "preview", text=markup),
        "a claim, after 2,450 others": act(talking, "claims", role="Vanilla Townie"),
        "the page of that game": request(f"/games/{talking}", cookie=me.session),
        "a search of it": read(talking, "posts?search=claim+townie+goon"),
        "a hammer": act(hammer, "moves", verb="vote", target=last),
        "closing a night of 49 bots": act(night, "advance", host),
        "a skip with 49 bots": act(skipped, "skip"),
        "that game's votes": read(skipped, "votes"),
        "its reveal": read(skipped, "reveal"),
        "its sheet": read(skipped, "sheet"),
        "opening a large rolled setup": request(
            "/api/v1/games", host.token, {"title": "Rolled", "setup_file": ROLLED}
        ),
        "dealing it": act(rolled, "start", host),
        "its odds": read(dealt, "possible?claim=Cop"),
        "a practice game": request("/api/v1/practice", me.token, {"setup": "c9pp"}),
        "registering": request(
            "/api/v1/accounts", body={"name": "Newcomer", "password": "a" * 200}
        ),
    }


async def measure(server, table, heavy):
    poster, other = await connect(Caller, server.port), await connect(Caller, server.port)

    async def post():
        player, body = table.post()
        began = time.perf_counter()
        await poster.send(request(f"/api/v1/games/{table.id}/posts", player.token, body))
        took = time.perf_counter() - began
        await asyncio.sleep(BETWEEN_POSTS)
        return took * 1000

    alone = [await post() for _ in range(200)][50:]
    usual, worst = statistics.median(alone), 0
    print(f"a post with nothing beside it: median {usual:.0f} ms, worst {max(alone):.0f} ms")
    print(f"{'':32}{'it takes':>10}{'posts':>7}{'median delay':>14}{'worst':>9}")
    for name, message in heavy.items():
        began, reply, delays = time.perf_counter(), other.send(message), []
        while not reply.done():
            delays.append(max(0, await post() - usual))
        await reply
        took, worst = time.perf_counter() - began, max(worst, *delays)
        middle = statistics.median(delays)
        print(f"{name:32}{took:8.2f} s{len(delays):7}{middle:11.0f} ms{max(delays):6.0f} ms")
    print(f"at worst {worst:.0f} ms; target {TARGET}")
    return worst <= TARGET


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--postgres", action="store_true")
    parser.add_argument("--only", default="", help="the kinds with this word in their name")
    asked = parser.parse_args()
    with servers.new_database(asked.postgres) as database:
        with closing(Site(Settings(database, rate_limit=False))) as site:
            host, *people = games.add_players(site, 1 + MAX_PLAYERS + 2 * limits.ONLOOKERS)
            table = games.add_table(site, host, games.add_players(site, games.SEATS, 1000))
            heavy = heavy_requests(site, host, people)
        chosen = {name: message for name, message in heavy.items() if asked.only in name}
        with servers.daystart(database, "--no-rate-limit") as server:
            return uvloop.run(asyncio.wait_for(measure(server, table, chosen), 600))


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
