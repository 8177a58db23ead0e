"""The players of a game at a venue, who are known by their names and nicknames there."""

import re
import unicodedata
from collections.abc import Sequence

from daystart import effort, user_text
from daystart.accounts.tokens import Account
from daystart.counting.roster import ListedPlayer
from daystart.errors import BadInput, within
from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.state import NICKNAMES, ThreadState, changing, require_host
from daystart.hosting.changes import insiders
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.lists.players.seats import read_player_list
from daystart.service import limits, text_checks
from daystart.service.refusals import Forbidden, NotNow
from daystart.store.rows import Member, Standing

_NOTES = 5  # on a pasted list


def add_players(
    edit: Edit, account: Account, players: Sequence[str] | str, *, reserves: bool = False
) -> None:
    """`players` are names, or a list as text. After the deal they can only be reserves."""
    require_host(edit, account)
    if not edit.record.venue:
        raise NotNow("In a game on this site, players join for themselves.")
    if edit.record.status == "over" or (edit.game and not reserves):
        raise NotNow("Sign-ups are over.")
    if isinstance(players, str):
        with within("The list of players"):
            pasted = effort.PAGE.run(read_player_list, players, new_game=True)
        listed = pasted.players
        if notes := pasted.notes:
            tell_hosts(edit, f"Check your list of players. {' '.join(notes[:_NOTES])}", "")
    else:
        listed = [ListedPlayer(name) for name in map(user_text.tidy, players) if name]
    if not reserves and len(edit.players) + len(listed) > edit.seats:
        raise BadInput(
            f"That makes {len(edit.players) + len(listed)} players for {edit.seats} seats."
        )
    with changing(edit) as state:
        for player in listed:
            member = add(edit, state, player.name, "reserve" if reserves else "player")
            if player.aliases:
                state.nicknames[member.name] = list(player.aliases)


def add(edit: Edit, state: ThreadState, typed: str, standing: Standing) -> Member:
    name = text_checks.player_name(typed)
    key = text_checks.name_key(name)
    if key == text_checks.name_key(state.account):
        raise BadInput(f"{name} is the account that Daystart posts with.")
    if any(text_checks.name_key(member.name) == key for member in listed_in(edit)):
        raise BadInput(f'"{name}", or a name that looks like it, is on the list already.')
    record = edit.record
    for host_id, host in ((record.host_id, record.host), (record.cohost_id, record.cohost)):
        barred = host_id in record.modkillers or host_id == record.numbers_by
        if host and barred and key == text_checks.name_key(host):
            raise Forbidden(f"{name} has modkilled or given the numbers, so cannot hold a seat.")
    if standing == "reserve" and len(edit.with_standing("reserve")) >= limits.ONLOOKERS:
        raise BadInput(f"This game has {limits.ONLOOKERS} reserves, which is the limit.")
    member = edit.add_member("forum_name", name, standing)
    try:
        insiders.keep_out(edit)
    except BadInput:
        # Refused here, one /in does not hold up the posts around it.
        edit.members.remove(member)
        raise
    # Whoever was known by this name before has left the list.
    state.user_ids = {user: known for user, known in state.user_ids.items() if known != name}
    state.nicknames.pop(name, None)
    state.private.forget(name)
    state.confirmed = [known for known in state.confirmed if known != name]
    return member


def give_nicknames(edit: Edit, account: Account, player: str, typed: Sequence[str]) -> None:
    """Replace a player's nicknames. A vote that was read earlier stays as it was read."""
    require_host(edit, account)
    if not edit.record.venue:
        raise NotNow("Nicknames are for a game at a venue.")
    if edit.record.status == "over":
        raise NotNow("The game is over.")
    if account.id not in edit.seatless_hosts:
        raise Forbidden("A host who plays gives nicknames before the deal.")
    listed = [member.name for member in listed_in(edit)]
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


def bears(author: str, listed: str) -> bool:
    """Whether a venue's user has this listed name.

    Only letter case, spacing and the kind of apostrophe may differ. Any other likeness, such as
    wide letters or an invisible mark, is a name that a stranger could register.
    """
    author = re.sub(" +", " ", author.strip(" "))
    straight = user_text.plain_punctuation(listed)
    spellings = (listed, unicodedata.normalize("NFD", listed), straight)
    # Both cases, since the Kelvin sign's small letter is k, and the long s's capital is S.
    return any(author.lower() == one.lower() and author.upper() == one.upper() for one in spellings)


def listed_in(room: Room) -> list[Member]:
    return [member for member in room.members if member.standing != "spectator"]
