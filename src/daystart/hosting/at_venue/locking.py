"""Locking the thread at night. We never unlock what we did not lock."""

from contextlib import suppress
from functools import partial
from typing import Any

from daystart.hosting.at_venue import phase_time, trouble
from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.links import VenueLink
from daystart.hosting.at_venue.state import changing, state_of
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.venues.failures import PermissionMissing, VenueFailure


def unlock_by_day(site: Site, link: VenueLink, room: Room) -> bool:
    """Lift our lock if its time is over. False if it is still to be lifted."""
    game_id = room.record.id
    if _is_locked_night(room):
        return True
    link.attendance(game_id).locked_in = None
    for thread, undo in state_of(room).old_locks.items():
        # It holds up nothing, and is tried again at a later visit.
        with suppress(VenueFailure):
            with suppress(PermissionMissing):
                link.venue.lock(thread, False, undo)
            site.edit(game_id, partial(_forget_old_lock, thread)).result()
    if state_of(room).lock is None:
        return True
    return trouble.attempt(site, link, game_id, "locking", partial(_unlock, site, link, room))


def lock_by_night(site: Site, link: VenueLink, room: Room) -> None:
    """Lock the thread once a night, and again if it was another's lock that has been lifted.

    A moderator who lifts our own lock has the last word, and any later lock that night is theirs.
    """
    mine, night = link.attendance(room.record.id), room.record.phase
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
            let_go = partial(_unlock, site, link, room)
            if not mine.stale and trouble.attempt(site, link, room.record.id, "locking", let_go):
                mine.left_open_in = night
            return
    if trouble.attempt(site, link, room.record.id, "locking", partial(_lock, site, link, room)):
        mine.locked_in, mine.locked = night, None


def _is_locked_night(room: Room) -> bool:
    game = room.game
    if game is None or game.ending or game.phase.kind != "night" or room.record.twilight_until:
        return False
    return not any(member.last_word for member in room.players)


def _lock(site: Site, link: VenueLink, room: Room) -> None:
    game_id, thread, undo = room.record.id, room.record.thread or "", state_of(room).lock
    try:
        if undo is None:
            if (found := link.venue.before_lock(thread)) is None:
                return
            # Before the call, so that no crash can leave the thread locked for good.
            site.edit(game_id, partial(_note, undo := dict(found))).result()
        link.venue.lock(thread, True, undo)
    except PermissionMissing as missing:
        site.edit(game_id, partial(_cannot_lock, str(missing))).result()


def _unlock(site: Site, link: VenueLink, room: Room) -> None:
    try:
        link.venue.lock(room.record.thread or "", False, state_of(room).lock or {})
    except PermissionMissing as missing:
        site.edit(room.record.id, partial(_cannot_unlock, str(missing))).result()
    else:
        site.edit(room.record.id, _unlocked).result()


def _note(undo: dict[str, Any] | None, edit: Edit) -> None:
    with changing(edit) as state:
        state.lock = undo


def _forget_old_lock(thread: str, edit: Edit) -> None:
    with changing(edit) as state:
        state.old_locks.pop(thread, None)


def _unlocked(edit: Edit) -> None:
    with changing(edit) as state:
        state.lock = None
        phase_time.note_lock(edit, state, False, edit.now, [])


def _cannot_lock(cause: str, edit: Edit) -> None:
    with changing(edit) as state:
        if not state.told_of_lock:
            tell_hosts(edit, f"The thread stays open at night. {cause}")
        state.lock, state.told_of_lock = None, True


def _cannot_unlock(cause: str, edit: Edit) -> None:
    _note(None, edit)
    tell_hosts(edit, f"Please unlock the thread yourself. {cause}")
