"""Secrets that stand for an account: sessions, API tokens, mailed links. Kept as hashes."""

import hashlib
import secrets
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Row, bindparam, or_, select

from daystart.service.base import Service
from daystart.store.statements import Prepared
from daystart.store.tables import accounts, tokens

Kind = Literal["session", "api", "reset", "confirm"]
LIFETIME: dict[Kind, int] = {
    "session": 90 * 86_400,
    "api": 90 * 86_400,  # from a log-in; one that is made by name lasts until it is revoked
    "reset": 2 * 3600,
    "confirm": 3 * 86_400,
}
KEPT = 100  # of each kind, for one account


class Account(NamedTuple):
    id: str
    name: str
    guest: bool


class ApiToken(NamedTuple):
    id: str
    label: str
    created_at: float


_HOLDER = Prepared(
    select(accounts.c.id, accounts.c.name, accounts.c.password_hash.is_(None))
    .join_from(tokens, accounts)
    .where(tokens.c.hash == bindparam("hash"), tokens.c.kind == bindparam("kind"))
    .where(or_(tokens.c.expires_at.is_(None), tokens.c.expires_at > bindparam("now")))
    .where(~accounts.c.suspended)
)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def lock_account(connection: Connection, account_id: str) -> Row[Any]:
    """Changes to one account's password, address and tokens take turns. Returns its row."""
    query = select(accounts).where(accounts.c.id == account_id).with_for_update(key_share=True)
    return connection.execute(query).one()


def issue(connection: Connection, account_id: str, kind: Kind, now: float, label: str = "") -> str:
    """With a label the token lasts. Without, it runs out, or is pushed out by newer ones."""
    if not label:
        surplus = (
            select(tokens.c.hash)
            .where(tokens.c.account_id == account_id, tokens.c.kind == kind)
            .where(tokens.c.expires_at.is_not(None))
            .order_by(tokens.c.created_at.desc())
            .offset(KEPT - 1)
        )
        connection.execute(tokens.delete().where(tokens.c.hash.in_(surplus)))
    token = secrets.token_urlsafe(32)
    connection.execute(
        tokens.insert().values(
            hash=digest(token),
            account_id=account_id,
            kind=kind,
            label=label,
            created_at=now,
            expires_at=None if label else now + LIFETIME[kind],
        )
    )
    return token


def holder(connection: Connection, token: str, kind: Kind, now: float) -> Account | None:
    row = _HOLDER.run(connection, {"hash": digest(token), "kind": kind, "now": now})
    return Account(row[0], row[1], guest=bool(row[2])) if row else None


def account_of(site: Service, token: str, kind: Kind) -> Account | None:
    now = site.clock()
    return site.database.read_one(lambda connection: holder(connection, token, kind, now))


def use_up(connection: Connection, token: str, kind: Kind, now: float) -> Account | None:
    """The holder of a one-time link. Of two who bring it at once, one gets nothing."""
    account = holder(connection, token, kind, now)
    if account is None:
        return None
    lock_account(connection, account.id)
    return account if revoke(connection, account.id, digest(token)) else None


def revoke(connection: Connection, account_id: str, token_id: str) -> bool:
    mine = (tokens.c.account_id == account_id) & (tokens.c.hash == token_id)
    return connection.execute(tokens.delete().where(mine)).rowcount > 0


def revoke_all(connection: Connection, account_id: str, *kinds: Kind) -> None:
    mine = (tokens.c.account_id == account_id) & tokens.c.kind.in_(kinds)
    connection.execute(tokens.delete().where(mine))


def api_tokens(connection: Connection, account_id: str) -> list[ApiToken]:
    """Those made by name, not those from log-ins."""
    query = (
        select(tokens.c.hash, tokens.c.label, tokens.c.created_at)
        .where(tokens.c.account_id == account_id, tokens.c.kind == "api")
        .where(tokens.c.expires_at.is_(None))
        .order_by(tokens.c.created_at)
    )
    return [ApiToken(*row) for row in connection.execute(query)]
