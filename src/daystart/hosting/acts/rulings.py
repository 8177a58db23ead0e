"""An informed host's rulings. They are secret: only what comes of one is ever announced."""

from daystart.accounts.tokens import Account
from daystart.assistant import rulings
from daystart.hosting.acts import playing
from daystart.hosting.at_venue.seam import require_votes_counted
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import rights
from daystart.rules.events import Learned
from daystart.rules.setup import MAX_TEXT
from daystart.service.text_checks import one_line


def rule(
    edit: Edit, account: Account, act: str, player: str, text: str, role: str, phase: str | None
) -> None:
    _require_a_say(edit, account, phase)
    require_votes_counted(edit)
    game = edit.play
    seat = playing.seat_named(game, player)
    text, role = (one_line(t, "A text", MAX_TEXT) if t.strip() else "" for t in (text, role))
    rulings.rule(game, act, seat, text, role)
    if isinstance(game.log[-1], Learned):
        edit.notify([edit.players[seat]], "host", "The host has told you something in private.")


def end_for(edit: Edit, account: Account, side: str, phase: str | None) -> None:
    _require_a_say(edit, account, phase)
    rulings.end_for(edit.play, side)


def _require_a_say(edit: Edit, account: Account, phase: str | None) -> None:
    rights.require_informed(edit, account)
    playing.require_phase(edit, phase)
    playing.require_time(edit)
