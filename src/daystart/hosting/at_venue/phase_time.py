"""A phase's time runs only while its players can use the thread."""

import math
from collections.abc import Sequence

from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.state import ThreadState, Trouble, changing, is_day, state_of
from daystart.hosting.changes import prods
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room

# A cache that is no older than this is sat out while the host waits.
BRIEF_CACHE = 8
_LOCKED = "The thread is locked, so nobody can vote. The time that this takes will be given back."


def is_stopped(room: Room, state: ThreadState) -> bool:
    """Whether nothing can fall due: the phase is not announced yet, or the thread is locked."""
    locked = state.trouble.get("locked")
    locked_in_time = locked and (room.record.deadline or 0) - locked.since > _brief(room)
    return bool(state.restore or state.phase.awaited or state.private.awaited or locked_in_time)


def clock_is_stopped(room: Room) -> bool:
    """Whether moves stay open past the deadline, since it is going to be moved."""
    return bool(room.record.venue) and is_stopped(room, state_of(room))


def ends_at(room: Room, state: ThreadState) -> float:
    """From when a vote is too late."""
    record = room.record
    stopped = record.paused_at is not None or is_stopped(room, state)
    return math.inf if stopped or record.deadline is None else record.deadline


def start(edit: Edit, state: ThreadState, at: float) -> None:
    """Start the phase's time from when its announcement showed."""
    record, began = edit.record, edit.record.began_at or edit.now
    state.phase.awaited = []
    at = min(at, record.paused_at or edit.now)
    if not state.private.awaited and at - began > (0 if state.pasted else _brief(edit)):
        count_from(edit, at)


def count_from(edit: Edit, at: float) -> None:
    """Give the phase its whole time from then on."""
    record, began = edit.record, edit.record.began_at or edit.now
    at = min(at, record.paused_at or edit.now)
    if record.deadline is None or at <= began:
        return
    kind = edit.play.phase.kind
    # By the difference, so that an extension which the host has given meanwhile stays.
    record.deadline += pace.deadline(edit, kind, at) - pace.deadline(edit, kind, began)
    record.began_at, record.remind_at = at, pace.reminder(at, record.deadline)
    prods.put_off(edit, edit.now - (at - began))


def has_barely_moved(edit: Edit) -> bool:
    """Whether the private messages put the deadline off by too little to be worth a post."""
    moved = (edit.record.deadline or 0) - (edit.before.record.deadline or 0)
    return bool(state_of(edit.before).private.awaited) and 0 < moved <= min(_brief(edit), 60)


def is_locked_out(room: Room, locked: bool | None) -> bool:
    """Whether a lock keeps players from a thread in which they should be able to post."""
    return bool(locked) and _needs_the_thread(room)


def note_lock(
    edit: Edit, state: ThreadState, locked: bool | None, last_read: float, posted: Sequence[float]
) -> None:
    """Follow a lock by day. `posted` are the times of the players' new posts."""
    known = state.trouble.get("locked")
    if not is_locked_out(edit, locked):
        if state.trouble.pop("locked", None) and known:
            give_back(edit, state, "The thread was locked", (known.since, last_read), posted)
    elif known:
        known.since = max([known.since, *posted])
    else:
        state.trouble["locked"] = Trouble(text=_LOCKED, since=max([last_read or edit.now, *posted]))
        if state.lock is None:
            tell_hosts(edit, _LOCKED)


def give_back(
    edit: Edit, state: ThreadState, cause: str, span: tuple[float, float], posted: Sequence[float]
) -> None:
    """Move the deadline back by the time for which nobody could post.

    `span` is when that is known to have been so. It went on until the next post, or until now.
    """
    record, (since, known_until) = edit.record, span
    needs_the_forum = _needs_the_thread(edit) or edit.plan.by_message
    if not needs_the_forum or state.phase.awaited or state.private.awaited or not record.deadline:
        return
    # A post from the first moments may have been made just before it began.
    since = max([since, record.began_at or 0, *(at for at in posted if at < since + _brief(edit))])
    until = min([record.paused_at or edit.now, *(at for at in posted if at > since)])
    somebody_posted = any(since < at < known_until for at in posted)
    if somebody_posted or min(until, record.deadline) - since <= _brief(edit):
        return
    record.deadline = pace.moved(edit, record.deadline, since, until)
    record.remind_at = pace.reminder(until, record.deadline)
    prods.put_off(edit, edit.now - (until - since))
    for question in state.asked:
        question.void_at = (question.void_at or since) + until - since
    lost = pace.duration(until - since)
    edit.tell(f"{cause} for {lost}, so the deadline goes back by that time.")


def close_once_read(edit: Edit) -> bool:
    """Have the day end now for its players, and flip once the forum's cache has caught up.

    False if there is nothing to wait for, so that the caller can close it at once.
    """
    record = edit.record
    if not (record.venue and is_day(edit) and record.paused_at is None):
        return False
    with changing(edit) as state:
        if state.stale <= BRIEF_CACHE or state.restore or state.asked:
            return False
        record.deadline, record.remind_at = min(record.deadline or edit.now, edit.now), None
        state.closed_by_host, state.phase.awaited = True, []
        state.trouble.pop("locked", None)
    wait = pace.duration(state.stale)
    text = f"The host has closed the day. The forum's pages can be {wait} old, so the result waits."
    edit.tell(text)
    return True


def _needs_the_thread(room: Room) -> bool:
    game = room.game
    return game is not None and not game.ending and game.phase.kind != "night"


def _brief(room: Room) -> float:
    """A twentieth of a day, or of a night by message. Lost time up to that is not given back."""
    record, at_night = room.record, room.plan.by_message and not _needs_the_thread(room)
    length = room.night_seconds if at_night else room.day_seconds
    return (length or (record.deadline or 0) - (record.began_at or 0)) / 20
