"""Acts on a game at a venue that must not pass over a post which is still unread."""

from collections.abc import Callable
from concurrent.futures import Future
from enum import Enum, auto
from typing import TypeVar

from daystart.accounts.tokens import Account
from daystart.hosting.at_venue import rounds
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.service.refusals import NotNow

T = TypeVar("T")


class ReadFirst(Enum):
    """How much an act depends on the thread's unread posts."""

    MUST = auto()
    # Never at night: the venue's admins would see when a secret order was given.
    MUST_BY_DAY = auto()
    # It goes ahead even if the thread cannot be read: a host may need it most just then.
    IF_IT_CAN = auto()


def may_be_at_a_venue(site: Site, game_id: str) -> bool:
    """Answers from memory, so that a game on this site loses no time."""
    room = site.rooms.unconfirmed(game_id)
    return room is None or bool(room.record.venue)


def after_reading(
    site: Site, account: Account, need: ReadFirst, change: Callable[[], Future[T]], room: Room
) -> Future[T]:
    """Read the thread up to date, and then make the change."""
    record = room.record
    by_day = room.game is not None and room.game.phase.kind == "day"
    entitled = by_day and room.seat_of(account) is not None
    entitled |= room.is_host(account) and (by_day or need is not ReadFirst.MUST_BY_DAY)
    needed = need is not ReadFirst.IF_IT_CAN and record.status == "running"
    if not (record.venue and entitled and (needed or record.venue in site.venues)):
        return change()
    done: Future[T] = Future()

    def pass_on(changed: Future[T]) -> None:
        if error := changed.exception():
            done.set_exception(error)
        else:
            done.set_result(changed.result())

    def go_on(read: Future[None]) -> None:
        error = read.exception()
        if error and (needed or not isinstance(error, NotNow)):
            done.set_exception(error)
        else:
            change().add_done_callback(pass_on)

    rounds.catch_up(site, record.id, record.venue).add_done_callback(go_on)
    return done
