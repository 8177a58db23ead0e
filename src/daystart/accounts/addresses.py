"""An account's mail address: confirming it, unsubscribing, and asking for a reset link."""

from typing import NamedTuple

from daystart.accounts import people, tokens
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.notices import inbox, smtp
from daystart.service import limits, text_checks
from daystart.service.base import Service
from daystart.service.refusals import NotFound, NotNow
from daystart.store import Connection, accounts, token_hashes
from daystart.store.writers import Transaction


class Email(NamedTuple):
    address: str | None
    confirmed: bool
    notices: bool


def email_of(connection: Connection, account: Account) -> Email:
    stored = accounts.load(connection, account.id)
    return Email(stored.email, stored.email_confirmed, stored.email_notices)


def set_email(site: Service, account: Account, address: str, password: str) -> None:
    """A new address gets one mail, to confirm it, and nothing more until then. "" removes it."""
    people.require_registered(account)
    address = text_checks.storable(address, "An address", 254).strip()
    if address:
        _require_mail(site)
        if not smtp.is_address(address) or "." not in address.partition("@")[2]:
            raise BadInput("That does not look like a mail address.")
    # The address can reset the password, so a borrowed browser must not be able to change it.
    checked = people.require_password(site, account, password)
    if checked.email_confirmed and checked.email == address:
        return
    if address:
        site.limiter.spend(limits.MAILS, f"by {account.id}")
        site.limiter.spend(limits.MAILS, f"to {address.lower()}")

    def job(tx: Transaction) -> None:
        people.hold_password(tx, checked)
        # The old mailbox gets no more notices, and its links stop working.
        inbox.recall_mail(tx, account.id)
        accounts.update(
            tx,
            account.id,
            email=address or None,
            email_confirmed=False,
            email_notices=True,
            unsubscribe_code=inbox.new_unsubscribe_code(),
        )
        token_hashes.revoke_all(tx.connection, account.id, "confirm", "reset")
        if address:
            token = tokens.issue(tx.connection, account.id, "confirm", site.clock())
            text = f"Open this link to get mail for {account.name}. If that is not you, do nothing."
            link = f"/account/confirm/{token}"
            inbox.mail(tx, site.clock(), address, "Confirm your address", text, link)

    site.write(job).result()


def confirm(site: Service, token: str) -> None:
    def job(tx: Transaction) -> None:
        account = tokens.use_up(tx.connection, token, "confirm", site.clock())
        if account is None:
            raise NotFound("This link has been used or has run out.")
        accounts.update(tx, account.id, email_confirmed=True)

    site.write(job).result()


def set_notices(site: Service, account: Account, wanted: bool) -> None:
    site.write(lambda tx: _want_notices(tx, account.id, wanted)).result()


def unsubscribe(site: Service, code: str) -> None:
    code = text_checks.storable(code, "The link", 100)

    def job(tx: Transaction) -> None:
        account = accounts.by_unsubscribe_code(tx.connection, code)
        if account is None:
            raise NotFound("This link is not one of ours.")
        _want_notices(tx, account.id, False)

    site.write(job).result()


def ask_for_reset(site: Service, name: str, address: str) -> None:
    """The answer is the same whether or not the account has a mail address."""
    _require_mail(site)
    site.limiter.spend(limits.LOG_INS, address)
    site.limiter.spend(limits.MAILS, f"for {people.key_of(name)}")

    def job(tx: Transaction) -> None:
        found = people.find(tx.connection, name)
        row = accounts.lock(tx.connection, found.id) if found else None
        if row and row.email and row.email_confirmed and not row.suspended:
            text = f"Open this link within two hours to choose a new password for {row.name}."
            text += " If you did not ask for one, do nothing."
            link = reset_link(tx, row.id, site.clock())
            inbox.mail(tx, site.clock(), row.email, "Reset your password", text, link)

    site.write(job).result()


def reset_link(tx: Transaction, account_id: str, now: float) -> str:
    return f"/reset/{tokens.issue(tx.connection, account_id, 'reset', now)}"


def reset_link_for(tx: Transaction, name: str, now: float) -> str:
    """For the operator to pass on."""
    account = people.named(tx.connection, name)
    if account.guest:
        raise NotNow(f"{account.name} is a guest, and has no password.")
    if accounts.lock(tx.connection, account.id).suspended:
        raise NotNow(f"{account.name} is suspended, so a link would not work. Unsuspend first.")
    return reset_link(tx, account.id, now)


def _require_mail(site: Service) -> None:
    if not site.settings.smtp_url:
        raise NotNow("This site sends no mail. Its operator can reset a password for you.")


def _want_notices(tx: Transaction, account_id: str, wanted: bool) -> None:
    accounts.update(tx, account_id, email_notices=wanted)
    if not wanted:
        inbox.recall_mail(tx, account_id)
