"""What the site's operator may do to any game."""

import re

from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience
from daystart.service import text_checks
from daystart.service.refusals import NotNow

_ENDED = "This site’s operator has ended the game."


def game_id(typed: str) -> str:
    """A game's id, given as it is or in the address of one of its pages."""
    text = text_checks.one_line(typed, "A game's address", 2000)
    return re.split("[/?#]", text.rpartition("/games/")[2])[0].lower()


def end_game(edit: Edit) -> str:
    """Call the game off, or abandon it once it is dealt. Returns its title."""
    if edit.record.status == "over":
        raise NotNow("That game is over already.")
    edit.tell(_ENDED)
    edit.notify(audience.everyone(edit), "host", _ENDED)
    if edit.game:
        edit.play.abandon()
    else:
        edit.record.status, edit.record.listed = "over", False
    return edit.plan.title
