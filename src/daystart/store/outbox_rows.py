"""The mail, pushes and webhook calls that wait to be sent."""

from collections.abc import Sequence
from typing import Any, Literal

from sqlalchemy import Connection, Select, func, select

from daystart.store.rows import Outgoing
from daystart.store.tables import outbox
from daystart.store.writers import Transaction

Route = Literal["mail", "push", "webhook"]


def add(tx: Transaction, route: Route, messages: Sequence[Outgoing], now: float) -> None:
    if rows := [message._asdict() | {"kind": route, "due_at": now} for message in messages]:
        tx.connection.execute(outbox.insert(), rows)


def any_due(connection: Connection, route: Route, now: float) -> bool:
    return connection.execute(_next(route, now)).first() is not None


def take_next(tx: Transaction, route: Route, now: float) -> Outgoing | None:
    return next(iter(_take(tx, _next(route, now))), None)


def take_due(tx: Transaction, route: Route, now: float, limit: int) -> list[Outgoing]:
    return _take(tx, _due(route, now).limit(limit))


def put_off(tx: Transaction, message: Outgoing, until: float) -> None:
    # A later try means that the lease ran out, and the message is now another server's.
    ours = (outbox.c.id == message.id) & (outbox.c.attempts <= message.attempts)
    change = outbox.update().where(ours).values(attempts=message.attempts, due_at=until)
    tx.connection.execute(change)


def drop(tx: Transaction, message: Outgoing) -> None:
    tx.connection.execute(outbox.delete().where(outbox.c.id == message.id))


def drop_route(tx: Transaction, route: Route) -> None:
    tx.connection.execute(outbox.delete().where(outbox.c.kind == route))


def drop_unsubscribed(tx: Transaction, link: str) -> None:
    tx.connection.execute(outbox.delete().where(outbox.c.unsubscribe == link))


def _due(route: Route, now: float) -> Select[Any]:
    return select(*outbox.c[Outgoing._fields]).where(outbox.c.kind == route, outbox.c.due_at <= now)


def _next(route: Route, now: float) -> Select[Any]:
    if route != "webhook":
        return _due(route, now).order_by(outbox.c.due_at, outbox.c.id).limit(1)
    # News keeps its order: while the oldest is under way or waiting, no server takes the next.
    oldest = select(func.min(outbox.c.id)).where(outbox.c.kind == route).correlate(None)
    return _due(route, now).where(outbox.c.id == oldest.scalar_subquery())


def _take(tx: Transaction, query: Select[Any]) -> list[Outgoing]:
    """Lock the messages that no other server is taking, and count a try for each."""
    rows = tx.connection.execute(query.with_for_update(skip_locked=True))
    return [Outgoing._make(row)._replace(attempts=row.attempts + 1) for row in rows]
