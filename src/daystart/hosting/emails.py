"""An account's mail address: confirming it, unsubscribing, and asking for a reset link."""

import re
from typing import NamedTuple

from sqlalchemy import Connection, select

from daystart.errors import BadInput
from daystart.hosting import accounts, limits, notices, texts, tokens
from daystart.hosting.refusals import NotFound, NotNow
from daystart.hosting.site import Site
from daystart.hosting.tokens import Account
from daystart.store import tables
from daystart.store.writers import Transaction

_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]{1,64}@[a-z0-9-]+(\.[a-z0-9-]+)+", re.A | re.I)
_ACCOUNTS = tables.accounts


class Email(NamedTuple):
    address: str | None
    confirmed: bool
    notices: bool


def email_of(connection: Connection, account: Account) -> Email:
    columns = _ACCOUNTS.c.email, _ACCOUNTS.c.email_confirmed, _ACCOUNTS.c.email_notices
    return Email(*connection.execute(select(*columns).where(_ACCOUNTS.c.id == account.id)).one())


def set_email(site: Site, account: Account, address: str, password: str) -> None:
    """A new address gets one mail, to confirm it, and nothing more until then. "" removes it."""
    accounts.require_registered(account)
    address = texts.storable(address, "An address", 254).strip()
    if address:
        _require_mail(site)
        if not _ADDRESS.fullmatch(address):
            raise BadInput("That does not look like a mail address.")
    # The address can reset the password, so a borrowed browser must not be able to change it.
    accounts.require_password(site, account, password)
    site.limiter.spend(limits.MAILS, account.id)

    def job(tx: Transaction) -> None:
        _update(tx, account.id, email=address or None, email_confirmed=False, email_notices=True)
        tokens.revoke_all(tx.connection, account.id, "confirm", "reset")
        if address:
            token = tokens.issue(tx.connection, account.id, "confirm", site.clock())
            text = f"Open this link to get mail for {account.name}. If that is not you, do nothing."
            link = f"/account/confirm/{token}"
            notices.mail(tx, site.clock(), address, "Confirm your address", text, link)

    site.write(job).result()


def confirm(site: Site, token: str) -> None:
    def job(tx: Transaction) -> None:
        account = tokens.holder(tx.connection, token, "confirm", site.clock())
        if account is None:
            raise NotFound("This link has been used or has run out.")
        _update(tx, account.id, email_confirmed=True)
        tokens.revoke_all(tx.connection, account.id, "confirm")

    site.write(job).result()


def set_notices(site: Site, account: Account, wanted: bool) -> None:
    site.write(lambda tx: _update(tx, account.id, email_notices=wanted)).result()


def unsubscribe(site: Site, code: str) -> None:
    theirs = _ACCOUNTS.c.unsubscribe_code == texts.storable(code, "The link", 100)

    def job(tx: Transaction) -> None:
        account_id = tx.connection.scalar(select(_ACCOUNTS.c.id).where(theirs))
        if account_id is None:
            raise NotFound("This link is not one of ours.")
        _update(tx, account_id, email_notices=False)
        waiting = tables.outbox.c.unsubscribe == notices.unsubscribe_link(code)
        tx.connection.execute(tables.outbox.delete().where(waiting))

    site.write(job).result()


def ask_for_reset(site: Site, name: str, address: str) -> None:
    """The answer is the same whether or not the account has a mail address."""
    _require_mail(site)
    site.limiter.spend(limits.LOG_INS, address)
    site.limiter.spend(limits.MAILS, texts.name_key(name[: limits.NAME_LENGTH]))

    def job(tx: Transaction) -> None:
        row = accounts.find(tx.connection, name)
        if row and row.email_confirmed and not row.suspended:
            text = f"Open this link within two hours to choose a new password for {row.name}."
            link = reset_link(tx, row.id, site.clock())
            notices.mail(tx, site.clock(), row.email, "Reset your password", text, link)

    site.write(job).result()


def reset_link(tx: Transaction, account_id: str, now: float) -> str:
    return f"/reset/{tokens.issue(tx.connection, account_id, 'reset', now)}"


def _require_mail(site: Site) -> None:
    if not site.settings.smtp_url:
        raise NotNow("This site sends no mail. Its operator can reset a password for you.")


def _update(tx: Transaction, account_id: str, **values: object) -> None:
    tx.connection.execute(_ACCOUNTS.update().where(_ACCOUNTS.c.id == account_id).values(**values))
