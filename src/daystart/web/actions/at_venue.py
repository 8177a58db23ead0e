"""The acts that only a game at a venue has."""

from daystart.accounts.tokens import Account
from daystart.hosting.at_venue import (
    doubtful_votes,
    forum_names,
    mending,
    moving,
    outbox,
    restoring,
)
from daystart.hosting.at_venue.read_first import ReadFirst
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.rules import events
from daystart.web import bodies
from daystart.web.actions.base import Group, Reply
from daystart.web.actions.play import looks_like_the_hammer

ACTIONS = Group("Venues")


@ACTIONS.add("players")
def add_players(edit: Edit, account: Account, body: bodies.NewPlayers) -> None:
    """Put names from the venue on the list. Host only."""
    forum_names.add_players(edit, account, body.players, reserves=body.reserves)


@ACTIONS.add("answer", thread=ReadFirst.IF_IT_CAN)
def answer(edit: Edit, account: Account, body: bodies.Answer) -> None:
    """Say what a vote in doubt meant, as its voter or the host."""
    doubtful_votes.answer(edit, account, body.post, body.target, unvote=body.unvote)


@ACTIONS.add("dismiss", lambda *_: "Leave this message out of the thread for good?")
def dismiss(edit: Edit, account: Account, body: bodies.Dismissal) -> None:
    """Take a message off `to-post` without posting it. Host only."""
    outbox.dismiss(edit, account, body.id)


def _about_setting_a_vote(edit: Edit, body: bodies.SetVote) -> str | None:
    cast = [event for event in edit.unsettled if isinstance(event, events.Voted)]
    if cast and looks_like_the_hammer(edit, cast[0]):
        return f"This vote of {body.player}'s is the hammer: it ends the day at once. Set it?"
    return None


@ACTIONS.add("set-vote", _about_setting_a_vote, thread=ReadFirst.IF_IT_CAN)
def set_vote(edit: Edit, account: Account, body: bodies.SetVote) -> None:
    """Say where a player's vote stands, or void it. For a host without a seat."""
    mending.set_vote(edit, account, body.player, body.target, body.phase)


@ACTIONS.add(
    "bring-back",
    lambda _, body: f"Bring {body.player} back into the game?",
    thread=ReadFirst.IF_IT_CAN,
)
def bring_back(edit: Edit, account: Account, body: bodies.PlayerInPhase) -> None:
    """Undo a death at once. For a host without a seat."""
    mending.bring_back(edit, account, body.player, body.phase)


@ACTIONS.add(
    "eliminate",
    lambda _, body: f"Eliminate {body.player}, as if they had been voted out?",
    thread=ReadFirst.IF_IT_CAN,
)
def eliminate(edit: Edit, account: Account, body: bodies.PlayerInPhase) -> None:
    """Eliminate a player at once, as a vote would have. For a host without a seat."""
    mending.eliminate(edit, account, body.player, body.phase)


@ACTIONS.add("go-on", thread=ReadFirst.IF_IT_CAN)
def go_on(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Carry on from the game as it stands, after a restore has paused it. Host only."""
    restoring.go_on_as_host(edit, account)


@ACTIONS.add("nicknames")
def give_nicknames(edit: Edit, account: Account, body: bodies.Nicknames) -> Reply:
    """Set the further names by which a vote may call a player. For a host without a seat."""
    given = body.nicknames
    typed = given.split(",") if isinstance(given, str) else given
    forum_names.give_nicknames(edit, account, body.player, typed)
    return {"receipt": "The nicknames are saved."}


def _find_thread(site: Site, room: Room, account: Account, body: bodies.NewThread) -> str:
    return moving.find(site, room.record.id, account, body.thread)


@ACTIONS.add("thread", prepare=_find_thread)
def move_thread(edit: Edit, account: Account, body: bodies.NewThread, thread: str) -> None:
    """Go on in another thread of the same venue. Every vote so far stands. Host only."""
    moving.ask_for(edit, account, thread)
