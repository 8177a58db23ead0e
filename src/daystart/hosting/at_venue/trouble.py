"""A venue that fails: when to try again, and telling the host."""

from collections.abc import Callable
from typing import Literal

from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.state import ThreadState, Trouble, state_of
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.venues.failures import Down, LoginRefused, VenueFailure, Wait

Deed = Literal[
    "reading", "rereading", "posting", "locking", "moving", "commands", "inbox", "sending"
]

_WHAT = {
    "reading": "The thread cannot be read, and no phase will end until it can.",
    "rereading": "The day's earlier posts cannot be read again, so the day cannot end yet.",
    "posting": "Daystart cannot post in the thread. It will catch up when it can.",
    "moving": "The game cannot move to its new thread, and no phase will end until it has.",
    "inbox": "Private messages cannot be read, and no phase will end until they can.",
    "sending": "Private messages cannot be sent. The phase's time starts once they have gone.",
    "commands": "Players cannot use Daystart's commands.",
    "locking": "The thread's lock cannot be changed.",
}
_MENDED = {"reading": "The thread can be read again.", "posting": "Daystart can post again."}
_BRIEF = 600  # an outage that no deadline waits on is not worth a notice before this
_A_PAUSE = 5


def attempt(visit: VenueVisit, deed: Deed, call: Callable[[], None]) -> bool:
    """Whether it was done. After a failure it is not tried again for a while."""
    if visit.now() < visit.mine.quiet_until.get(deed, 0):
        return False
    try:
        call()
    except VenueFailure as failure:
        failed(visit, deed, failure)
        return False
    over(visit, deed)
    return True


def over(visit: VenueVisit, deed: Deed) -> None:
    visit.mine.failures.pop(deed, None)
    visit.mine.quiet_until.pop(deed, None)
    if deed in state_of(visit.room()).trouble:
        visit.change(clear, deed)


def failed(visit: VenueVisit, deed: Deed, failure: VenueFailure) -> None:
    mine, seconds = visit.mine, failure.seconds
    if not isinstance(failure, Wait | LoginRefused) and seconds == type(failure).seconds:
        # The venue named no time, so a brief fault is not sat out at length.
        mine.failures[deed] = mine.failures.get(deed, 0) + 1
        seconds = min(seconds, visit.venue.settings.poll_seconds * min(mine.failures[deed], 5))
    now = visit.now()
    mine.quiet_until[deed], since = now + seconds, now
    if deed == "reading":
        mine.failed_at, since = now, mine.read_at or now
    if not (isinstance(failure, Wait) and seconds <= _A_PAUSE):
        note(visit, deed, failure, since)


def note(visit: VenueVisit, deed: Deed, failure: VenueFailure, since: float) -> None:
    """Show a failure on the game's page, and tell the host once it matters."""
    room, now = visit.room(), visit.now()
    passing = isinstance(failure, Down | Wait)
    known = state_of(room).trouble.get(deed)
    if known is None or (not known.told and _is_pressing(room, known, passing, now)):
        visit.change(_note, deed, str(failure), passing, since)


def _is_pressing(room: Room, trouble: Trouble, passing: bool, now: float) -> bool:
    overdue = room.record.paused_at is None and (room.record.deadline or now + 1) <= now
    return overdue or not passing or now - trouble.since >= _BRIEF


def _note(
    edit: Edit, state: ThreadState, deed: Deed, cause: str, passing: bool, since: float
) -> None:
    trouble = state.trouble.setdefault(deed, Trouble(text="", since=since))
    trouble.text = f"{_WHAT[deed]} {cause}"
    if not trouble.told and _is_pressing(edit, trouble, passing, edit.now):
        trouble.told = True
        tell_hosts(edit, trouble.text)


def clear(edit: Edit, state: ThreadState, deed: Deed) -> Trouble | None:
    """Take note that it works again. Returns the trouble that is over, if there was any."""
    trouble = state.trouble.pop(deed, None)
    if trouble and trouble.told and deed in _MENDED:
        tell_hosts(edit, _MENDED[deed])
    return trouble
