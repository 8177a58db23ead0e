"""Reading a game's thread up to date, and only then doing what is due.

The sweep leaves these games alone: a deadline, a prod or a bot must not act on an unread thread.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from daystart.hosting.at_venue import intake, second_look, voting
from daystart.hosting.at_venue.links import Attendance, VenueLink
from daystart.hosting.at_venue.state import changing, next_count, state_of
from daystart.hosting.changes.edits import Edit
from daystart.hosting.clock import sweep
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.service.refusals import NotNow
from daystart.venues import Cursor, Venue, VenuePost
from daystart.venues.failures import VenueFailure

_POLLS_BETWEEN_LOOKS = 2


def read(site: Site, link: VenueLink, game_id: str) -> None:
    """Raises `VenueFailure`. What was read until then is kept."""
    mine, venue = link.attendance(game_id), link.venue
    while True:
        room, started = site.current(game_id), site.clock()
        thread, stored = room.record.thread or "", state_of(room).cursor
        cursor = cursor_of(mine, stored)
        if not cursor and room.plan.players:
            # No sign-up is wanted from an old thread, which may be hundreds of pages long.
            cursor = venue.skip_to(thread, room.record.created_at)
        reading = venue.read(thread, cursor)
        if reading.posts or _place(reading.cursor) != _place(stored):
            with site.database.read() as connection:
                batch = intake.prepare(connection, game_id, reading)
            take = partial(_take, venue, stored, reading.cursor, batch)
            if not site.edit(game_id, take).result():
                continue
        else:
            mine.stored_cursor, mine.cursor = stored, reading.cursor
        if not reading.more:
            mine.read_to, mine.poll_at = started, site.clock() + venue.settings.poll_seconds
            return


def cursor_of(mine: Attendance, stored: Cursor) -> Cursor:
    return mine.cursor if mine.stored_cursor == stored else stored


def keep_time(site: Site, link: VenueLink, game_id: str) -> None:
    """Do what fell due before the thread was last read."""
    read_to = link.attendance(game_id).read_to
    room = site.current(game_id)
    if (wake_at := next_wake(room)) is not None and wake_at <= read_to:
        site.edit(game_id, partial(_settle_doubts, read_to)).result()
    if _is_due(site.current(game_id), read_to, site.clock()):
        # A bot's hammer is refused while a vote is in doubt, and is tried again.
        with suppress(NotNow):
            site.edit(game_id, partial(_do_what_is_due, read_to)).result()


def next_wake(room: Room) -> float | None:
    """When a question runs out or a count is owed."""
    state = state_of(room)
    if state.waiting and not state.asked:
        return 0  # the voter in doubt has died
    times = [next_count(room, state), *(question.void_at for question in state.asked)]
    return min((time for time in times if time is not None), default=None)


def look_again(site: Site, link: VenueLink, game_id: str) -> None:
    """At one more request, look at the votes that have gone longest without."""
    mine, room = link.attendance(game_id), site.current(game_id)
    state = state_of(room)
    mine.polls += 1
    if mine.polls % _POLLS_BETWEEN_LOOKS or not state.counted or room.record.status != "running":
        return
    mine.looked = {post.id: mine.looked.get(post.id, 0) for post in state.counted}
    oldest = sorted(state.counted, key=lambda post: (mine.looked[post.id], -post.id))
    mine.looked[oldest[0].id] = mine.polls
    with suppress(VenueFailure):
        addresses = {post.id: post.address for post in oldest}
        found = link.venue.look_again(room.record.thread or "", addresses, once=True)
        mine.looked |= dict.fromkeys(found, mine.polls)
        if changed := second_look.changes(room, state, found):
            site.edit(game_id, partial(second_look.report, changed)).result()


def _place(cursor: Cursor) -> Cursor:
    return {key: value for key, value in cursor.items() if key != "read_at"}


def _take(venue: Venue, start: Cursor, end: Cursor, batch: intake.NewPosts, edit: Edit) -> bool:
    with changing(edit) as state:
        if state.cursor != start:
            return False  # another server has read these posts
        state.cursor, state.style = dict(end), venue.style_at(end)
        posts = [(_with_a_possible_time(edit, post), words) for post, words in batch.posts]
        intake.take(edit, state, batch._replace(posts=posts))
        return True


def _with_a_possible_time(edit: Edit, post: VenuePost) -> VenuePost:
    """Where a forum's clock or zone must be wrong, the post dates from when we saw it."""
    # Whatever is older than the game was read before Pregame could end.
    too_old = edit.game and edit.game.phase.step and post.at_latest + 1 < edit.record.created_at
    if too_old or post.at > edit.now:
        return replace(post, at=edit.now, at_latest=edit.now)
    return post


def _settle_doubts(read_to: float, edit: Edit) -> None:
    edit.from_venue = True
    with changing(edit) as state:
        voting.void_unanswered(edit, state, read_to)
        voting.ask_what_matters(edit, state)


def _is_due(room: Room, read_to: float, now: float) -> bool:
    record = room.record
    if record.due_at is None or record.due_at > read_to:
        return False
    if record.paused_at is not None:
        return True  # the pause has run out, and the deadline is yet to be moved
    state = state_of(room)
    if record.deadline is not None and record.deadline <= now:
        return record.deadline <= read_to and not (state.asked or state.waiting)
    return not state.waiting


def _do_what_is_due(read_to: float, edit: Edit) -> None:
    if not _is_due(edit, read_to, edit.now):
        return
    game, overdue = edit.game, (edit.record.deadline or edit.now + 1) <= edit.now
    if game and overdue and edit.record.paused_at is None:
        with changing(edit) as state:
            voting.ask_what_matters(edit, state)
        if state.asked:
            return
        if game.phase.kind == "pregame":
            # Only now: had the last code ended Pregame, its player could have made no choice.
            for member in edit.living_people:
                if member.name in state.confirmed and member.seat is not None:
                    edit.play.set_ready(member.seat)
                    if edit.play.phase.step:
                        return
    sweep.do_what_is_due(edit)
