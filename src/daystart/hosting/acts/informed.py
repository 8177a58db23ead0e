"""What only an informed host may do: orders and rulings. Only what comes of one is announced."""

from collections.abc import Sequence

from daystart import user_text
from daystart.accounts.tokens import Account
from daystart.assistant import ruling_form
from daystart.errors import BadInput
from daystart.hosting.acts import playing
from daystart.hosting.at_venue.seam import require_votes_counted
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import rights
from daystart.rules.events import Learned
from daystart.rules.setup import MAX_TEXT
from daystart.service.text_checks import one_line
from daystart.store.rows import Member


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
    member = edit.players[playing.seat_called(edit, player)]
    if member not in edit.living:
        raise BadInput(f"{member.name} is dead.")
    if user_text.fold(verb) in ("vote", "unvote"):
        raise BadInput("A player votes in the thread, and nobody does it for them.")
    playing.move(edit, member, verb, target, phase, marks=marks, text=text, by_host=True)
    edit.notify([member], "host", "The host has made a move for you. Check that it is right.")
    return member


def rule(
    edit: Edit, account: Account, act: str, player: str, text: str, role: str, phase: str | None
) -> None:
    _require_a_say(edit, account, phase)
    require_votes_counted(edit)
    game = edit.play
    seat = playing.seat_called(edit, player)
    text, role = (one_line(t, "A text", MAX_TEXT) if t.strip() else "" for t in (text, role))
    ruling_form.rule(game, act, seat, text, role)
    if isinstance(game.log[-1], Learned):
        edit.notify([edit.players[seat]], "host", "The host has told you something in private.")


def end_for(edit: Edit, account: Account, side: str, phase: str | None) -> None:
    _require_a_say(edit, account, phase)
    ruling_form.end_for(edit.play, side)


def _require_a_say(edit: Edit, account: Account, phase: str | None) -> None:
    rights.require_informed(edit, account)
    playing.require_phase(edit, phase)
    playing.require_time(edit)
