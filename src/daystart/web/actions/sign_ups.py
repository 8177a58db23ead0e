"""Joining a game, leaving it, and the deal."""

from daystart.accounts.tokens import Account
from daystart.hosting.acts import signups
from daystart.hosting.at_venue.read_first import ReadFirst
from daystart.hosting.changes.edits import Edit
from daystart.web import bodies
from daystart.web.actions.base import Group

ACTIONS = Group("Sign-ups")


@ACTIONS.add("join")
def join(edit: Edit, account: Account, body: bodies.Joining) -> None:
    """Take a seat."""
    signups.join(edit, account)


@ACTIONS.add("reserve")
def reserve(edit: Edit, account: Account, body: bodies.Joining) -> None:
    """Join the reserve list, to take over a seat that falls free, or at once a vacant one."""
    signups.join_reserves(edit, account)


@ACTIONS.add("watch")
def watch(edit: Edit, account: Account, body: bodies.Joining) -> None:
    """Follow the game as a spectator."""
    signups.watch(edit, account)


@ACTIONS.add("leave")
def leave(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Leave the sign-ups, the reserve list or the spectators."""
    signups.leave(edit, account)


def _about_a_deal(edit: Edit, body: bodies.Start) -> str | None:
    return "Deal now, with bots in the empty seats? That ends the sign-ups." if body.bots else None


@ACTIONS.add("start", _about_a_deal, thread=ReadFirst.IF_IT_CAN)
def start(edit: Edit, account: Account, body: bodies.Start) -> None:
    """Deal to those who joined, and open Pregame. Host only."""
    signups.start(edit, account, body.numbers, body.bots)
