"""What only an informed host may do. None of it is told in the thread."""

from collections.abc import Sequence

from daystart import user_text
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.acts import playing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import rights
from daystart.store.games import Member


def give_order(
    edit: Edit,
    account: Account,
    player: str,
    verb: str,
    target: str | Sequence[str] | None,
    phase: str | None,
    marks: Sequence[str] = (),
    text: str = "",
) -> Member:
    """Make a secret move for a player, as they would themself. Returns the player."""
    rights.require_informed(edit, account)
    member = edit.players[playing.seat_named(edit.play, player)]
    if member not in edit.living:
        raise BadInput(f"{member.name} is dead.")
    if user_text.fold(verb) in ("vote", "unvote"):
        raise BadInput("A player votes in the thread, and nobody does it for them.")
    playing.move(edit, member, verb, target, phase, marks=marks, text=text, by_host=True)
    edit.notify([member], "host", "The host has made a move for you. Check that it is right.")
    return member
