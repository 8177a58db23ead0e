"""Registering, logging in, and passwords. These block while a password is hashed."""

import secrets
import threading
from functools import cache
from typing import Any

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError
from sqlalchemy import Connection, Row, select
from sqlalchemy.exc import IntegrityError

from daystart.errors import BadInput
from daystart.hosting import limits, texts, tokens
from daystart.hosting.refusals import Forbidden, NotFound, NotNow, NotSignedIn
from daystart.hosting.site import Once, Site
from daystart.hosting.tokens import Account
from daystart.store.tables import accounts, switches
from daystart.store.writers import Transaction

# OWASP's figures for Argon2id.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
# A crowd of log-ins must not take all the memory and every core.
_HASHING = threading.Semaphore(2)
_REGISTRATION = "registration"


def register(
    site: Site,
    name: str,
    password: str,
    kind: tokens.Kind,
    address: str,
    guest: Account | None = None,
) -> str:
    """Make an account and return its first token. A guest who registers keeps their games."""
    name = texts.player_name(name)
    site.limiter.spend(limits.SIGN_UPS, address)
    values = {"name": name, "name_key": texts.name_key(name), "password_hash": _hash(password)}

    def job(tx: Transaction) -> str:
        _require_open(tx.connection)
        if guest and guest.guest:
            account_id = guest.id
            tx.connection.execute(accounts.update().where(accounts.c.id == guest.id), values)
            tokens.revoke_all(tx.connection, guest.id, "session")
        else:
            account_id = _add(tx.connection, values, site.clock())
        return tokens.issue(tx.connection, account_id, kind, site.clock(), "From registration")

    try:
        return site.write(job).result()
    except IntegrityError:
        raise NotNow(f'The name "{name}", or one that looks like it, is taken.') from None


def add_guest(site: Site, kind: tokens.Kind, address: str) -> tuple[Account, str]:
    """An account without a password, for a game against bots."""
    site.limiter.spend(limits.SIGN_UPS, address)

    def job(tx: Transaction) -> tuple[Account, str]:
        _require_open(tx.connection)
        name, digits = "", 3
        while not name or find(tx.connection, name):
            name, digits = f"Guest {secrets.randbelow(9 * 10**digits) + 10**digits}", digits + 1
        values = {"name": name, "name_key": texts.name_key(name)}
        account = Account(_add(tx.connection, values, site.clock()), name, True)
        return account, tokens.issue(tx.connection, account.id, kind, site.clock())

    return site.write(job).result()


def log_in(site: Site, name: str, password: str, kind: tokens.Kind, address: str) -> str:
    site.limiter.spend(limits.LOG_INS, address)
    row = _verify(site, name, password, address)
    if row is None:
        raise NotSignedIn("That name and password do not match.")
    if row.suspended:
        raise Forbidden("This account is suspended.")
    return site.write(
        lambda tx: tokens.issue(tx.connection, row.id, kind, site.clock(), "From a log-in")
    ).result()


def log_out(site: Site, account: Account, token: str) -> None:
    site.write(lambda tx: tokens.revoke(tx.connection, account.id, tokens.digest(token))).result()


def require_password(site: Site, account: Account, password: str) -> None:
    if _verify(site, account.name, password, account.id) is None:
        raise Forbidden("That is not your current password.")


def change_password(site: Site, account: Account, old: str, new: str, kind: tokens.Kind) -> str:
    require_password(site, account, old)
    return set_password(site, account, new, kind)


def set_password(site: Site, account: Account, password: str, kind: tokens.Kind) -> str:
    """Whoever knew the old password may hold a token, so all end. Returns a new one."""
    hashed = _hash(password)

    def job(tx: Transaction) -> str:
        mine = accounts.c.id == account.id
        tx.connection.execute(accounts.update().where(mine).values(password_hash=hashed))
        tokens.revoke_all(tx.connection, account.id, "session", "api", "reset")
        return tokens.issue(tx.connection, account.id, kind, site.clock(), "From a new password")

    return site.write(job).result()


