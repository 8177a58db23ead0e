"""What a host does to a game."""

from daystart.accounts.tokens import Account
from daystart.hosting.acts import hosts, informed, opening_and_flavour
from daystart.hosting.at_venue.read_first import ReadFirst
from daystart.hosting.changes.edits import Edit
from daystart.service import limits
from daystart.web import bodies
from daystart.web.actions.base import Group, Risky
from daystart.web.actions.play import about_a_day_action

ACTIONS = Group("Hosting")


@ACTIONS.add("advance", lambda edit, _: f"Close {edit.record.phase} now?", thread=ReadFirst.MUST)
def advance(edit: Edit, account: Account, body: bodies.InPhase) -> None:
    """Close the phase now."""
    hosts.advance(edit, account, body.phase)


@ACTIONS.add("orders", thread=ReadFirst.MUST_BY_DAY)
def give_order(edit: Edit, account: Account, body: bodies.OrderFor) -> Risky:
    """Make a player's secret move for them. For an informed host."""
    informed.give_order(
        edit, account, body.player, body.verb, body.aim, body.phase, body.marks, body.text
    )
    return Risky({}, about_a_day_action(edit, edit.unsettled))


def _about_a_ruling(edit: Edit, body: bodies.Ruling) -> str | None:
    public = any(event.seen_by(None) for event in edit.unsettled)
    return f"This ruling on {body.player} is announced at once. Make it?" if public else None


@ACTIONS.add("rulings", _about_a_ruling, thread=ReadFirst.MUST_BY_DAY)
def rule(edit: Edit, account: Account, body: bodies.Ruling) -> None:
    """Rule on a player. At night it waits for the dawn. For an informed host."""
    informed.rule(edit, account, body.ruling, body.player, body.text, body.role, body.phase)


@ACTIONS.add(
    "end",
    lambda _, body: f"End the game now, with the result: {body.side}?",
    thread=ReadFirst.IF_IT_CAN,
)
def end(edit: Edit, account: Account, body: bodies.Winner) -> None:
    """End the game for a side. For an informed host."""
    informed.end_for(edit, account, body.side, body.phase)


@ACTIONS.add("extend", thread=ReadFirst.IF_IT_CAN)
def extend(edit: Edit, account: Account, body: bodies.Extension) -> None:
    """Move the deadline back."""
    hosts.extend(edit, account, body.seconds, body.phase)


@ACTIONS.add("pause", thread=ReadFirst.IF_IT_CAN)
def pause(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Stop the clock, and all moves."""
    hosts.pause(edit, account)


@ACTIONS.add("resume", thread=ReadFirst.IF_IT_CAN)
def resume(edit: Edit, account: Account, body: bodies.Body) -> None:
    """End a pause."""
    hosts.resume(edit, account)


@ACTIONS.add("announce", rate=limits.POSTS)
def announce(edit: Edit, account: Account, body: bodies.Text) -> None:
    """Make an announcement in the thread, by day or night."""
    hosts.announce(edit, account, body.text)


@ACTIONS.add("opening", rate=limits.POSTS)
def opening(edit: Edit, account: Account, body: bodies.Text) -> None:
    """Write the opening post, or rewrite it."""
    opening_and_flavour.write_opening(edit, account, body.text)


@ACTIONS.add("flavour", rate=limits.POSTS)
def flavour(edit: Edit, account: Account, body: bodies.Flavour) -> None:
    """Write flavour ahead, for a death or a dawn."""
    opening_and_flavour.write_flavour(edit, account, body.occasion, body.text)


@ACTIONS.add(
    "replace",
    lambda _, body: f"Replace {body.player}? They cannot come back.",
    thread=ReadFirst.IF_IT_CAN,
)
def replace(edit: Edit, account: Account, body: bodies.Replacement) -> None:
    """Give a living seat to a reserve or a bot."""
    hosts.replace(edit, account, body.player, body.reserve, body.bot)


@ACTIONS.add(
    "modkill",
    lambda _, body: f"Modkill {body.player}, and show their role?",
    thread=ReadFirst.MUST,
)
def modkill(edit: Edit, account: Account, body: bodies.NamedPlayer) -> None:
    """Remove a player from the game, and run the win check."""
    hosts.modkill(edit, account, body.player)


@ACTIONS.add("abandon", lambda *_: "Abandon the game? Nobody wins, and it cannot go on.")
def abandon(edit: Edit, account: Account, body: bodies.Body) -> None:
    """End the game with no winner."""
    hosts.abandon(edit, account)


@ACTIONS.add("remove", lambda _, body: f"Take {body.player} off the list?")
def remove(edit: Edit, account: Account, body: bodies.NamedPlayer) -> None:
    """Take someone off the list during sign-ups, and keep them off."""
    hosts.remove(edit, account, body.player)


@ACTIONS.add("readmit")
def readmit(edit: Edit, account: Account, body: bodies.NamedPlayer) -> None:
    """Let someone who was taken off the list join again."""
    hosts.readmit(edit, account, body.player)


@ACTIONS.add("invitation", lambda *_: "Change the link? The old one stops working.")
def change_invitation(edit: Edit, account: Account, body: bodies.Body) -> None:
    """Give a private game a new invitation code. Those who are in stay in."""
    hosts.change_invitation(edit, account)


@ACTIONS.add("cohost")
def cohost(edit: Edit, account: Account, body: bodies.Cohost) -> None:
    """Name a co-host, or with no name have none."""
    hosts.set_cohost(edit, account, body.name)


@ACTIONS.add("hide", lambda _, body: f"Hide post {body.number}?" if body.hidden else None)
def hide(edit: Edit, account: Account, body: bodies.Hiding) -> None:
    """Hide a post of the thread, or show it again. A note stays in its place."""
    hosts.hide(edit, account, body.number, body.hidden)
