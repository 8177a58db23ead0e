"""Locking the thread at night. We never unlock what we did not lock."""

from contextlib import suppress
from functools import partial
from typing import Any

from daystart.hosting.at_venue import phase_time, trouble
from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.state import ThreadState, state_of
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.venues.failures import PermissionMissing, VenueFailure


def unlock_by_day(visit: VenueVisit, room: Room) -> bool:
    """Lift our lock if its time is over. False if it is still to be lifted."""
    if _is_locked_night(room):
        return True
    visit.mine.locked_in = None
    for thread, undo in state_of(room).old_locks.items():
        # It holds up nothing, and is tried again at a later visit.
        with suppress(VenueFailure):
            with suppress(PermissionMissing):
                visit.venue.lock(thread, False, undo)
            visit.change(_forget_old_lock, thread)
    if state_of(room).lock is None:
        return True
    return trouble.attempt(visit, "locking", partial(_unlock, visit, room))


def lock_by_night(visit: VenueVisit, room: Room) -> None:
    """Lock the thread once a night, and again if it was another's lock that has been lifted.

    A moderator who lifts our own lock has the last word, and any later lock that night is theirs.
    """
    mine, night = visit.mine, room.record.phase
    if not _is_locked_night(room):
        return
    state = state_of(room)
    if mine.left_open_in == night:
        return
    if mine.locked_in == night:
        if mine.locked is not False or state.told_of_lock:
            return
        if state.lock is not None:
            # An old copy of the page may be from before our lock.
            let_go = partial(_unlock, visit, room)
            if not mine.stale and trouble.attempt(visit, "locking", let_go):
                mine.left_open_in = night
            return
    if trouble.attempt(visit, "locking", partial(_lock, visit, room)):
        mine.locked_in, mine.locked = night, None


def _is_locked_night(room: Room) -> bool:
    game = room.game
    if game is None or game.ending or game.phase.kind != "night" or room.record.twilight_until:
        return False
    return not any(member.last_word for member in room.players)


def _lock(visit: VenueVisit, room: Room) -> None:
    thread, undo = room.record.thread or "", state_of(room).lock
    try:
        if undo is None:
            if (found := visit.venue.before_lock(thread)) is None:
                return
            # Before the call, so that no crash can leave the thread locked for good.
            visit.change(_note, undo := dict(found))
        visit.venue.lock(thread, True, undo)
    except PermissionMissing as missing:
        visit.change(_cannot_lock, str(missing))


def _unlock(visit: VenueVisit, room: Room) -> None:
    try:
        visit.venue.lock(room.record.thread or "", False, state_of(room).lock or {})
    except PermissionMissing as missing:
        visit.change(_cannot_unlock, str(missing))
    else:
        visit.change(_unlocked)


def _note(edit: Edit, state: ThreadState, undo: dict[str, Any]) -> None:
    state.lock = undo


def _forget_old_lock(edit: Edit, state: ThreadState, thread: str) -> None:
    state.old_locks.pop(thread, None)


def _unlocked(edit: Edit, state: ThreadState) -> None:
    state.lock = None
    phase_time.note_lock(edit, state, False, edit.now, [])


def _cannot_lock(edit: Edit, state: ThreadState, cause: str) -> None:
    if not state.told_of_lock:
        tell_hosts(edit, f"The thread stays open at night. {cause}")
    state.lock, state.told_of_lock = None, True


def _cannot_unlock(edit: Edit, state: ThreadState, cause: str) -> None:
    state.lock = None
    tell_hosts(edit, f"Please unlock the thread yourself. {cause}")
