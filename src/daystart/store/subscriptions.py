"""The browsers that want pushes, and the key that the site signs them with.

A subscription belongs to a session, so whatever ends that session ends its pushes.
"""

from collections.abc import Collection

from sqlalchemy import Connection, select

from daystart.store.rows import Subscription
from daystart.store.tables import accounts, push_keys, push_subscriptions, tokens
from daystart.store.writers import Transaction

MOST = 10  # browsers of one account
_ROWS = push_subscriptions


def save(tx: Transaction, account_id: str, session: str, subscription: Subscription) -> None:
    """It replaces any other of this session or this browser. `session` is the token's hash."""
    same = (_ROWS.c.session == session) | (_ROWS.c.endpoint == subscription.endpoint)
    oldest = (
        select(_ROWS.c.session)
        .select_from(_ROWS.join(tokens))
        .where(tokens.c.account_id == account_id)
        .order_by(tokens.c.created_at.desc())
        .offset(MOST - 1)
    )
    for unwanted in (same, _ROWS.c.session.in_(oldest)):
        tx.connection.execute(_ROWS.delete().where(unwanted))
    tx.put(_ROWS, {"session": session, **subscription._asdict()})


def drop(tx: Transaction, session: str) -> None:
    tx.connection.execute(_ROWS.delete().where(_ROWS.c.session == session))


def load(connection: Connection, session: str) -> Subscription | None:
    query = select(_ROWS.c.endpoint, _ROWS.c.p256dh, _ROWS.c.auth).where(_ROWS.c.session == session)
    row = connection.execute(query).first()
    return Subscription._make(row) if row else None


def sessions_of(connection: Connection, account_ids: Collection[str], now: float) -> list[str]:
    """The live sessions of these accounts that have a subscription."""
    query = (
        select(_ROWS.c.session)
        .select_from(_ROWS.join(tokens).join(accounts))
        .where(accounts.c.id.in_(account_ids), ~accounts.c.suspended, tokens.c.expires_at > now)
    )
    return list(connection.scalars(query))


def key(connection: Connection) -> str | None:
    pem: str | None = connection.scalar(select(push_keys.c.pem))
    return pem


def offer_key(tx: Transaction, pem: str) -> None:
    """The first key stays, since every subscription is bound to it."""
    tx.put(push_keys, {"number": 1, "pem": pem})
