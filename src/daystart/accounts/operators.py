"""Those who run the site: how one becomes an operator, and who may host at a venue."""

import secrets
from collections.abc import Iterable

from daystart import user_text
from daystart.accounts import people, tokens
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.service import limits, text_checks
from daystart.service.base import Service
from daystart.service.refusals import Forbidden, NotFound
from daystart.store import Connection, operators
from daystart.store.writers import Transaction

LINK_SECONDS = 86_400
_SPENT = "This link has been used or has run out. For a new one: daystart admin operator-link"


def new_link(tx: Transaction, now: float) -> str:
    """Return the path of a page that makes one operator, within a day."""
    token = secrets.token_urlsafe(32)
    operators.add_link(tx, tokens.digest(token), now, now + LINK_SECONDS)
    return f"/operator/welcome/{token}"


def first_link(site: Service) -> str | None:
    """Return a new link's path, if the site has no operator yet."""
    if site.database.read_one(operators.names):
        return None
    return site.write(lambda tx: new_link(tx, site.clock())).result()


def require_link(site: Service, token: str) -> None:
    if not site.database.read_one(operators.has_link, tokens.digest(token), site.clock()):
        raise NotFound(_SPENT)


def appoint(site: Service, token: str, account: Account) -> None:
    """Use a link to make an existing account an operator."""
    people.require_registered(account)

    def job(tx: Transaction) -> None:
        _use_link(site, tx, token)
        operators.add(tx, account.id)

    site.write(job).result()


def register(site: Service, token: str, name: str, password: str) -> str:
    """Use a link to make a new operator's account, even if registration is closed.

    Returns its session.
    """
    require_link(site, token)  # first, so that a made-up link costs no hashing
    name, hashed = text_checks.player_name(name), people.hash_password(password)

    def job(tx: Transaction) -> str:
        _use_link(site, tx, token)
        if not (account_id := people.add_account(tx, name, hashed, site.clock())):
            raise people.name_taken(name)
        operators.add(tx, account_id)
        return tokens.issue(tx.connection, account_id, "session", site.clock())

    return site.write(job).result()


def dismiss(tx: Transaction, name: str) -> Account:
    account = people.named(tx.connection, name)
    operators.remove(tx, account.id)
    return account


def is_operator(site: Service, account: Account | None) -> bool:
    return account is not None and site.database.read_one(operators.is_operator, account.id)


def allow_host(tx: Transaction, name: str, venue: str) -> Account:
    account = people.named(tx.connection, name)
    if account.guest:
        raise BadInput("A guest cannot host. They must register first.")
    operators.allow_host(tx, _key(venue), account.id)
    return account


def disallow_host(tx: Transaction, name: str, venue: str) -> Account:
    """Their open games go on."""
    account = people.named(tx.connection, name)
    if not operators.disallow_host(tx, _key(venue), account.id):
        raise NotFound(f"{account.name} was not allowed to host at {venue}.")
    return account


def disallow_hosts(tx: Transaction, venue: str) -> None:
    operators.disallow_hosts(tx, _key(venue))


def hosts_at(connection: Connection, venue: str) -> list[str]:
    return operators.hosts_at(connection, _key(venue))


def venues_for(site: Service, account: Account, venues: Iterable[str]) -> list[str]:
    """Those of `venues` where the account may host. An operator may at all of them."""
    with site.database.read() as connection:
        if operators.is_operator(connection, account.id):
            return list(venues)
        allowed = operators.venues_of(connection, account.id)
    return [venue for venue in venues if _key(venue) in allowed]


def require_host_at(site: Service, account: Account, venue: str) -> None:
    """Check this before anything makes the venue's account read or write a new thread."""
    if not venues_for(site, account, [venue]):
        raise Forbidden(f"To host at {venue}, ask this site's operator to allow {account.name}.")


def _key(venue: str) -> str:
    return user_text.fold(text_checks.one_line(venue, "A venue's name", limits.TITLE_LENGTH))


def _use_link(site: Service, tx: Transaction, token: str) -> None:
    if not operators.use_link(tx, tokens.digest(token), site.clock()):
        raise NotFound(_SPENT)
