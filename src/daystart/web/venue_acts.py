"""Acts on a game at a venue that must not pass over a post which is still unread."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from daystart.accounts.tokens import Account
from daystart.hosting.at_venue import rounds
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.service.refusals import NotNow

T = TypeVar("T")
_SECRET_AT_NIGHT = ("move", "give_order", "rule")
_NEED_THE_THREAD = ("advance", "modkill", *_SECRET_AT_NIGHT)
# These go ahead even if the thread cannot be read: a host may need them most just then.
_BETTER_WITH_IT = ("start", "pause", "resume", "extend", "replace", "give_up_seat", "answer", "end")


def may_read_first(site: Site, game_id: str, act: str) -> bool:
    room = site.rooms.unconfirmed(game_id)
    return act in _NEED_THE_THREAD + _BETTER_WITH_IT and (room is None or bool(room.record.venue))


def after_reading(
    site: Site, account: Account, act: str, change: Callable[[], Future[T]], room: Room
) -> Future[T]:
    record = room.record
    by_day = room.game is not None and room.game.phase.kind == "day"
    # Never for a night order: the venue's admins would see when it was given.
    entitled = by_day and room.seat_of(account) is not None
    entitled |= room.is_host(account) and (by_day or act not in _SECRET_AT_NIGHT)
    needed = act in _NEED_THE_THREAD and record.status == "running"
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
