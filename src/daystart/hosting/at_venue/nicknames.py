"""The further names that a host gives a player, by which votes may call them."""

from collections.abc import Sequence

from daystart import user_text
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.at_venue import forum_names
from daystart.hosting.at_venue.state import NICKNAMES, changing, require_host
from daystart.hosting.changes.edits import Edit
from daystart.service import text_checks
from daystart.service.refusals import Forbidden, NotNow


def give(edit: Edit, account: Account, player: str, typed: Sequence[str]) -> None:
    """Replace a player's nicknames. A vote that was read earlier stays as it was read."""
    require_host(edit, account)
    if not edit.record.venue:
        raise NotNow("Nicknames are for a game at a venue.")
    if edit.record.status == "over":
        raise NotNow("The game is over.")
    if account.id not in edit.seatless_hosts:
        raise Forbidden("A host who plays gives nicknames before the deal.")
    listed = [member.name for member in forum_names.listed_in(edit)]
    name = user_text.pick("player", player, listed)
    given = (text_checks.player_name(one) for one in typed if one.strip())
    nicknames = {text_checks.name_key(one): one for one in given}
    nicknames.pop(text_checks.name_key(name), None)
    if len(nicknames) > NICKNAMES:
        raise BadInput(f"A player may have {NICKNAMES} nicknames at most.")
    with changing(edit) as state:
        for other in (one for one in listed if one != name):
            for theirs in (other, *state.nicknames.get(other, ())):
                if taken := nicknames.get(text_checks.name_key(theirs)):
                    raise BadInput(f'"{taken}" is a name for {other} already.')
        state.nicknames[name] = list(nicknames.values())
