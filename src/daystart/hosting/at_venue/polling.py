"""Reading a game's thread: on from where it was left, and again where it may have changed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

from daystart.hosting.at_venue import identity, intake, next_thread, phase_time, restoring, trouble
from daystart.hosting.at_venue.by_message import inbox
from daystart.hosting.at_venue.comparing import Differences, compare, not_yet_taken
from daystart.hosting.at_venue.links import Attendance, Rereading, VenueLink
from daystart.hosting.at_venue.relay import DayUnread
from daystart.hosting.at_venue.state import Reread, ThreadState, state_of
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.venues import Cursor, ThreadReading, VenuePost
from daystart.venues.failures import VenueFailure, Wait

T = TypeVar("T")
_READS_A_VISIT = 60  # so that an endless thread gives up its place
_REREADING_KEEPS = 900  # seconds for which a second reading that was interrupted can be taken up
_TRIES = 3


@dataclass(frozen=True)
class _Batch:
    """What one reading found, to be taken in one change."""

    readings: int  # that the game had taken when this one began
    news: Differences
    shown: list[VenuePost]
    before_the_posts: Callable[[Edit, ThreadState], None] = lambda *_: None
    whole_day: bool = False
    too_late: frozenset[int] = frozenset()  # the changes first seen after the hammer


def read(visit: VenueVisit) -> None:
    """Read up to date. Raises `VenueFailure`, and what was read until then is kept."""
    mine, venue = visit.mine, visit.venue
    for _ in range(_READS_A_VISIT):
        room, started = visit.room(), visit.now()
        thread, state = room.record.thread or "", state_of(room)
        cursor = cursor_of(mine, state)
        if not cursor and room.plan.players:
            # No sign-up is wanted from an old thread, which may be hundreds of pages long.
            cursor = venue.skip_to(thread, room.record.created_at)
        reading = venue.read(thread, cursor)
        if reading.continued:
            reading = reading._replace(locked=False)  # the players can post in its sequel
        news = compare(visit.site, room, state, reading.shown, reading.covers)
        mine.held = _is_held(visit, room, state, news, reading)
        if mine.held or not _matters(room, state, news, reading):
            mine.cursor_for, mine.cursor = state.readings, reading.cursor
        else:
            note = partial(_note_the_thread, visit.link, replace(mine), reading, news)
            if not _take(visit, _Batch(state.readings, news, reading.shown, note)):
                continue
        mine.covered_from, mine.locked = reading.covers.start, reading.locked
        if not reading.more:
            mine.read_at, mine.read_to, mine.stale = started, reading.as_of, reading.stale
            mine.poll_at = visit.now() + venue.settings.poll_seconds
            return
    raise Wait("The thread is long, and has not been read to its end.", 1)


def cursor_of(mine: Attendance, state: ThreadState) -> Cursor:
    return mine.cursor if mine.cursor_for == state.readings else state.cursor


def look_again(visit: VenueVisit) -> None:
    """Spend one more request on the next of the day's earlier pages, in turn."""
    mine, room = visit.mine, visit.room()
    state, thread = state_of(room), room.record.thread or ""
    first = state.watch_from
    if not first or first.id >= mine.covered_from or state.restore or room.record.status == "over":
        return
    with suppress(VenueFailure):
        if mine.look is None or mine.look_from != first.id:
            mine.look = visit.venue.start_at(thread, first.address, first.id)
        cursor, mine.look, mine.look_from = mine.look, None, first.id
        reading = visit.venue.read(thread, cursor, 1)
        shown, news = _old_posts(visit.site, room, state, reading)
        if (news or identity.learn(room, state, shown)) and not restoring.unknown_posts(
            state, news
        ):
            _take(visit, _Batch(state.readings, news, shown))
        if reading.more and reading.covers.stop < mine.covered_from:
            mine.look = reading.cursor


def read_the_day_again(visit: VenueVisit) -> None:
    """Take the day's posts as they now stand, so that the next change may end it."""
    state = state_of(room := visit.room())
    news = _reread(visit, room, state)
    _take(visit, _Batch(state.readings, news, [], whole_day=True))


def with_the_day_read(visit: VenueVisit, change: Callable[[], T]) -> T:
    """Make a change. If it would end the day, read the day's posts again first."""
    for _ in range(_TRIES):
        try:
            return change()
        except DayUnread:
            read_the_day_again(visit)
    return change()


def _matters(room: Room, state: ThreadState, news: Differences, reading: ThreadReading) -> bool:
    """Whether there is anything to save. An idle poll is not worth a write."""
    lock_changed = phase_time.is_locked_out(room, reading.locked) != ("locked" in state.trouble)
    cache_changed = reading.stale > max(state.stale, phase_time.BRIEF_CACHE)
    changed = bool(news) or lock_changed or cache_changed or "reading" in state.trouble
    return changed or _is_continued(state, reading) or identity.learn(room, state, reading.shown)


