"""Posting a game's messages in order, as few posts as they fit in, and editing its status post."""

from functools import partial
from itertools import dropwhile

from daystart.hosting.at_venue import locking, outbox, polling, status_post, trouble
from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.links import VenueLink
from daystart.hosting.at_venue.state import StatusPost, changing, state_of
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.store import threads
from daystart.venues import VenueMessage
from daystart.venues.failures import AwaitsModerator, Down, TextRefused, VenueFailure, Wait
from daystart.venues.messages import as_one_post, rewritten

_TRIES_TO_UNLOCK = 20
_TRIES_TO_EDIT = 5
_CLAIM_SECONDS = 120


def write(site: Site, link: VenueLink, game_id: str) -> None:
    """Post what waits, with the thread unlocked before a dawn and locked after a dusk."""
    mine, room = link.attendance(game_id), site.current(game_id)
    state = state_of(room)
    if not link.venue.writes or state.restore or state.move:
        return
    unlocked = locking.unlock_by_day(site, link, room)
    trying = not unlocked and mine.failures.get("locking", 0) < _TRIES_TO_UNLOCK
    # Only its last messages keep a finished game attended, so they wait for a few tries.
    if trying and room.record.status == "over":
        return
    unposted = site.database.read_one(partial(threads.outgoing, game_id=game_id))
    all_sent = all(
        trouble.attempt(
            site, link, game_id, "posting", partial(_send, site, link, game_id, one.mark)
        )
        for one in unposted
        if one.set_aside is None
    )
    if not unposted:
        trouble.over(site, link, game_id, "posting")
    locking.lock_by_night(site, link, site.current(game_id))
    if all_sent:  # so that the status post is never ahead of the news
        _update_status(site, link, site.current(game_id))


def _send(site: Site, link: VenueLink, game_id: str, mark: str) -> None:
    """Post this message, and in the same post those that wait behind it.

    Only the first is ticked off, since after a lost reply the post may hold fewer of them. Each of
    the others is found in the thread when its turn comes.
    """
    unposted = site.database.read_one(partial(threads.outgoing, game_id=game_id))
    ready = [VenueMessage(one.mark, one.text) for one in unposted if one.set_aside is None]
    if not (waiting := list(dropwhile(lambda message: message.mark != mark, ready))):
        return
    # Only PostgreSQL has other servers to keep out, and a claim outlives a crash.
    shared, now = site.database.file is None, site.clock()
    claim = partial(threads.claim, game_id, mark, now, now + _CLAIM_SECONDS)
    if shared and not site.write(claim).result():
        raise Wait("Another server is posting.", 2)
    room = site.current(game_id)
    state, thread = state_of(room), room.record.thread or ""
    cursor = polling.cursor_of(link.attendance(game_id), state)
    together, taken = as_one_post(waiting, state.style)
    try:
        try:
            post = link.venue.post(thread, together, cursor)
        except TextRefused:
            if taken == 1:
                raise
            taken = 1  # only the one that the forum objects to is set aside
            post = link.venue.post(thread, waiting[0], cursor)
    except (AwaitsModerator, TextRefused) as failure:
        marks = [message.mark for message in waiting[:taken]]
        site.edit(game_id, partial(_set_aside, marks, str(failure))).result()
    except Exception:
        if shared:
            site.write(partial(threads.release, game_id, mark)).result()
        raise
    else:
        site.edit(game_id, partial(_posted, mark, post)).result()


def _posted(mark: str, post: int, edit: Edit) -> None:
    with changing(edit) as state:
        outbox.shown(edit, state, [mark], post, edit.now)


def _set_aside(marks: list[str], why: str, edit: Edit) -> None:
    edit.also += [partial(threads.set_aside, edit.record.id, mark, why) for mark in marks]
    waits = " The phase's time starts once it is, or is left out."
    announces = any(mark in state_of(edit).phase.awaited for mark in marks)
    tell_hosts(edit, f"A message is not in the thread.{waits * announces} {why}")


def _update_status(site: Site, link: VenueLink, room: Room) -> None:
    """Edit the status post if it is out of date. No failure of that holds up the game."""
    state, mine = state_of(room), link.attendance(room.record.id)
    status, now = state.status, site.clock()
    post = state.marks.get(status.mark) if status else None
    if not (status and post) or status.refused or now < mine.quiet_until.get("editing", 0):
        return
    doc = status_post.words(room, state, site.settings.public_url)
    if (digest := status_post.digest(doc)) == status.digest:
        return
    try:
        link.venue.edit(room.record.thread or "", post, rewritten(doc, state.style, status.mark))
    except VenueFailure as failure:
        tries = mine.failures["editing"] = mine.failures.get("editing", 0) + 1
        if isinstance(failure, Wait | Down) and tries < _TRIES_TO_EDIT:
            pause = link.venue.settings.poll_seconds
            mine.quiet_until["editing"] = now + (
                failure.seconds if isinstance(failure, Wait) else pause
            )
            return
        status.refused = True
    else:
        status.digest = digest
    mine.failures.pop("editing", None)
    site.edit(room.record.id, partial(_note_status, status)).result()


def _note_status(status: StatusPost, edit: Edit) -> None:
    with changing(edit) as state:
        if state.status and state.status.mark == status.mark:
            state.status = status
            # The list of players is then posted afresh.
            state.count_changed |= status.refused and edit.game is None
