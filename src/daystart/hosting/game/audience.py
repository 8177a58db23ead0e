"""Who hears of what happens in a game."""

import random
from collections.abc import Iterable

from daystart.hosting.game.rooms import Room
from daystart.service.text_checks import name_key
from daystart.store.rows import Member


def everyone(room: Room) -> list[Member]:
    return room.members + _hosts_beside(room, room.members)


def by_name(room: Room) -> dict[str, Member]:
    """Those who can be called on. A host is there by their own name, with an alias or without."""
    return {member.name: member for member in _hosts_beside(room, []) + room.members}


def free_name(room: Room, choices: Iterable[str], seed: str) -> str:
    """One of the choices, by lot, that looks like nobody's here. A number follows once all do."""
    taken, names = set(map(name_key, by_name(room))), list(choices)
    random.Random(seed).shuffle(names)
    names += [f"{name} {n}" for n in range(2, len(taken) // len(names) + 2) for name in names]
    return next(name for name in names if name_key(name) not in taken)


def followers(room: Room) -> list[Member]:
    """Those without a seat who are told of each phase."""
    spectators = room.with_standing("spectator")
    return spectators + _hosts_beside(room, room.players + spectators)


def hosts(room: Room) -> list[Member]:
    """Those without a seat."""
    return [host for host in _hosts_beside(room, []) if host.account_id in room.seatless_hosts]


def _hosts_beside(room: Room, members: list[Member]) -> list[Member]:
    """A host need not be on the game's list, so these stand in for them and are never saved."""
    record, listed = room.record, {member.account_id for member in members}
    return [
        Member(0, "account", account_id, name, "spectator")
        for account_id, name in ((record.host_id, record.host), (record.cohost_id, record.cohost))
        if name and account_id not in listed
    ]
