"""Private messages at a venue: how far its inbox is read, and those to answer or to send.

The rows hold secrets. Each is deleted once it has been dealt with, and no page reads them.
"""

from collections.abc import Collection, Sequence

from sqlalchemy import Connection, select

from daystart.store.rows import InboxPlace, MessageKind, Received, Unsent
from daystart.store.tables import games, mailboxes, messages_in, messages_out
from daystart.store.writers import Transaction


def bookmark(connection: Connection, venue: str) -> InboxPlace | None:
    query = select(*mailboxes.c[InboxPlace._fields])
    row = connection.execute(query.where(mailboxes.c.venue == venue)).first()
    return InboxPlace(*row) if row else None


def save_reading(
    venue: str,
    old: InboxPlace | None,
    new: InboxPlace,
    received: Sequence[tuple[str, Received]],
    tx: Transaction,
) -> bool:
    """Save the messages, each with its game's id. False if another server has read them first."""
    if old is None:
        if bookmark(tx.connection, venue):
            return False
        tx.connection.execute(mailboxes.insert(), new._asdict() | {"venue": venue})
        return True
    same = mailboxes.update().where(mailboxes.c.venue == venue, mailboxes.c.number == old.number)
    if not tx.connection.execute(same.values(new._asdict())).rowcount:
        return False
    if rows := [message._asdict() | {"game_id": game_id} for game_id, message in received]:
        tx.connection.execute(messages_in.insert(), rows)
    return True


def received(connection: Connection, game_id: str) -> list[Received]:
    query = select(*messages_in.c[Received._fields])
    query = query.where(messages_in.c.game_id == game_id).order_by(messages_in.c.number)
    return [Received(*row) for row in connection.execute(query)]


def drop_received(game_id: str, up_to: int, tx: Transaction) -> None:
    theirs = messages_in.delete().where(messages_in.c.game_id == game_id)
    tx.connection.execute(theirs.where(messages_in.c.number <= up_to))


def unsent(connection: Connection, game_id: str) -> list[Unsent]:
    query = select(*messages_out.c[Unsent._fields])
    query = query.where(messages_out.c.game_id == game_id).order_by(messages_out.c.number)
    return [Unsent(*row) for row in connection.execute(query)]


def unsent_marks(connection: Connection, venue: str) -> list[str]:
    query = select(messages_out.c.mark).join(games).where(games.c.venue == venue)
    return list(connection.scalars(query))


def add_unsent(game_id: str, new: Sequence[Unsent], tx: Transaction) -> None:
    rows = [one._asdict() | {"game_id": game_id, "claimed_until": 0} for one in new]
    tx.connection.execute(messages_out.insert(), rows)


def tick_off(game_id: str, numbers: Collection[int], tx: Transaction) -> None:
    theirs = messages_out.delete().where(messages_out.c.game_id == game_id)
    tx.connection.execute(theirs.where(messages_out.c.number.in_(numbers)))


def drop_kinds(game_id: str, kinds: Collection[MessageKind], tx: Transaction) -> None:
    theirs = messages_out.delete().where(messages_out.c.game_id == game_id)
    tx.connection.execute(theirs.where(messages_out.c.kind.in_(kinds)))


def claim(game_id: str, number: int, now: float, until: float, tx: Transaction) -> bool:
    """Whether this server may send it: no other is doing so, or has done."""
    free = messages_out.update().where(
        messages_out.c.game_id == game_id,
        messages_out.c.number == number,
        messages_out.c.claimed_until <= now,
    )
    return tx.connection.execute(free, {"claimed_until": until}).rowcount > 0
