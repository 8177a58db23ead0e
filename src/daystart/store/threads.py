"""A game at a venue: the posts seen, those still to make, what did not count, and seat codes."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, select

from daystart.store.rows import NotedPost, SeatCode, SeenPost, Unposted
from daystart.store.tables import (
    games,
    messages_out,
    seat_codes,
    thread_messages,
    thread_posts,
    thread_remarks,
)
from daystart.store.writers import Transaction


class Attended(NamedTuple):
    id: str
    venue: str
    revision: int
    due_at: float | None


_ATTENDED = select(*games.c[Attended._fields])
_CODES = select(*seat_codes.c[SeatCode._fields])
_SEEN = select(*thread_posts.c[SeenPost._fields])
_IS_OPEN = games.c.status.in_(("signups", "running"))


def to_attend(connection: Connection, venues: Collection[str], since: float) -> list[Attended]:
    """The open games, and those that are over with a message from `since` on still to post."""
    here = _ATTENDED.where(games.c.venue.in_(venues))
    unposted = select(thread_messages.c.game_id).where(thread_messages.c.at >= since)
    unsent = select(messages_out.c.game_id).where(messages_out.c.at >= since)
    query = here.where(_IS_OPEN).union(here.where(games.c.id.in_(unposted.union(unsent))))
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
    query = select(*thread_messages.c[Unposted._fields])
    query = query.where(thread_messages.c.game_id == game_id).order_by(thread_messages.c.number)
    return [Unposted(*row) for row in connection.execute(query)]


def add_outgoing(game_id: str, new: Sequence[Unposted], tx: Transaction) -> None:
    rows = [one._asdict() | {"game_id": game_id, "claimed_until": 0} for one in new]
    tx.connection.execute(thread_messages.insert(), rows)


def drop_topics(game_id: str, topics: Collection[str] | None, tx: Transaction) -> None:
    """Drop the messages that have one of these topics, or with None any topic."""
    topic = thread_messages.c.topic
    theirs = thread_messages.delete().where(thread_messages.c.game_id == game_id)
    tx.connection.execute(theirs.where(topic.is_not(None) if topics is None else topic.in_(topics)))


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


def seen_posts(connection: Connection, game_id: str, ids: Collection[int]) -> dict[int, SeenPost]:
    query = _SEEN.where(thread_posts.c.game_id == game_id, thread_posts.c.id.in_(ids))
    return {row.id: SeenPost(*row) for row in connection.execute(query)}


def counted_posts(connection: Connection, game_id: str, first: int, last: int) -> list[SeenPost]:
    theirs = _SEEN.where(thread_posts.c.game_id == game_id, thread_posts.c.counted)
    query = theirs.where(thread_posts.c.id.between(first, last))
    return [SeenPost(*row) for row in connection.execute(query)]


def save_seen_posts(game_id: str, posts: Sequence[SeenPost], tx: Transaction) -> None:
    if posts:
        theirs = thread_posts.delete().where(thread_posts.c.game_id == game_id)
        tx.connection.execute(theirs.where(thread_posts.c.id.in_([post.id for post in posts])))
        rows = [post._asdict() | {"game_id": game_id} for post in posts]
        tx.connection.execute(thread_posts.insert(), rows)


def leave_thread(game_id: str, tx: Transaction, *, forget: bool) -> None:
    """No post that was seen so far is missed from now on. With `forget`, their ids are free too."""
    theirs = thread_posts.c.game_id == game_id
    change = thread_posts.delete() if forget else thread_posts.update().values(counted=False)
    tx.connection.execute(change.where(theirs))


def add_remark(game_id: str, remark: NotedPost, tx: Transaction) -> None:
    tx.connection.execute(thread_remarks.insert(), remark._asdict() | {"game_id": game_id})


def remarks(
    connection: Connection, game_id: str, before: int | None, limit: int
) -> list[NotedPost]:
    """The newest first."""
    query = select(*thread_remarks.c[NotedPost._fields])
    query = query.where(thread_remarks.c.game_id == game_id)
    if before is not None:
        query = query.where(thread_remarks.c.number < before)
    query = query.order_by(thread_remarks.c.number.desc()).limit(limit)
    return [NotedPost(*row) for row in connection.execute(query)]


def add_code(game_id: str, code: SeatCode, tx: Transaction) -> None:
    tx.connection.execute(seat_codes.insert(), code._asdict() | {"game_id": game_id})


def codes(connection: Connection, game_id: str, typed: Collection[str]) -> list[SeatCode]:
    query = _CODES.where(seat_codes.c.game_id == game_id, seat_codes.c.code.in_(typed))
    return [SeatCode(*row) for row in connection.execute(query)]


def has_code_since(connection: Connection, game_id: str, since: float) -> bool:
    query = _CODES.where(seat_codes.c.game_id == game_id, seat_codes.c.at >= since)
    return connection.execute(query.limit(1)).first() is not None


def latest_code(connection: Connection, game_id: str, account_id: str) -> SeatCode | None:
    query = _CODES.where(seat_codes.c.game_id == game_id, seat_codes.c.account_id == account_id)
    row = connection.execute(query.order_by(seat_codes.c.at.desc()).limit(1)).first()
    return SeatCode(*row) if row else None


def use_code(game_id: str, used: SeatCode, tx: Transaction) -> None:
    """The seat's older codes go too, so that none can take it back."""
    older = (seat_codes.c.name == used.name) & (seat_codes.c.at < used.at)
    theirs = seat_codes.delete().where(seat_codes.c.game_id == game_id)
    tx.connection.execute(theirs.where(older | (seat_codes.c.code == used.code)))


def drop_codes_before(time: float, tx: Transaction) -> None:
    tx.connection.execute(seat_codes.delete().where(seat_codes.c.at < time))
