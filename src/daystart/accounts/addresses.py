"""An account's mail address: confirming it, unsubscribing, and asking for a reset link."""

from daystart.accounts import people, tokens
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.notices import inbox, smtp
from daystart.service import limits, text_checks
from daystart.service.base import Service
from daystart.service.refusals import NotFound, NotNow
from daystart.store import Connection, accounts, token_hashes
from daystart.store.rows import StoredAccount
from daystart.store.writers import Transaction

_ACCOUNTS_OF_A_MAILBOX = 5


def email_of(connection: Connection, account: Account) -> dict[str, object]:
    """All that its owner is shown of an account's row."""
    stored = accounts.load(connection, account.id)
    return {name: getattr(stored, name) for name in ("email", "email_confirmed", "email_notices")}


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
    if address and checked.email == address:
        resend_confirmation(site, account)
        return
    if address:
        _spend_a_mail(site, account, address)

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
            _mail_confirmation(tx, account, address, site.clock())

    site.write(job).result()


def resend_confirmation(site: Service, account: Account) -> None:
    """Earlier links stay good, since the first mail may only be late."""
    _require_mail(site)
    address = _unconfirmed(site.database.read_one(accounts.load, account.id))
    _spend_a_mail(site, account, address)

    def job(tx: Transaction) -> None:
        now_at = _unconfirmed(accounts.lock(tx.connection, account.id))
        _mail_confirmation(tx, account, now_at, site.clock())

    site.write(job).result()


def _unconfirmed(stored: StoredAccount) -> str:
    if not stored.email or stored.email_confirmed:
        raise NotNow("You have no address that waits to be confirmed.")
    return stored.email


def _spend_a_mail(site: Service, account: Account, address: str) -> None:
    site.limiter.spend(limits.MAILS, f"by {account.id}")
    site.limiter.spend(limits.MAILS, f"to {address.lower()}")


def _mail_confirmation(tx: Transaction, account: Account, address: str, now: float) -> None:
    link = f"/account/confirm/{tokens.issue(tx.connection, account.id, 'confirm', now)}"
    text = f"Open this link to get mail for {account.name}. If that is not you, do nothing."
    inbox.mail(tx, now, address, "Confirm your address", text, link)


def confirm(site: Service, token: str) -> None:
    def job(tx: Transaction) -> None:
        account = tokens.use_up(tx.connection, token, "confirm", site.clock())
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
    """`name` may be a mail address. The answer is the same whether or not anyone has it."""
    _require_mail(site)
    name = text_checks.storable(name, "A name or an address", 254).strip()
    site.limiter.spend(limits.LOG_INS, address)
    site.limiter.spend(limits.MAILS, f"for {people.key_of(name)}")
    with site.database.read() as connection:
        found = [*filter(None, [people.find(connection, name)])]
        if "@" in name:
            found += accounts.by_confirmed_email(connection, name, _ACCOUNTS_OF_A_MAILBOX)

    def job(tx: Transaction) -> None:
        for account_id in sorted({account.id for account in found}):
            row = accounts.lock(tx.connection, account_id)
            if row.email and row.email_confirmed and not row.suspended:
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
