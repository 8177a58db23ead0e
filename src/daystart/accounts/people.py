"""Registering, logging in, and passwords. These block while a password is hashed."""

import secrets
import threading
import unicodedata
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from daystart.accounts import tokens
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.notices import inbox
from daystart.service import limits, text_checks
from daystart.service.base import Once, Service
from daystart.service.refusals import Forbidden, NotFound, NotNow, NotSignedIn
from daystart.store import Connection, accounts, token_hashes
from daystart.store.rows import StoredAccount
from daystart.store.writers import Transaction

# OWASP's figures for Argon2id.
_HASHER = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
# A crowd of log-ins must not take all the memory and every core.
_HASHING = threading.Semaphore(2)
_NO_MATCH = "That name and password do not match."


def register(
    site: Service,
    name: str,
    password: str,
    kind: tokens.Kind,
    address: str,
    guest: Account | None = None,
) -> str:
    """Make an account and return its first token. A guest who registers keeps their games."""
    name = text_checks.player_name(name)
    site.limiter.spend(limits.SIGN_UPS, address)
    hashed, taken = hash_password(password), name_taken(name)

    def job(tx: Transaction) -> str:
        require_open(tx.connection)
        account_id: str | None
        if guest and accounts.lock(tx.connection, guest.id).password_hash is None:
            account_id = guest.id
            key = text_checks.name_key(name)
            accounts.update(tx, guest.id, name=name, name_key=key, password_hash=hashed)
            token_hashes.revoke_all(tx.connection, guest.id, "session", "api", "device")
        elif not (account_id := add_account(tx, name, hashed, site.clock())):
            raise taken
        return tokens.issue(tx.connection, account_id, kind, site.clock())

    try:
        return site.write(job).result()
    except accounts.NameTaken:
        raise taken from None


def name_taken(name: str) -> NotNow:
    return NotNow(f'The name "{name}", or one that looks like it, is taken.')


def add_guest(site: Service, kind: tokens.Kind, address: str) -> tuple[Account, str]:
    """An account without a password, for a game against bots."""
    site.limiter.spend(limits.SIGN_UPS, address)

    def job(tx: Transaction) -> tuple[Account, str]:
        require_open(tx.connection)
        return new_guest(tx, kind, site.clock())

    return site.write(job).result()


def new_guest(tx: Transaction, kind: tokens.Kind, now: float) -> tuple[Account, str]:
    account_id, digits = None, 3
    while account_id is None:
        name, digits = f"Guest {secrets.randbelow(9 * 10**digits) + 10**digits}", digits + 1
        account_id = add_account(tx, name, None, now)
    token = tokens.issue(tx.connection, account_id, kind, now)
    return Account(account_id, name, True), token


def new_device_token(site: Service, guest: Account) -> str:
    """A guest has no password, so this is how they get in on a second device."""
    if not guest.guest:
        raise NotNow("You have an account here, so log in to it on the other device.")
    site.limiter.spend(limits.MOVES, guest.id)
    return site.write(
        lambda tx: tokens.issue(tx.connection, guest.id, "device", site.clock())
    ).result()


def add_device(site: Service, link_token: str) -> str:
    """Use up a device token, and return a new session of its guest."""

    def job(tx: Transaction) -> str:
        guest = tokens.use_up(tx.connection, link_token, "device", site.clock())
        return tokens.issue(tx.connection, guest.id, "session", site.clock())

    return site.write(job).result()


def log_in(site: Service, name: str, password: str, kind: tokens.Kind, address: str) -> str:
    site.limiter.spend(limits.LOG_INS, address)
    row = _verify(site, name, password, address)
    if row is None:
        raise NotSignedIn(_NO_MATCH)
    if row.suspended:
        raise Forbidden("This account is suspended.")

    def job(tx: Transaction) -> str:
        hold_password(tx, row)
        return tokens.issue(tx.connection, row.id, kind, site.clock())

    return site.write(job).result()


def log_out(site: Service, account: Account, token: str) -> None:
    site.write(
        lambda tx: token_hashes.revoke(tx.connection, account.id, tokens.digest(token))
    ).result()


def require_password(site: Service, account: Account, password: str) -> StoredAccount:
    """Returns the account's row, for `hold_password`."""
    require_registered(account)
    row = _verify(site, account.name, password, account.id)
    if row is None:
        raise Forbidden("That is not your current password.")
    return row


def hold_password(tx: Transaction, checked: StoredAccount) -> None:
    """A password is checked before the transaction, and may have been changed meanwhile."""
    if accounts.lock(tx.connection, checked.id).password_hash != checked.password_hash:
        raise NotSignedIn(_NO_MATCH)


def change_password(site: Service, account: Account, old: str, new: str, kind: tokens.Kind) -> str:
    checked, hashed = require_password(site, account, old), hash_password(new)

    def job(tx: Transaction) -> str:
        hold_password(tx, checked)
        return _store_password(tx, account.id, hashed, kind, site.clock())

    return site.write(job).result()


