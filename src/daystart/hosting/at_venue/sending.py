"""Posting a game's messages in order."""

from functools import partial

from daystart.hosting.at_venue import locking, outbox, polling, trouble
from daystart.hosting.at_venue.links import VenueLink
from daystart.hosting.at_venue.remarks import tell_hosts
from daystart.hosting.at_venue.state import changing, state_of
from daystart.hosting.changes.edits import Edit
from daystart.hosting.site import Site
from daystart.store import threads
from daystart.venues import VenueMessage
from daystart.venues.failures import AwaitsModerator, TextRefused, Wait

_TRIES_TO_UNLOCK = 20
_CLAIM_SECONDS = 120


def write(site: Site, link: VenueLink, game_id: str) -> None:
    """Post what waits, with the thread unlocked before a dawn and locked after a dusk."""
    mine, room = link.attendance(game_id), site.current(game_id)
    if not link.venue.writes or state_of(room).restore:
        return
    unlocked = locking.unlock_by_day(site, link, room)
    trying = not unlocked and mine.failures.get("locking", 0) < _TRIES_TO_UNLOCK
    # Only its last messages keep a finished game attended, so they wait for a few tries.
    if trying and room.record.status == "over":
        return
    unposted = site.database.read_one(partial(threads.outgoing, game_id=game_id))
    for message in unposted:
        if message.set_aside is None:
            send = partial(_send, site, link, game_id, message)
            if not trouble.attempt(site, link, game_id, "posting", send):
                break
    if not unposted:
        trouble.over(site, link, game_id, "posting")
    locking.lock_by_night(site, link, site.current(game_id))


def _send(site: Site, link: VenueLink, game_id: str, message: threads.Unposted) -> None:
    # Only PostgreSQL has other servers to keep out, and a claim outlives a crash.
    shared, now, mark = site.database.file is None, site.clock(), message.mark
    claim = partial(threads.claim, game_id, mark, now, now + _CLAIM_SECONDS)
    if shared and not site.write(claim).result():
        raise Wait("Another server is posting.", 2)
    room = site.current(game_id)
    cursor = polling.cursor_of(link.attendance(game_id), state_of(room))
    try:
        post = link.venue.post(room.record.thread or "", VenueMessage(mark, message.text), cursor)
    except (AwaitsModerator, TextRefused) as failure:
        site.edit(game_id, partial(_set_aside, mark, str(failure))).result()
    except Exception:
        if shared:
            site.write(partial(threads.release, game_id, mark)).result()
        raise
    else:
        site.edit(game_id, partial(_posted, mark, post)).result()


def _posted(mark: str, post: int, edit: Edit) -> None:
    with changing(edit) as state:
        outbox.shown(edit, state, [mark], post, edit.now)


def _set_aside(mark: str, why: str, edit: Edit) -> None:
    edit.also.append(partial(threads.set_aside, edit.record.id, mark, why))
    waits = " The phase's time starts once it is, or is left out."
    announces = mark in state_of(edit).phase.awaited
    tell_hosts(edit, f"A message is not in the thread.{waits * announces} {why}")
