"""A venue that fails: when to try again, and telling the host."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from daystart.hosting.at_venue import relay
from daystart.hosting.at_venue.links import VenueLink
from daystart.hosting.at_venue.state import Trouble, changing, state_of
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.venues.failures import Down, LoginRefused, VenueFailure, Wait

Deed = Literal["reading", "posting", "locking"]

_WHAT = {
    "reading": "The thread cannot be read, and no phase will end until it can.",
    "posting": "Daystart cannot post in the thread. It will catch up when it can.",
    "locking": "The thread's lock cannot be changed.",
}
_MENDED = {"reading": "The thread can be read again.", "posting": "Daystart can post again."}
_BRIEF = 600  # an outage that no deadline waits on is not worth a notice before this
_A_PAUSE = 5


def attempt(
    site: Site, link: VenueLink, game_id: str, deed: Deed, call: Callable[[], None]
) -> bool:
    """Whether it was done. After a failure it is not tried again for a while."""
    mine = link.attendance(game_id)
    if site.clock() < mine.quiet_until.get(deed, 0):
        return False
    try:
        call()
    except VenueFailure as failure:
        failed(site, link, game_id, deed, failure)
        return False
    over(site, link, game_id, deed)
    return True


def over(site: Site, link: VenueLink, game_id: str, deed: Deed) -> None:
    mine = link.attendance(game_id)
    mine.failures.pop(deed, None)
    mine.quiet_until.pop(deed, None)
    if deed in state_of(site.current(game_id)).trouble:
        site.edit(game_id, partial(_clear, deed)).result()


def failed(site: Site, link: VenueLink, game_id: str, deed: Deed, failure: VenueFailure) -> None:
    mine, seconds = link.attendance(game_id), failure.seconds
    if not isinstance(failure, Wait | LoginRefused) and seconds == type(failure).seconds:
        # The venue named no time, so a brief fault is not sat out at length.
        mine.failures[deed] = mine.failures.get(deed, 0) + 1
        seconds = min(seconds, link.venue.settings.poll_seconds * min(mine.failures[deed], 5))
    mine.quiet_until[deed] = site.clock() + seconds
    if isinstance(failure, Wait) and seconds <= _A_PAUSE:
        return
    room = site.current(game_id)
    passing = isinstance(failure, Down | Wait)
    known = state_of(room).trouble.get(deed)
    if known is None or (not known.told and _is_pressing(room, known, passing, site.clock())):
        site.edit(game_id, partial(_note, deed, str(failure), passing)).result()


def _is_pressing(room: Room, trouble: Trouble, passing: bool, now: float) -> bool:
    overdue = room.record.paused_at is None and (room.record.deadline or now + 1) <= now
    return overdue or not passing or now - trouble.since >= _BRIEF


def _note(deed: Deed, cause: str, passing: bool, edit: Edit) -> None:
    with changing(edit) as state:
        trouble = state.trouble.setdefault(deed, Trouble(text="", since=edit.now))
        trouble.text = f"{_WHAT[deed]} {cause}"
        if not trouble.told and _is_pressing(edit, trouble, passing, edit.now):
            trouble.told = True
            relay.tell_hosts(edit, trouble.text)


def _clear(deed: Deed, edit: Edit) -> None:
    with changing(edit) as state:
        trouble = state.trouble.pop(deed, None)
        if trouble and trouble.told and deed in _MENDED:
            relay.tell_hosts(edit, _MENDED[deed])