def reset_password(site: Site, link_token: str, password: str, kind: tokens.Kind) -> str:
    account = site.holder(link_token, "reset")
    if account is None:
        raise NotFound("This link has been used or has run out. Ask for a new one.")
    return set_password(site, account, password, kind)


def add_api_token(site: Site, account: Account, label: str, once: Once | None = None) -> str:
    label = texts.one_line(label, "A label", limits.TITLE_LENGTH)
    require_registered(account)
    made: list[str] = []

    # The token is not the job's result, which would be stored for a resent request.
    def job(tx: Transaction) -> None:
        if len(tokens.api_tokens(tx.connection, account.id)) >= limits.API_TOKENS:
            raise NotNow(f"You have {limits.API_TOKENS} tokens. Revoke one first.")
        made.append(tokens.issue(tx.connection, account.id, "api", site.clock(), label))

    site.write(job, once).result()
    if not made:
        raise NotNow("That token has been made already, and cannot be shown again.")
    return made[0]


def revoke_api_token(site: Site, account: Account, token_id: str) -> None:
    token_id = texts.storable(token_id, "A token's id", 64)
    if not site.write(lambda tx: tokens.revoke(tx.connection, account.id, token_id)).result():
        raise NotFound("You have no such token.")


def require_registered(account: Account) -> None:
    if account.guest:
        raise Forbidden("Guests play against bots only. Register to do this.")


def find(connection: Connection, name: str) -> Row[Any] | None:
    key = texts.name_key(name[: 4 * limits.NAME_LENGTH])
    return connection.execute(select(accounts).where(accounts.c.name_key == key)).first()


def named(connection: Connection, name: str) -> Account:
    row = find(connection, name)
    if row is None:
        raise NotFound("Nobody here has that name.")
    return Account(row.id, row.name, row.password_hash is None)


def registration_is_open(connection: Connection) -> bool:
    is_open = connection.scalar(select(switches.c.value).where(switches.c.name == _REGISTRATION))
    return is_open is not False


def set_registration(tx: Transaction, is_open: bool) -> None:
    insert = tx.upsert(switches).values(name=_REGISTRATION, value=is_open)
    tx.connection.execute(
        insert.on_conflict_do_update(index_elements=["name"], set_={"value": is_open})
    )


def set_suspended(tx: Transaction, name: str, suspended: bool) -> Account:
    account = named(tx.connection, name)
    mine = accounts.c.id == account.id
    tx.connection.execute(accounts.update().where(mine).values(suspended=suspended))
    return account


def _require_open(connection: Connection) -> None:
    if not registration_is_open(connection):
        raise Forbidden("Registration is closed on this site.")


def _add(connection: Connection, values: dict[str, str], now: float) -> str:
    account_id = secrets.token_hex(8)
    connection.execute(
        accounts.insert().values(
            id=account_id,
            email_confirmed=False,
            email_notices=True,
            unsubscribe_code=secrets.token_urlsafe(18),
            suspended=False,
            created_at=now,
            **values,
        )
    )
    return account_id


def _hash(password: str) -> str:
    least, most = limits.PASSWORD_LENGTH
    if len(texts.storable(password, "A password", most)) < least:
        raise BadInput(f"A password needs at least {least} characters.")
    with _HASHING:
        return _HASHER.hash(password)


@cache
def _decoy() -> str:
    return _HASHER.hash(secrets.token_hex())


def _verify(site: Site, name: str, password: str, asker: str) -> Row[Any] | None:
    texts.storable(password, "A password", limits.PASSWORD_LENGTH[1])
    # By asker too, so that a stranger's guesses cannot lock a player out before a deadline.
    guesser = f"{asker} {texts.name_key(name[: limits.NAME_LENGTH])}"
    site.limiter.spend(limits.GUESSES, guesser)
    with site.database.read() as connection:
        row = find(connection, name)
    try:
        with _HASHING:
            _HASHER.verify((row and row.password_hash) or _decoy(), password)
    except VerifyMismatchError:
        return None
    site.limiter.forgive(limits.GUESSES, guesser)
    return row
