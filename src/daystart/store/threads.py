"""A game at a venue: what its thread has yet to be told, what did not count, and seat codes."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from daystart.store.tables import games, seat_codes, thread_messages, thread_remarks
from daystart.store.writers import Transaction


class Unposted(NamedTuple):
    """Its row goes once its mark has been seen in the thread."""

    number: int
    mark: str
    text: str
    is_count: bool  # any later count, or the day's end, takes its place
    at: float
    set_aside: str | None = None  # why it is not sent again


class Remark(NamedTuple):
    """A post that did not count, or that changed after it had."""

    number: int
    at: float
    phase: str | None
    author: str
    address: str
    text: str


class SeatCode(NamedTuple):
    code: str
    name: str
    account_id: str
    at: float


class Attended(NamedTuple):
    id: str
    venue: str
    revision: int
    due_at: float | None


_ATTENDED = select(*(games.c[name] for name in Attended._fields))
_CODES = select(*(seat_codes.c[name] for name in SeatCode._fields))
_IS_OPEN = games.c.status.in_(("signups", "running"))


def to_attend(connection: Connection, venues: Collection[str], since: float) -> list[Attended]:
    """The open games, and those that are over with a message from `since` on still to post."""
    here = _ATTENDED.where(games.c.venue.in_(venues))
    unposted = select(thread_messages.c.game_id).where(thread_messages.c.at >= since)
    query = here.where(_IS_OPEN).union(here.where(games.c.id.in_(unposted)))
    return [Attended(*row) for row in connection.execute(query)]


def is_played_in(connection: Connection, venue: str, thread: str) -> bool:
    there = (games.c.venue == venue) & (games.c.status == "running") & (games.c.thread == thread)
    return connection.scalar(select(games.c.id).where(there).limit(1)) is not None


def open_in(connection: Connection, venue: str, thread: str) -> str | None:
    """The title of a game in that thread which is not over."""
    there = (games.c.venue == venue) & _IS_OPEN & (games.c.thread == thread)
    title: str | None = connection.scalar(select(games.c.title).where(there).limit(1))
    return title


def outgoing(connection: Connection, game_id: str) -> list[Unposted]:
    query = select(*(thread_messages.c[name] for name in Unposted._fields))
    query = query.where(thread_messages.c.game_id == game_id).order_by(thread_messages.c.number)
    return [Unposted(*row) for row in connection.execute(query)]


def add_outgoing(game_id: str, new: Sequence[Unposted], tx: Transaction) -> None:
    rows = [one._asdict() | {"game_id": game_id, "claimed_until": 0} for one in new]
    tx.connection.execute(thread_messages.insert(), rows)


def drop_counts(game_id: str, tx: Transaction) -> None:
    theirs = thread_messages.delete().where(thread_messages.c.game_id == game_id)
    tx.connection.execute(theirs.where(thread_messages.c.is_count))


def tick_off(game_id: str, marks: Collection[str], tx: Transaction) -> None:
    theirs = thread_messages.delete().where(thread_messages.c.game_id == game_id)
    tx.connection.execute(theirs.where(thread_messages.c.mark.in_(marks)))


def set_aside(game_id: str, mark: str, why: str, tx: Transaction) -> None:
    theirs = thread_messages.update().where(thread_messages.c.game_id == game_id)
    tx.connection.execute(theirs.where(thread_messages.c.mark == mark), {"set_aside": why})


def claim(game_id: str, mark: str, now: float, until: float, tx: Transaction) -> bool:
    """Whether this server may send it: no other is doing so, or has done."""
    theirs = thread_messages.update().where(
        thread_messages.c.game_id == game_id,
        thread_messages.c.mark == mark,
        thread_messages.c.claimed_until <= now,
        thread_messages.c.set_aside.is_(None),
    )
    return tx.connection.execute(theirs, {"claimed_until": until}).rowcount > 0


def release(game_id: str, mark: str, tx: Transaction) -> None:
    theirs = thread_messages.update().where(thread_messages.c.game_id == game_id)
    tx.connection.execute(theirs.where(thread_messages.c.mark == mark), {"claimed_until": 0})


def add_remark(game_id: str, remark: Remark, tx: Transaction) -> None:
    tx.connection.execute(thread_remarks.insert(), remark._asdict() | {"game_id": game_id})


def remarks(connection: Connection, game_id: str, before: int | None, limit: int) -> list[Remark]:
    """The newest first."""
    query = select(*(thread_remarks.c[name] for name in Remark._fields))
    query = query.where(thread_remarks.c.game_id == game_id)
    if before is not None:
        query = query.where(thread_remarks.c.number < before)
    query = query.order_by(thread_remarks.c.number.desc()).limit(limit)
    return [Remark(*row) for row in connection.execute(query)]


def add_code(game_id: str, code: SeatCode, tx: Transaction) -> None:
    tx.connection.execute(seat_codes.insert(), code._asdict() | {"game_id": game_id})


def codes(connection: Connection, game_id: str, typed: Collection[str]) -> list[SeatCode]:
    query = _CODES.where(seat_codes.c.game_id == game_id, seat_codes.c.code.in_(typed))
    return [SeatCode(*row) for row in connection.execute(query)]


def latest_code(connection: Connection, game_id: str, account_id: str) -> SeatCode | None:
    query = _CODES.where(seat_codes.c.game_id == game_id, seat_codes.c.account_id == account_id)
    row = connection.execute(query.order_by(seat_codes.c.at.desc()).limit(1)).first()
    return SeatCode(*row) if row else None


def last_code_at(connection: Connection, game_id: str, names: Collection[str]) -> float:
    theirs = (seat_codes.c.game_id == game_id) & seat_codes.c.name.in_(names)
    return connection.scalar(select(func.max(seat_codes.c.at)).where(theirs)) or 0


def use_code(game_id: str, used: SeatCode, tx: Transaction) -> None:
    """The seat's older codes go too, so that none can take it back."""
    older = (seat_codes.c.name == used.name) & (seat_codes.c.at < used.at)
    theirs = seat_codes.delete().where(seat_codes.c.game_id == game_id)
    tx.connection.execute(theirs.where(older | (seat_codes.c.code == used.code)))


def drop_codes_before(time: float, tx: Transaction) -> None:
    tx.connection.execute(seat_codes.delete().where(seat_codes.c.at < time))
