"""Acts on a game at a venue that must not pass over a post which is still unread."""

from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum, auto
from functools import partial
from typing import TypeVar

from daystart.accounts.tokens import Account
from daystart.hosting.at_venue import moving, polling, rounds, trouble
from daystart.hosting.at_venue.by_message import visits as messages
from daystart.hosting.at_venue.phase_time import BRIEF_CACHE
from daystart.hosting.at_venue.relay import DayUnread
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.service.refusals import NotNow
from daystart.venues.failures import VenueFailure, Wait

T = TypeVar("T")


class ReadFirst(Enum):
    """How much an act depends on the thread's unread posts."""

    MUST = auto()
    # Never at night: the venue's admins would see when a secret order was given.
    MUST_BY_DAY = auto()
    # It goes ahead even if the thread cannot be read: a host may need it most just then.
    IF_IT_CAN = auto()
    # As MUST_BY_DAY. In a game by messages it is MUST, since it may end a night with orders unread.
    READY = auto()


def may_be_at_a_venue(site: Site, game_id: str) -> bool:
    """Answers from memory, so that a game on this site loses no time."""
    room = site.rooms.unconfirmed(game_id)
    return room is None or bool(room.record.venue)


def after_reading(
    site: Site, account: Account, need: ReadFirst, change: Callable[[], Future[T]], room: Room
) -> Future[T]:
    """Make a change for a player or a host, once the thread has been read up to date."""
    record = room.record
    may_end_a_night = need is ReadFirst.READY and room.plan.by_message and not _is_day(room)
    if need is ReadFirst.READY:
        need = ReadFirst.MUST if may_end_a_night else ReadFirst.MUST_BY_DAY
    entitled = (_is_day(room) or may_end_a_night) and room.seat_of(account) is not None
    entitled |= room.is_host(account) and (_is_day(room) or need is not ReadFirst.MUST_BY_DAY)
    if record.status != "running":
        need = ReadFirst.IF_IT_CAN
    can_do_without = need is ReadFirst.IF_IT_CAN and record.venue not in site.venues
    if not (record.venue and entitled) or can_do_without:
        return change()
    return read_and_change(site, need, change, room)


def read_and_change(
    site: Site, need: ReadFirst, change: Callable[[], Future[T]], room: Room
) -> Future[T]:
    """Read, and make the change, in the game's turn at its venue. May raise `NotNow`."""
    visit = VenueVisit(site, site.venues.named(room.record.venue), room.record.id)
    hear = partial(messages.hear_all, visit, sure=True)

    def read() -> None:
        site.venues.patiently(partial(moving.carry_out, visit))
        site.venues.patiently(partial(polling.read, visit))
        stale = visit.mine.stale
        if need is ReadFirst.MUST and _is_day(room) and 0 < stale <= BRIEF_CACHE:
            site.venues.sleep(stale)
            polling.read(visit)
        if room.plan.by_message and room.game and need is not ReadFirst.MUST_BY_DAY:
            site.venues.patiently(hear)

    def attempt() -> T:
        try:
            return change().result()
        except DayUnread:
            if room.plan.by_message and need is ReadFirst.MUST_BY_DAY:
                hear()  # a pardon or a shot may have been sent before this hammer
            raise

    def work() -> T:
        try:
            read()
        except VenueFailure as failure:
            trouble.failed(visit, "reading", failure)
            if need is not ReadFirst.IF_IT_CAN:
                raise _unread(failure) from None
        else:
            trouble.over(visit, "reading")
        made = partial(polling.with_the_day_read, visit, attempt)
        try:
            return site.venues.patiently(made)
        except VenueFailure as failure:
            raise _unread(failure) from None

    return rounds.in_turn(visit.link, visit.game_id, work)


def _is_day(room: Room) -> bool:
    return room.game is not None and room.game.phase.kind == "day"


def _unread(failure: VenueFailure) -> NotNow:
    again = f" Try again in {failure.seconds:.0f} s." if isinstance(failure, Wait) else ""
    return NotNow(f"The thread must be read first, and cannot be. {failure}{again}")
