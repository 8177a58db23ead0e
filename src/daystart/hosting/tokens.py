"""Secrets that stand for an account: sessions, API tokens, mailed links. Kept as hashes."""

import hashlib
import secrets
from typing import Literal, NamedTuple

from sqlalchemy import Connection, bindparam, or_, select

from daystart.store.tables import accounts, tokens

Kind = Literal["session", "api", "reset", "confirm"]
LIFETIME: dict[Kind, int | None] = {
    "session": 90 * 86_400,
    "api": None,
    "reset": 2 * 3600,
    "confirm": 3 * 86_400,
}


class Account(NamedTuple):
    id: str
    name: str
    guest: bool


class ApiToken(NamedTuple):
    id: str
    label: str
    created_at: float


_HOLDER = (
    select(accounts.c.id, accounts.c.name, accounts.c.password_hash.is_(None))
    .join_from(tokens, accounts)
    .where(tokens.c.hash == bindparam("hash"), tokens.c.kind == bindparam("kind"))
    .where(or_(tokens.c.expires_at.is_(None), tokens.c.expires_at > bindparam("now")))
    .where(~accounts.c.suspended)
)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue(connection: Connection, account_id: str, kind: Kind, now: float, label: str = "") -> str:
    token, lifetime = secrets.token_urlsafe(32), LIFETIME[kind]
    connection.execute(
        tokens.insert().values(
            hash=digest(token),
            account_id=account_id,
            kind=kind,
            label=label,
            created_at=now,
            expires_at=now + lifetime if lifetime else None,
        )
    )
    return token


def holder(connection: Connection, token: str, kind: Kind, now: float) -> Account | None:
    row = connection.execute(_HOLDER, {"hash": digest(token), "kind": kind, "now": now}).first()
    return Account(*row) if row else None


def revoke(connection: Connection, account_id: str, token_id: str) -> bool:
    mine = (tokens.c.account_id == account_id) & (tokens.c.hash == token_id)
    return connection.execute(tokens.delete().where(mine)).rowcount > 0


def revoke_all(connection: Connection, account_id: str, *kinds: Kind) -> None:
    mine = (tokens.c.account_id == account_id) & tokens.c.kind.in_(kinds)
    connection.execute(tokens.delete().where(mine))


def api_tokens(connection: Connection, account_id: str) -> list[ApiToken]:
    query = (
        select(tokens.c.hash, tokens.c.label, tokens.c.created_at)
        .where(tokens.c.account_id == account_id, tokens.c.kind == "api")
        .order_by(tokens.c.created_at)
    )
    return [ApiToken(*row) for row in connection.execute(query)]