def _is_continued(state: ThreadState, reading: ThreadReading) -> bool:
    """Whether the forum has opened a sequel to the thread, which the game has yet to follow."""
    return bool(reading.continued and not reading.more and not state.move)


def _is_held(
    visit: VenueVisit, room: Room, state: ThreadState, news: Differences, reading: ThreadReading
) -> bool:
    """Whether a restore keeps the game from taking any post."""
    unknown = restoring.unknown_posts(state, news)
    newest = max((post.id for post in reading.shown), default=0)
    if unknown or (state.restore and newest > state.restore.newest):
        visit.change(restoring.hold, unknown, newest)
    return bool(unknown or state.restore)


def _note_the_thread(
    link: VenueLink,
    mine: Attendance,
    reading: ThreadReading,
    news: Differences,
    edit: Edit,
    state: ThreadState,
) -> None:
    """Save the reading's place, and give back any time that the thread has lost."""
    state.cursor, state.style = dict(reading.cursor), link.venue.style_at(reading.cursor)
    state.stale = reading.stale
    new = [found.post for found in news.found.values() if found.post.id > state.newest_id]
    posted = [post.at_latest for post in new if identity.author_of(edit, state, post)]
    outage = trouble.clear(edit, state, "reading")
    if outage and "locked" not in state.trouble:
        span = outage.since, mine.failed_at
        phase_time.give_back(edit, state, "The forum was down", span, posted)
    if not reading.more:
        phase_time.note_lock(edit, state, reading.locked, mine.read_at, posted)
    if _is_continued(state, reading):
        next_thread.go_on_in(edit, state, reading.continued or "", point=False)


def _take(visit: VenueVisit, batch: _Batch) -> bool:
    """Save what a reading leads to. False if another server has read the thread meanwhile."""
    try:
        return visit.change(_apply, batch)
    except DayUnread as unread:
        hammer = batch.news.found.get(unread.hammer_post or 0)
        _hear_before(visit, hammer.post.at_latest if hammer else visit.now())
        room = visit.room()
        news = _reread(visit, room, state_of(room))
        too_late = news.found.keys() - batch.news.found.keys()
        if isinstance(unread, intake.HammerCameFirst):
            too_late |= batch.news.found.keys()
        news.add(batch.news, [])
        batch = replace(batch, news=news, whole_day=True, too_late=frozenset(too_late))
        return visit.change(_apply, batch)


def _hear_before(visit: VenueVisit, hammer_at: float) -> None:
    """Answer the private messages that were sent before a hammer. One may be a pardon or a shot."""
    room, mailbox = visit.room(), visit.venue.mailbox
    if room.plan.by_message and mailbox:
        inbox.fetch(visit, mailbox, list(state_of(room).user_ids), sure=True)
        inbox.answer_all(visit, partial(with_the_day_read, visit), hammer_at)


def _apply(edit: Edit, state: ThreadState, batch: _Batch) -> bool:
    if state.readings != batch.readings or state.restore:
        return False
    state.readings += 1
    if batch.whole_day:
        state.reread = Reread(edit.record.revision + 1, edit.now)
    identity.learn_and_tell(edit, state, batch.shown)
    batch.before_the_posts(edit, state)
    intake.take(edit, state, batch.news, batch.too_late)
    return True


def _reread(visit: VenueVisit, room: Room, state: ThreadState) -> Differences:
    """How the day's posts differ by now. After a failure, the next call goes on from there."""
    mine, thread, first = visit.mine, room.record.thread or "", state.watch_from
    if first is None:
        return Differences()
    now, so_far = visit.now(), mine.rereading
    if not so_far or so_far.first != first.id or now > so_far.began + _REREADING_KEEPS:
        cursor = visit.venue.start_at(thread, first.address, first.id)
        so_far = mine.rereading = Rereading(first.id, now, cursor, Differences())
    while True:
        reading = visit.venue.read(thread, so_far.cursor)
        shown, news = _old_posts(visit.site, room, state, reading)
        so_far.news.add(news, shown)
        so_far.cursor = reading.cursor
        if not reading.more or reading.covers.stop > state.newest_id:
            mine.rereading = None
            return not_yet_taken(visit.site, room.record.id, so_far.news)


def _old_posts(
    site: Site, room: Room, state: ThreadState, reading: ThreadReading
) -> tuple[list[VenuePost], Differences]:
    """Only the poll takes new posts, so that none is taken ahead of an earlier one."""
    shown = [post for post in reading.shown if post.id <= state.newest_id]
    return shown, compare(site, room, state, shown, reading.covers)
