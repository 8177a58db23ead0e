"""Secrets that stand for an account: sessions, API tokens, mailed links. Kept as hashes."""

import hashlib
import secrets
from typing import Literal, NamedTuple

from daystart.service.base import Service
from daystart.service.refusals import NotFound
from daystart.store import Connection, accounts, token_hashes

Kind = Literal["session", "api", "reset", "confirm", "device"]
LIFETIME: dict[Kind, int] = {
    "session": 90 * 86_400,
    "api": 90 * 86_400,  # from a log-in; one that is made by name lasts until it is revoked
    "reset": 2 * 3600,
    "confirm": 3 * 86_400,
    "device": 600,  # lets a guest in on one more browser
}
KEPT = 100  # of each kind, for one account
SPENT = "This link has been used or has run out. Ask for a new one."


class Account(NamedTuple):
    id: str
    name: str
    guest: bool


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue(connection: Connection, account_id: str, kind: Kind, now: float, label: str = "") -> str:
    """With a label the token lasts. Without, it runs out, or is pushed out by newer ones."""
    if not label:
        token_hashes.keep_newest(connection, account_id, kind, KEPT - 1)
    token, expires_at = secrets.token_urlsafe(32), None if label else now + LIFETIME[kind]
    token_hashes.add(connection, digest(token), account_id, kind, label, now, expires_at)
    return token


def holder(connection: Connection, token: str, kind: Kind, now: float) -> Account | None:
    found = token_hashes.holder(connection, digest(token), kind, now)
    return Account(*found) if found else None


def account_of(site: Service, token: str, kind: Kind) -> Account | None:
    return site.database.read_one(holder, token, kind, site.clock())


def use_up(connection: Connection, token: str, kind: Kind, now: float) -> Account:
    """The holder of a one-time link. Of two who bring it at once, one is refused."""
    if account := holder(connection, token, kind, now):
        accounts.lock(connection, account.id)
        if token_hashes.revoke(connection, account.id, digest(token)):
            return account
    raise NotFound(SPENT)
