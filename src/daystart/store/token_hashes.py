"""Tokens, which are stored only as hashes."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, or_, select

from daystart.store.statements import Prepared
from daystart.store.tables import accounts, tokens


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


def holder(
    connection: Connection, digest: str, kind: str, now: float
) -> tuple[str, str, bool] | None:
    """The account's id, its name, and whether it is a guest."""
    for id, name, guest in _HOLDER.rows(connection, {"hash": digest, "kind": kind, "now": now}):
        return id, name, bool(guest)
    return None


def add(
    connection: Connection,
    digest: str,
    account_id: str,
    kind: str,
    label: str,
    now: float,
    expires_at: float | None,
) -> None:
    row = {"hash": digest, "account_id": account_id, "kind": kind, "label": label}
    connection.execute(tokens.insert().values(**row, created_at=now, expires_at=expires_at))


def keep_newest(connection: Connection, account_id: str, kind: str, how_many: int) -> None:
    """Of those that run out."""
    surplus = (
        select(tokens.c.hash)
        .where(tokens.c.account_id == account_id, tokens.c.kind == kind)
        .where(tokens.c.expires_at.is_not(None))
        .order_by(tokens.c.created_at.desc())
        .offset(how_many)
    )
    connection.execute(tokens.delete().where(tokens.c.hash.in_(surplus)))


def drop_expired(connection: Connection, now: float) -> None:
    connection.execute(tokens.delete().where(tokens.c.expires_at < now))


def revoke(connection: Connection, account_id: str, token_id: str) -> bool:
    mine = (tokens.c.account_id == account_id) & (tokens.c.hash == token_id)
    return connection.execute(tokens.delete().where(mine)).rowcount > 0


def revoke_all(connection: Connection, account_id: str, *kinds: str) -> None:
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