def reset_password(site: Service, link_token: str, password: str, kind: tokens.Kind) -> str:
    # Looked at first, so that a made-up link costs no hashing.
    if tokens.account_of(site, link_token, "reset") is None:
        raise NotFound(tokens.SPENT)
    hashed = hash_password(password)

    def job(tx: Transaction) -> str:
        account = tokens.use_up(tx.connection, link_token, "reset", site.clock())
        return _store_password(tx, account.id, hashed, kind, site.clock())

    return site.write(job).result()


def add_api_token(site: Service, account: Account, label: str, once: Once | None = None) -> str:
    label = text_checks.one_line(label, "A label", limits.TITLE_LENGTH)
    require_registered(account)
    made: list[str] = []

    # The token is not the job's result, which would be stored for a resent request.
    def job(tx: Transaction) -> None:
        accounts.lock(tx.connection, account.id)
        if len(token_hashes.api_tokens(tx.connection, account.id)) >= limits.API_TOKENS:
            raise BadInput(f"You have {limits.API_TOKENS} tokens. Revoke one first.")
        made.append(tokens.issue(tx.connection, account.id, "api", site.clock(), label))

    site.write(job, once).result()
    if not made:
        raise NotNow("That token has been made already, and cannot be shown again.")
    return made[0]


def revoke_api_token(site: Service, account: Account, token_id: str) -> None:
    token_id = text_checks.storable(token_id, "A token's id", 64)
    if not site.write(lambda tx: token_hashes.revoke(tx.connection, account.id, token_id)).result():
        raise NotFound("You have no such token.")


def require_registered(account: Account) -> None:
    if account.guest:
        raise Forbidden("Guests play against bots only. Register to do this.")


def key_of(name: str) -> str:
    """One key to find an account and to limit tries at it, so that no spelling gets fresh tries."""
    return text_checks.name_key(name[: 4 * limits.NAME_LENGTH])


def find(connection: Connection, name: str) -> StoredAccount | None:
    return accounts.by_name_key(connection, key_of(name))


def named(connection: Connection, name: str) -> Account:
    row = find(connection, name)
    if row is None:
        raise NotFound("Nobody here has that name.")
    return Account(row.id, row.name, row.password_hash is None)


def set_suspended(tx: Transaction, name: str, suspended: bool) -> Account:
    account = named(tx.connection, name)
    accounts.update(tx, account.id, suspended=suspended)
    if suspended:
        inbox.recall_mail(tx, account.id)
    return account


def require_open(connection: Connection) -> None:
    if not accounts.registration_is_open(connection):
        raise Forbidden("Registration is closed on this site. Log in, or ask its operator.")


def add_account(tx: Transaction, name: str, hashed: str | None, now: float) -> str | None:
    """Returns the new account's id, unless its name is taken."""
    key, code = text_checks.name_key(name), inbox.new_unsubscribe_code()
    account = StoredAccount(secrets.token_hex(8), name, key, hashed, code, now)
    return account.id if accounts.add(tx, account) else None


def _store_password(
    tx: Transaction, account_id: str, hashed: str, kind: tokens.Kind, now: float
) -> str:
    """Whoever knew the old password may hold a token or a link, so all end. Returns a new token."""
    accounts.update(tx, account_id, password_hash=hashed)
    token_hashes.revoke_all(tx.connection, account_id, *tokens.LIFETIME)
    return tokens.issue(tx.connection, account_id, kind, now)


def _verify(site: Service, name: str, password: str, asker: str) -> StoredAccount | None:
    # By asker too, so that a stranger's guesses cannot lock a player out before a deadline.
    guesser = f"{asker} {key_of(name)}"
    site.limiter.spend(limits.GUESSES, guesser)
    row = site.database.read_one(find, name)
    if not _matches(password, row.password_hash if row else None):
        return None
    site.limiter.forgive(limits.GUESSES, guesser)
    return row


def hash_password(password: str) -> str:
    least, password = limits.PASSWORD_LENGTH[0], _plain(password)
    if len(password) < least:
        raise BadInput(f"A password needs at least {least} characters.")
    with _HASHING:
        return _HASHER.hash(password)


def _matches(password: str, hashed: str | None) -> bool:
    """Takes as long without a hash as with one."""
    try:
        with _HASHING:
            return _HASHER.verify(hashed or _decoy(), _plain(password))
    except VerifyMismatchError:
        return False


def _plain(password: str) -> str:
    """Keyboards differ in how they spell an accented letter."""
    typed = text_checks.storable(password, "A password", limits.PASSWORD_LENGTH[1])
    return unicodedata.normalize("NFKC", typed)


@cache
def _decoy() -> str:
    return _HASHER.hash(secrets.token_hex())
