"""Opening a game at a venue, and its list of players, who are known by their names there."""

import secrets
from collections.abc import Sequence
from functools import partial

from daystart import user_text
from daystart.accounts.tokens import Account
from daystart.counting.names import ListedPlayer
from daystart.errors import BadInput
from daystart.hosting.changes import insiders, relay
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.hosting.thread_state import ThreadState, changing, conventions
from daystart.lists.players import read_player_list
from daystart.service import limits, text_checks
from daystart.service.refusals import Forbidden, NotFound, NotNow
from daystart.store import threads
from daystart.store.games import Member, Record, Standing
from daystart.store.plans import Plan
from daystart.venues.failures import VenueFailure, Wait

_LEAST_BETWEEN_COUNTS = 10
_NOTES = 5  # on a pasted list


def check(plan: Plan) -> None:
    conventions(plan)
    if not (plan.venue or plan.thread):
        if plan.players or plan.vote_words or plan.unvote_words or plan.plain_votes:
            raise BadInput("A list of players, or words for votes, are for a game at a venue.")
        return
    if not (plan.venue and plan.thread):
        raise BadInput("A game on another forum needs both a venue and its thread's address.")
    if plan.private:
        raise BadInput("A game at a venue cannot be private: its players come by its public link.")
    if (
        plan.count_seconds
        and not _LEAST_BETWEEN_COUNTS <= plan.count_seconds <= limits.PHASE_SECONDS
    ):
        raise BadInput(f"Counts are from {_LEAST_BETWEEN_COUNTS} seconds to 30 days apart.")


def place(site: Site, plan: Plan, record: Record) -> None:
    """Tie a new game's record to the plan's thread, if it has one."""
    if not (plan.venue and plan.thread):
        return
    if not site.venues:
        raise BadInput("This site has no venues. Its operator names them with serve --venues.")
    name = user_text.pick("venue", plan.venue, site.venues)
    venue = site.venues[name].venue
    typed = text_checks.storable(plan.thread, "The thread's address", 2000)
    try:
        thread = site.venues.patiently(lambda: venue.thread(typed))
    except VenueFailure as failure:
        advice = "Try again" if isinstance(failure, Wait) else "Give the thread's own address"
        raise BadInput(f"That link could not be followed. {failure} {advice}.") from None
    # In sign-ups too, or both games would answer every /in.
    if other := site.database.read_one(partial(threads.open_in, venue=name, thread=thread)):
        raise NotNow(f"This thread has a game already, “{other}”. It must end or be called off.")
    record.venue, record.thread = name, thread
    record.thread_state = ThreadState(
        secret=secrets.token_hex(16),
        style=venue.style_at({}),
        kind=venue.settings.kind,
        count_at=record.created_at,
        pasted=not venue.writes,
        account=venue.settings.user if venue.writes else "",
    ).model_dump_json()


def add_players(
    edit: Edit, account: Account, players: Sequence[str] | str, *, reserves: bool = False
) -> None:
    """`players` are names, or a list as text. After the deal they can only be reserves."""
    if not edit.is_host(account):
        raise Forbidden("Only the host can do that.")
    if not edit.record.venue:
        raise NotNow("In a game on this site, players join for themselves.")
    if edit.record.status == "over" or (edit.game and not reserves):
        raise NotNow("Sign-ups are over.")
    if isinstance(players, str):
        try:
            listed, notes = read_player_list(players, new_game=True)
        except BadInput as error:
            raise error.at("The list of players") from None
        if notes:
            relay.tell_hosts(edit, f"Check your list of players. {' '.join(notes[:_NOTES])}", "")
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


def dismiss(edit: Edit, account: Account, number: int) -> None:
    """Give up on a message that is not in the thread."""
    if not edit.is_host(account):
        raise Forbidden("Only the host can do that.")
    unposted = edit.service.database.read_one(partial(threads.outgoing, game_id=edit.record.id))
    marks = [message.mark for message in unposted if message.number == number]
    if not marks:
        raise NotFound("That message is not waiting to be posted.")
    edit.also.append(partial(threads.tick_off, edit.record.id, marks))


def add(edit: Edit, state: ThreadState, typed: str, standing: Standing) -> Member:
    name = text_checks.player_name(typed)
    key = text_checks.name_key(name)
    if key == text_checks.name_key(state.account):
        raise BadInput(f"{name} is the account that Daystart posts with.")
    if any(text_checks.name_key(member.name) == key for member in listed_in(edit)):
        raise BadInput(f'"{name}", or a name that looks like it, is on the list already.')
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
    state.names = {account: known for account, known in state.names.items() if known != name}
    state.confirmed = [known for known in state.confirmed if known != name]
    return member


def listed_in(room: Room) -> list[Member]:
    return [member for member in room.members if member.standing != "spectator"]


def recognise(room: Room, state: ThreadState, account: str, author: str) -> Member | None:
    """The member behind a venue's account. A listed name is tied to the first that bears it."""
    people = [member for member in room.members if member.holder == "forum_name"]
    if known := next((m for m in people if m.name == state.names.get(account)), None):
        return known
    for member in people:
        if user_text.fold(member.name) == user_text.fold(author):
            if member.name in state.names.values():
                return None
            state.names[account] = member.name
            return member
    return None
