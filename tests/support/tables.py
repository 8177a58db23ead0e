"""Hosted games whose roles the test picks, and short ways to ask about them."""

from datetime import datetime
from unittest.mock import patch

from daystart.rules.events import Dealt
from daystart.sheets.reader import read_sheet
from daystart.sheets.result import result_of
from tests.support.site import NAMES, Table

HOUR, DAY = 3600, 86_400
# In the order of tests.support.site.NAMES: Ann, Bob, Cy, Dee, Eve, Fay, Gus, Hal...
CB = ["Mod", "Norton", "Hacker", "User", "User"]
CB_8 = ["Mod", "Norton", "Hacker", "Hacker", "User", "User", "User", "User"]
C9 = ["Cop", "Doctor", "Mafia Goon", "Mafia Goon", *["Vanilla Townie"] * 3]
C9PP = [
    *["Cop", "Doctor", "Mafia Goon", "Mafia Roleblocker", "Serial Killer", "Innocent Child"],
    *["Mason"] * 4,
    *["Vanilla Townie"] * 3,
]
TWO_PAIRS = [0] * 6 + [1, 1, 2, 2] + [0] * 3
_SETUPS = {"Mod": "cb", "Serial Killer": "c9pp", "Mason": "c9pp", "Cop": "c9"}


def dealing(roles, groups=None):
    """While this lasts, every game is dealt these roles."""

    def deal(setup, names, seed, *, numbers, pot):
        return Dealt(tuple(names), tuple(roles), tuple(groups or [0] * len(roles)), pot)

    return patch("daystart.hosting.changes.dealing.deal", deal)


def seated(world, roles, *, people=None, groups=None, at="Pregame", **plan):
    """A game in the phase `at`, with bots in the seats after the first `people`."""
    setup = next(setup for role, setup in _SETUPS.items() if role in roles)
    host, players = world.person("Hope"), [world.person(n) for n in NAMES[: people or len(roles)]]
    plan = {"setup": setup, "title": "A game", "size": len(roles)} | plan
    table = Table(world, host, players, host.do("/games", **plan)["id"])
    invitation = table.view(host)["invitation"]
    for player in players:
        player.do(f"{table.path}/join", invitation=invitation)
    with dealing(roles, groups):
        phase = host.do(f"{table.path}/start", bots=True)["phase"]
    while phase != at:
        phase = host.do(f"{table.path}/advance")["phase"]
    return table


def refused(reply, status, words=""):
    assert reply.status_code == status, f"{reply.status_code} {reply.text}"
    assert words in reply.json()["detail"]
    return reply.json()["detail"]


def try_move(table, person, verb, target=None, **more):
    target = getattr(target, "name", target)
    return person.send(f"{table.path}/moves", verb=verb, target=target, **more)


def try_post(table, person, text="Hello", channel="thread", **more):
    return person.send(f"{table.path}/posts", channel=channel, text=text, **more)


def you(table, person):
    return table.view(person)["you"]


def last_said(table):
    last = table.view(table.host)["channels"]["thread"]["last_post"]
    return table.posts(table.host, after=last - 1)[0]["text"]


def notices(person, *kinds):
    """The texts, oldest first."""
    found = reversed(person.get("/notices")["notices"])
    return [notice["text"] for notice in found if not kinds or notice["kind"] in kinds]


def time_left(table):
    deadline = datetime.fromisoformat(table.view(table.host)["deadline"])
    return deadline.timestamp() - table.world.clock.now


def run_out(table, times=1):
    """Let the phase reach its deadline."""
    for _ in range(times):
        table.world.wait(time_left(table))


def assert_sheet_replays(table):
    seen = table.view(table.host)
    replayed = result_of(read_sheet(table.host.fetch(f"{table.path}/sheet").text).game)
    assert replayed["alive"] == [player["name"] for player in seen["players"] if player["alive"]]
    for field in ("winner", "deaths", "payouts"):
        assert replayed[field] == seen[field]
