"""Handing a seat to a reserve or a bot."""

import random

from daystart import bots
from daystart.hosting import audience
from daystart.hosting.changes import prods
from daystart.hosting.changes.edits import Edit
from daystart.service import text_checks
from daystart.store.games import Member


def replace(edit: Edit, seat: int, reserve: Member | None = None, *, by_bot: bool = False) -> None:
    """The newcomer is the reserve given, or else the first who waits, or else a bot."""
    waiting = [] if by_bot else edit.with_standing("reserve")
    newcomer = reserve or (waiting[0] if waiting else add_bot(edit))
    leaver = next(m for m in edit.players if m.seat == seat)
    edit.play.replace(seat, newcomer.name)
    leaver.standing, leaver.wake_at = "replaced", None
    newcomer.standing, newcomer.seat = "player", seat
    prods.heard_from(edit, newcomer)
    edit.notify([leaver], "seat", f"Your seat has gone to {newcomer.name}.")
    edit.notify([newcomer], "role", f"You take over from {leaver.name}. Your role is ready.")


def add_bot(edit: Edit) -> Member:
    taken = {text_checks.name_key(member.name) for member in audience.everyone(edit)}
    names = list(bots.NAMES)
    # By the game's public id: the order of the names must say nothing about its seed.
    random.Random(edit.record.id).shuffle(names)
    names += [f"{name} {n}" for n in range(2, len(taken) // len(names) + 2) for name in names]
    name = next(name for name in names if text_checks.name_key(name) not in taken)
    return edit.add_member("bot", name, "player")
