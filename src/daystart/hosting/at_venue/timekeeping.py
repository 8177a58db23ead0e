"""Doing what falls due in a game at a venue, but only once its thread has been read to that time.

The sweep leaves these games alone: a deadline, a prod or a bot must not act on an unread thread.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from daystart.hosting.at_venue import doubtful_votes, phase_time, polling, voting
from daystart.hosting.at_venue.state import changing, next_count, state_of
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.changes.edits import Edit
from daystart.hosting.clock import sweep
from daystart.hosting.game.rooms import Room
from daystart.service.refusals import NotNow


def keep_time(visit: VenueVisit) -> None:
    """Do what fell due before the thread was last read. Raises `VenueFailure`."""
    mine, room = visit.mine, visit.room()
    read_to, deadline = mine.read_to, room.record.deadline
    if room.plan.by_message and room.record.paused_at is None and (deadline or 0) > mine.heard_to:
        read_to = min(read_to, math.nextafter(deadline or 0, 0))  # an order may be unread
    if state_of(room).move:
        return  # the new thread is unread

    def attempt(change: Callable[[], None]) -> None:
        # A bot's hammer is refused while a vote is in doubt, and is tried again.
        with suppress(NotNow):
            polling.with_the_day_read(visit, change)

    if (wake_at := next_wake(visit.room())) is not None and wake_at <= read_to:
        attempt(lambda: visit.change(doubtful_votes.void_unanswered, read_to))
    if _is_due(visit.room(), read_to, visit.now()):
        attempt(lambda: visit.site.edit(visit.game_id, partial(_do_what_is_due, read_to)).result())


def next_wake(room: Room) -> float | None:
    """When a question runs out or a count is owed."""
    state = state_of(room)
    if phase_time.is_stopped(room, state):
        return None
    if state.count.waiting and not state.asked:
        return 0  # the voter in doubt has died
    times = [next_count(room, state), *(question.void_at for question in state.asked)]
    return min((time for time in times if time is not None), default=None)


def _is_due(room: Room, read_to: float, now: float) -> bool:
    record = room.record
    if record.due_at is None or record.due_at > read_to:
        return False
    state = state_of(room)
    if record.paused_at is not None:
        return not state.restore  # the pause has run out, and the deadline is yet to be moved
    if phase_time.is_stopped(room, state) or state.count.waiting:
        return False
    if record.deadline is not None and record.deadline <= now:
        return record.deadline <= read_to and not state.asked
    return True


def _do_what_is_due(read_to: float, edit: Edit) -> None:
    if not _is_due(edit, read_to, edit.now):
        return
    game, overdue = edit.game, (edit.record.deadline or edit.now + 1) <= edit.now
    if game and overdue and edit.record.paused_at is None:
        with changing(edit) as state:
            voting.ask_what_matters(edit, state)
        if state.asked:
            return
        if state.closed_by_host:
            edit.play.close("host")
            return
        if game.phase.kind == "pregame":
            # Only now: had the last code ended Pregame, its player could have made no choice.
            for member in edit.living_people:
                if member.name in state.confirmed and member.seat is not None:
                    edit.play.set_ready(member.seat)
                    if edit.play.phase.step:
                        return
    sweep.do_what_is_due(edit)
