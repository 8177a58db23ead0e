"""Closed games on the site, dealt in the order of their role list."""

from unittest.mock import patch

from daystart.rules.events import Dealt
from daystart.setups import read_listed
from tests.support.site import NAMES, Table

TOWNIES = ["Vanilla Townie"] * 4


def in_order(roles):
    seats = [read_listed(role) for role in roles]

    def deal(setup, names, seed, *, numbers, pot):
        roles, groups, notes = zip(*((s.role.name, s.group, s.note) for s in seats), strict=True)
        return Dealt(tuple(names), roles, groups, pot, notes=notes if any(notes) else ())

    return patch("daystart.hosting.changes.dealing.deal", deal)


def closed(world, roles, *, at="Pregame", before_the_deal=lambda table: None, **plan):
    """Ann has the first role, Bob the second, and so on."""
    host, players = world.person("Hope"), [world.person(name) for name in NAMES[: len(roles)]]
    opened = host.do("/games", title="A game", roles="\n".join(roles), **plan)
    table = Table(world, host, players, opened["id"])
    for player in players:
        player.do(f"{table.path}/join")
    before_the_deal(table)
    with in_order(roles):
        phase = host.do(f"{table.path}/start")["phase"]
    while phase != at:
        phase = host.do(f"{table.path}/advance")["phase"]
    return table
