"""The part of a visit that is about private messages: `listen` before deadlines, `write` after."""

from collections.abc import Callable
from functools import partial

from daystart.hosting.at_venue import polling, trouble
from daystart.hosting.at_venue.by_message import delivery, inbox, reaching
from daystart.hosting.at_venue.state import CODE_SECONDS, is_day, state_of
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.store import private_messages, threads
from daystart.venues.failures import Down, VenueFailure, Wait

_IDLE_POLLS = 10  # between two reads of the inbox, where no order or code is expected


def listen(visit: VenueVisit) -> bool:
    """Read the inbox if it is time to, and answer. Returns whether that used the venue."""
    mine, room, now = visit.mine, visit.room(), visit.now()
    if visit.venue.mailbox is None or state_of(room).restore or room.record.status == "over":
        return False
    code_is_out = partial(threads.has_code_since, since=now - CODE_SECONDS)
    expected = room.plan.by_message or visit.read(code_is_out)
    rest = visit.venue.settings.poll_seconds * (1 if expected else _IDLE_POLLS)
    overdue = room.plan.by_message and mine.heard_to < (room.record.deadline or 0) <= now
    if not (overdue or mine.listened_at + rest <= now):
        return False
    _attempt(visit, "inbox", partial(hear_all, visit, sure=overdue, everyone=expected))
    return True


def hear_all(visit: VenueVisit, *, sure: bool, everyone: bool = True) -> None:
    """Answer every message that has come. Raises `VenueFailure`."""
    mine, mailbox, state = visit.mine, visit.venue.mailbox, state_of(visit.room())
    if mailbox is None or state.restore:
        return
    started = visit.now()
    as_of = inbox.fetch(visit, mailbox, list(state.user_ids) if everyone else [], sure)
    room = visit.room()
    if room.plan.by_message and is_day(room) and visit.read(private_messages.received):
        # One of them may have been sent after a hammer that is still unread.
        trouble.attempt(visit, "reading", partial(polling.read, visit))
        if mine.held:
            return
    inbox.answer_all(visit, partial(polling.with_the_day_read, visit))
    mine.listened_at = started
    if sure:
        mine.heard_to = as_of


def write(visit: VenueVisit) -> None:
    mine, mailbox, room = visit.mine, visit.venue.mailbox, visit.room()
    state = state_of(room)
    if mailbox is None or state.restore or not (room.plan.by_message or state.private.written):
        return
    is_over = room.record.status == "over"

    def send() -> None:
        if not state.private.awaited:  # or the number of groups would delay everyone's message
            delivery.keep_hours(visit, mailbox)
        if not is_over:
            # A "stop" may be unread, and an answer must find the inbox's cursor in place.
            is_stale = mine.listened_at + visit.venue.settings.poll_seconds <= visit.now()
            if is_stale and visit.read(private_messages.unsent):
                hear_all(visit, sure=False)
            reaching.check_all(visit, mailbox, room)
        # Posts and messages share a flood limit, and the thread goes first.
        if "posting" not in mine.failures and mine.quiet_until.get("posting", 0) > visit.now():
            return
        delivery.deliver(visit, mailbox)

    _attempt(visit, "sending", send)


def _attempt(visit: VenueVisit, deed: trouble.Deed, call: Callable[[], None]) -> None:
    """As `trouble.attempt`, but the host hears only of what holds up every player alike."""
    mine = visit.mine
    if visit.now() < mine.quiet_until.get(deed, 0):
        return
    try:
        call()
    except VenueFailure as failure:
        room = visit.room()
        holds_up_all = room.plan.by_message if deed == "inbox" else state_of(room).private.awaited
        if holds_up_all and not isinstance(failure, Wait):
            trouble.failed(visit, deed, failure)
            return
        brief = visit.venue.settings.poll_seconds if isinstance(failure, Down) else failure.seconds
        mine.quiet_until[deed] = visit.now() + min(brief, failure.seconds)
    else:
        trouble.over(visit, deed)
