"""Posting a game's messages in order, as few posts as they fit in, and editing its status post."""

from functools import partial
from itertools import dropwhile

from daystart.hosting.at_venue import locking, outbox, polling, status_post, trouble
from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.state import StatusPost, ThreadState, state_of
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.store import threads
from daystart.venues import VenueMessage
from daystart.venues.failures import AwaitsModerator, Down, TextRefused, VenueFailure, Wait
from daystart.venues.messages import as_one_post, rewritten

_TRIES_TO_UNLOCK = 20
_TRIES_TO_EDIT = 5


def write(visit: VenueVisit) -> None:
    """Post what waits, with the thread unlocked before a dawn and locked after a dusk."""
    mine, room = visit.mine, visit.room()
    state = state_of(room)
    if not visit.venue.writes or state.restore or state.move:
        return
    unlocked = locking.unlock_by_day(visit, room)
    trying = not unlocked and mine.failures.get("locking", 0) < _TRIES_TO_UNLOCK
    # Only its last messages keep a finished game attended, so they wait for a few tries.
    if trying and room.record.status == "over":
        return
    unposted = visit.read(threads.outgoing)
    all_sent = all(
        trouble.attempt(visit, "posting", partial(_send, visit, one.mark))
        for one in unposted
        if one.set_aside is None
    )
    if not unposted:
        trouble.over(visit, "posting")
    locking.lock_by_night(visit, visit.room())
    if all_sent:  # so that the status post is never ahead of the news
        _update_status(visit, visit.room())


def _send(visit: VenueVisit, mark: str) -> None:
    """Post this message, and in the same post those that wait behind it.

    Only the first is ticked off, since after a lost reply the post may hold fewer of them. Each of
    the others is found in the thread when its turn comes.
    """
    unposted = visit.read(threads.outgoing)
    ready = [VenueMessage(one.mark, one.text) for one in unposted if one.set_aside is None]
    if not (waiting := list(dropwhile(lambda message: message.mark != mark, ready))):
        return
    with visit.claiming(partial(threads.claim, visit.game_id, mark)):
        room = visit.room()
        state, thread = state_of(room), room.record.thread or ""
        cursor = polling.cursor_of(visit.mine, state)
        together, taken = as_one_post(waiting, state.style)
        try:
            try:
                post = visit.venue.post(thread, together, cursor)
            except TextRefused:
                if taken == 1:
                    raise
                taken = 1  # only the one that the forum objects to is set aside
                post = visit.venue.post(thread, waiting[0], cursor)
        except (AwaitsModerator, TextRefused) as failure:
            visit.change(_set_aside, [message.mark for message in waiting[:taken]], str(failure))
            return
    visit.change(lambda edit, state: outbox.shown(edit, state, [mark], post, edit.now))


def _set_aside(edit: Edit, state: ThreadState, marks: list[str], why: str) -> None:
    edit.also += [partial(threads.set_aside, edit.record.id, mark, why) for mark in marks]
    waits = " The phase's time starts once it is, or is left out."
    announces = any(mark in state.phase.awaited for mark in marks)
    tell_hosts(edit, f"A message is not in the thread.{waits * announces} {why}")


def _update_status(visit: VenueVisit, room: Room) -> None:
    """Edit the status post if it is out of date. No failure of that holds up the game."""
    state, mine = state_of(room), visit.mine
    status, now = state.status, visit.now()
    post = state.marks.get(status.mark) if status else None
    if not (status and post) or status.refused or now < mine.quiet_until.get("editing", 0):
        return
    doc = status_post.words(room, state, visit.site.settings.public_url)
    if (digest := status_post.digest(doc)) == status.digest:
        return
    try:
        visit.venue.edit(room.record.thread or "", post, rewritten(doc, state.style, status.mark))
    except VenueFailure as failure:
        tries = mine.failures["editing"] = mine.failures.get("editing", 0) + 1
        if isinstance(failure, Wait | Down) and tries < _TRIES_TO_EDIT:
            a_poll = visit.venue.settings.poll_seconds
            pause = failure.seconds if isinstance(failure, Wait) else a_poll
            mine.quiet_until["editing"] = now + pause
            return
        status.refused = True
    else:
        status.digest = digest
    mine.failures.pop("editing", None)
    visit.change(_note_status, status)


def _note_status(edit: Edit, state: ThreadState, status: StatusPost) -> None:
    if state.status and state.status.mark == status.mark:
        state.status = status
        # The list of players is then posted afresh.
        state.count_changed |= status.refused and edit.game is None
