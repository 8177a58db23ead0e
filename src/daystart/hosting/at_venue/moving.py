"""Moving a game to another thread without losing a post.

The old thread is first told, and then read up to that moment. Until the move is done nothing
falls due, no day ends but by a hammer there, and our messages wait for the new thread.
"""

from contextlib import suppress
from functools import partial

from daystart.accounts import operators
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.at_venue import new_game, next_thread, polling
from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.state import (
    PostLink,
    ThreadMove,
    ThreadState,
    changing,
    is_day,
    require_host,
    state_of,
)
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.service.refusals import NotNow
from daystart.store import threads
from daystart.venues.failures import (
    AwaitsModerator,
    Down,
    LoginRefused,
    PermissionMissing,
    TextRefused,
    VenueFailure,
    Wait,
)
from daystart.venues.messages import rewritten

_REFUSED = (PermissionMissing, TextRefused, AwaitsModerator)
_PATIENCE = 600  # with an old thread that fails while the new one can be read


def find(site: Site, game_id: str, account: Account, address: str) -> str:
    """The venue's own address for the thread that a host asks for. Raises `BadInput`."""
    room = site.read_room(game_id, account)
    _require_a_say(room, account)
    name = room.record.venue or ""
    operators.require_host_at(site, account, name)
    thread = new_game.thread_at(site.venues, name, address)
    if thread != room.record.thread:
        site.database.read_one(new_game.require_free, name, thread)
    try:
        site.venues.patiently(partial(site.venues.named(name).venue.read, thread, {}, 1))
    except VenueFailure as failure:
        raise BadInput(f"That thread cannot be read. {failure}") from None
    return thread


def ask_for(edit: Edit, account: Account, thread: str) -> None:
    """The host's word that the game goes on in this thread, which `find` has given."""
    _require_a_say(edit, account)
    with changing(edit) as state:
        if state.restore:
            raise NotNow("The game is held up by a restore. Go on from that first.")
        if thread == (state.move.to if state.move else edit.record.thread):
            raise NotNow("The game is in that thread already.")
        if thread == edit.record.thread:
            state.move = None
            edit.tell("The game stays in this thread after all.")
        else:
            next_thread.go_on_in(edit, state, thread)


def carry_out(visit: VenueVisit) -> None:
    """Take a move as far as it can go now. Raises `VenueFailure`."""
    if (move := _pending(visit)) and move.to is None:
        _open_a_thread(visit, visit.room(), move)
    if not ((move := _pending(visit)) and (thread := move.to)):
        return
    opened = visit.venue.read(thread, {}, 1).shown
    move = _point_the_way(visit, visit.room(), move)
    missed = _read_to_the_end(visit, move)
    mine = visit.mine
    if missed or mine.read_to >= move.since:
        first = PostLink(opened[0].id, opened[0].address) if opened else None
        visit.change(_switch, thread, first, missed)
        mine.read_to, mine.look, mine.rereading, mine.locked_in = 0, None, None, None
        polling.read(visit)
        visit.change(_ask_for_a_count)


def _require_a_say(room: Room, account: Account) -> None:
    require_host(room, account)
    if not room.record.venue:
        raise NotNow("This game is played on this site, so it has no thread to change.")
    if room.record.status == "over":
        raise NotNow("The game is over.")


def _pending(visit: VenueVisit) -> ThreadMove | None:
    state = state_of(visit.room())
    return None if state.restore else state.move


def _open_a_thread(visit: VenueVisit, room: Room, move: ThreadMove) -> None:
    title, old = f"{room.plan.title[:55]}: thread for {room.record.phase}", room.record.thread or ""
    try:
        thread = visit.venue.open_thread(old, title, move.opening) if move.opening else old
    except _REFUSED as refusal:
        visit.change(_stay, str(refusal))
    else:
        visit.change(_opened, thread)


def _stay(edit: Edit, state: ThreadState, cause: str) -> None:
    if state.move and state.move.to is None:
        state.move = None
        tell_hosts(edit, f"No new thread was opened, so the day is in the old one. {cause}")


def _opened(edit: Edit, state: ThreadState, thread: str) -> None:
    if (asked := state.move) and asked.to is None:
        next_thread.go_to(edit, state, thread)
        state.move.status = asked.status


def _point_the_way(visit: VenueVisit, room: Room, move: ThreadMove) -> ThreadMove:
    """Tell the old thread, at its end and in its status post. Posts count until it is told."""
    if move.pointer is None or move.to is None:
        return move
    state, old = state_of(room), room.record.thread or ""
    cursor = polling.cursor_of(visit.mine, state)
    try:
        visit.venue.post(old, move.pointer, cursor)
    except VenueFailure as failure:
        if _is_worth_waiting_for(failure, move, visit.now()):
            raise
    if state.status and (post := state.marks.get(state.status.mark)):
        outdated = rewritten(next_thread.pointer(move.to), state.style, state.status.mark)
        with suppress(Down, LoginRefused, *_REFUSED):
            visit.venue.edit(old, post, outdated)
    return visit.change(_pointed, move)


def _pointed(edit: Edit, state: ThreadState, move: ThreadMove) -> ThreadMove:
    told = move.model_copy(update={"pointer": None, "since": edit.now})
    if state.move == move:
        state.move = told
    return told


def _read_to_the_end(visit: VenueVisit, move: ThreadMove) -> str:
    """Take the old thread's posts as they stand. Returns why not, if that is given up."""
    try:
        polling.read(visit)
        if visit.mine.read_to >= move.since and is_day(visit.room()):
            polling.read_the_day_again(visit)
    except VenueFailure as failure:
        if _is_worth_waiting_for(failure, move, visit.now()):
            raise
        return str(failure)
    return ""


def _is_worth_waiting_for(failure: VenueFailure, move: ThreadMove, now: float) -> bool:
    return isinstance(failure, Wait) or (isinstance(failure, Down) and now < move.since + _PATIENCE)


def _switch(
    edit: Edit, state: ThreadState, thread: str, first: PostLink | None, missed: str
) -> None:
    record, move = edit.record, state.move
    if move is None or move.to != thread:
        return  # another server has done it, or the host has changed their mind
    # Some forums number posts within their thread. Elsewhere ids keep the two in order.
    numbered_afresh = first is not None and first.id <= 1
    if numbered_afresh:
        _forget_post_numbers(state)
    edit.also.append(partial(threads.leave_thread, record.id, forget=numbered_afresh))
    if state.lock is not None:
        state.old_locks[record.thread or ""], state.lock = state.lock, None
    if move.status or (state.status and state.marks.get(state.status.mark)):
        state.status = move.status
    state.newest = PostLink(state.newest_id, first.address) if first else None
    state.move, state.cursor, state.watch_from = None, {}, first
    state.readings += 1
    state.trouble.pop("locked", None)
    record.thread = thread
    if missed:
        tell_hosts(edit, f"The old thread was not read to its end, so check the count. {missed}")


def _ask_for_a_count(edit: Edit, state: ThreadState) -> None:
    if is_day(edit) and edit.play.votes:
        state.count_asked, state.count_at = True, 0


def _forget_post_numbers(state: ThreadState) -> None:
    """Whatever the new thread holds is then later than all of the old one."""
    state.newest, state.taken_up_to, state.undone = None, 0, (0, 0)
    state.phase.after, state.phase.opened_by = 0, None
    count = state.count
    count.last = {voter: cast._replace(post=0) for voter, cast in count.last.items()}
    count.last_post = 0
