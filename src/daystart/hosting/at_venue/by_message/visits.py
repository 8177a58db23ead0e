"""The part of a visit that is about private messages: `listen` before deadlines, `write` after."""

from collections.abc import Callable
from functools import partial

from daystart.hosting.at_venue import polling, trouble
from daystart.hosting.at_venue.by_message import delivery, inbox, reaching
from daystart.hosting.at_venue.links import VenueLink
from daystart.hosting.at_venue.state import CODE_SECONDS, is_day, state_of
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.store import private_messages, threads
from daystart.venues.failures import Down, VenueFailure, Wait

_IDLE_POLLS = 10  # between two reads of the inbox, where no order or code is expected


def listen(site: Site, link: VenueLink, game_id: str) -> bool:
    """Read the inbox if it is time to, and answer. Returns whether that used the venue."""
    mine, room, now = link.attendance(game_id), site.current(game_id), site.clock()
    if link.venue.mailbox is None or state_of(room).restore or room.record.status == "over":
        return False
    expected = room.plan.by_message or _awaits_a_code(site, room)
    rest = link.venue.settings.poll_seconds * (1 if expected else _IDLE_POLLS)
    overdue = room.plan.by_message and mine.heard_to < (room.record.deadline or 0) <= now
    if not (overdue or mine.listened_at + rest <= now):
        return False
    hear = partial(hear_all, site, link, game_id, sure=overdue, everyone=expected)
    _attempt(site, link, game_id, "inbox", hear)
    return True


def hear_all(
    site: Site, link: VenueLink, game_id: str, *, sure: bool, everyone: bool = True
) -> None:
    """Answer every message that has come. Raises `VenueFailure`."""
    mine, mailbox, state = (
        link.attendance(game_id),
        link.venue.mailbox,
        state_of(site.current(game_id)),
    )
    if mailbox is None or state.restore:
        return
    started = site.clock()
    as_of = inbox.fetch(site, link, mailbox, list(state.user_ids) if everyone else [], sure)
    if _may_follow_a_hammer(site, game_id):
        trouble.attempt(site, link, game_id, "reading", partial(polling.read, site, link, game_id))
        if mine.held:
            return
    inbox.answer_all(site, game_id, partial(polling.with_the_day_read, site, link, game_id))
    mine.listened_at = started
    if sure:
        mine.heard_to = as_of


def write(site: Site, link: VenueLink, game_id: str) -> None:
    mine, mailbox, room = link.attendance(game_id), link.venue.mailbox, site.current(game_id)
    state = state_of(room)
    if mailbox is None or state.restore or not (room.plan.by_message or state.private.written):
        return
    is_over = room.record.status == "over"

    def send() -> None:
        if not state.private.awaited:  # or the number of groups would delay everyone's message
            delivery.keep_hours(site, link, mailbox, game_id)
        if not is_over:
            # A "stop" may be unread, and an answer must find the inbox's cursor in place.
            is_stale = mine.listened_at + link.venue.settings.poll_seconds <= site.clock()
            if is_stale and site.database.read_one(
                partial(private_messages.unsent, game_id=game_id)
            ):
                hear_all(site, link, game_id, sure=False)
            reaching.check_all(site, link, mailbox, room)
        # Posts and messages share a flood limit, and the thread goes first.
        if "posting" not in mine.failures and mine.quiet_until.get("posting", 0) > site.clock():
            return
        delivery.deliver(site, link, mailbox, game_id)

    _attempt(site, link, game_id, "sending", send)


def _may_follow_a_hammer(site: Site, game_id: str) -> bool:
    room = site.current(game_id)
    return room.plan.by_message and is_day(room) and bool(inbox.unanswered(site, game_id))


def _awaits_a_code(site: Site, room: Room) -> bool:
    since = site.clock() - CODE_SECONDS
    return site.database.read_one(
        partial(threads.has_code_since, game_id=room.record.id, since=since)
    )


def _attempt(
    site: Site, link: VenueLink, game_id: str, deed: trouble.Deed, call: Callable[[], None]
) -> None:
    """As `trouble.attempt`, but the host hears only of what holds up every player alike."""
    mine = link.attendance(game_id)
    if site.clock() < mine.quiet_until.get(deed, 0):
        return
    try:
        call()
    except VenueFailure as failure:
        room = site.current(game_id)
        holds_up_all = room.plan.by_message if deed == "inbox" else state_of(room).private.awaited
        if holds_up_all and not isinstance(failure, Wait):
            trouble.failed(site, link, game_id, deed, failure)
            return
        brief = link.venue.settings.poll_seconds if isinstance(failure, Down) else failure.seconds
        mine.quiet_until[deed] = site.clock() + min(brief, failure.seconds)
    else:
        trouble.over(site, link, game_id, deed)
