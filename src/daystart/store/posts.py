"""Posts. Each channel numbers its own, without gaps, so a page is a range of numbers."""

from collections.abc import Callable, Collection, Sequence
from itertools import compress

from sqlalchemy import Connection, bindparam, func, select

from daystart.store.rows import StoredPost
from daystart.store.statements import Prepared
from daystart.store.tables import posts

_SEARCHED_AT_ONCE = 100  # of the longest posts too, they must fit within the cap of one reading
_ADD = Prepared(posts.insert())
_IN_CHANNEL = (
    select(*posts.c[StoredPost._fields])
    .where(posts.c.game_id == bindparam("game"), posts.c.channel == bindparam("key"))
    .where(posts.c.number > bindparam("after"), posts.c.number <= bindparam("last"))
    .order_by(posts.c.number)
)


_SIZE = func.length(posts.c.text) + func.length(posts.c.html)
_SIZED = _IN_CHANNEL.add_columns(
    (func.sum(_SIZE).over(order_by=posts.c.number) - _SIZE).label("before")
).subquery()
_UP_TO_SIZE = (
    select(*_SIZED.c[StoredPost._fields])
    .where(_SIZED.c.before < bindparam("size"))
    .order_by(_SIZED.c.number)
)


def add_posts(connection: Connection, game_id: str, new: Sequence[StoredPost]) -> None:
    for post in new:
        _ADD.run(connection, post._asdict() | {"game_id": game_id})


def opening_number(connection: Connection, game_id: str) -> int | None:
    which = (posts.c.game_id == game_id) & (posts.c.kind == "opening")
    number: int | None = connection.scalar(select(posts.c.number).where(which).limit(1))
    return number


def rewrite_opening(connection: Connection, game_id: str, text: str, html: str) -> None:
    which = (posts.c.game_id == game_id) & (posts.c.kind == "opening")
    connection.execute(posts.update().where(which).values(text=text, html=html))


def posts_between(
    connection: Connection, game_id: str, channel: str, after: int, last: int
) -> list[StoredPost]:
    values = {"game": game_id, "key": channel, "after": after, "last": last}
    return [StoredPost(*row) for row in connection.execute(_IN_CHANNEL, values)]


def next_posts(
    connection: Connection, game_id: str, channel: str, after: int, last: int, size: int
) -> list[StoredPost]:
    """As `posts_between`, up to the post that takes them past `size` characters."""
    values = {"game": game_id, "key": channel, "after": after, "last": last, "size": size}
    return [StoredPost(*row) for row in connection.execute(_UP_TO_SIZE, values)]


def find_posts(
    connection: Connection,
    game_id: str,
    channel: str,
    *,
    after: int,
    last: int,
    authors: Collection[str],
    holding: Callable[[list[str]], list[bool]] | None,
    without: Collection[int],
    limit: int,
) -> list[StoredPost]:
    """The first `limit` posts by these authors, or by anyone, whose HTML `holding` accepts."""
    query = _IN_CHANNEL.limit(_SEARCHED_AT_ONCE if holding else limit)
    if authors:
        query = query.where(posts.c.author.in_(authors))
    if without:
        query = query.where(posts.c.number.not_in(without))
    found: list[StoredPost] = []
    while len(found) < limit:
        values = {"game": game_id, "key": channel, "after": after, "last": last}
        rows = connection.execute(query, values).all()
        if not rows:
            break
        held = compress(rows, holding([row.html for row in rows])) if holding else rows
        found += (StoredPost(*row) for row in held)
        after = rows[-1].number
    return found[:limit]
