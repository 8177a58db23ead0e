"""The inbox, and putting mail, pushes and webhook calls into the outbox.

A notice is written in the transaction of the thing that it tells of, and one that leaves the site
holds no secret: neither its words nor the fact that it was sent may depend on a role.
"""

import secrets
from collections.abc import Collection
from itertools import count

from daystart.store import accounts, notices, outbox_rows, subscriptions
from daystart.store.rows import Notice, Outgoing
from daystart.store.writers import Transaction

_SUBJECT_LENGTH = 160
_ONE_MENTION_IN = 3600
_MADE = count()


def send(tx: Transaction, account_ids: Collection[str], notice: Notice, by_mail: bool) -> None:
    if not account_ids:
        return
    if by_mail:
        _mail_notice(tx, account_ids, notice)
    pushes = [
        Outgoing(_new_id(notice.at), session, notice.title, notice.text, notice.link, None)
        for session in subscriptions.sessions_of(tx.connection, account_ids, notice.at)
    ]
    outbox_rows.add(tx, "push", pushes, notice.at)
    put(tx, account_ids, notice)


def put(tx: Transaction, account_ids: Collection[str], notice: Notice) -> None:
    """Into the inbox alone, with no mail or push. Only such a notice may hold a secret."""
    notices.add(tx, notice, {_new_id(notice.at): one for one in account_ids})


def new_unsubscribe_code() -> str:
    return secrets.token_urlsafe(18)


def unsubscribe_link(code: str) -> str:
    return f"/unsubscribe/{code}"


def mail(tx: Transaction, now: float, address: str, subject: str, text: str, link: str) -> None:
    letter = Outgoing(_new_id(now), address, subject, text, link, None)
    outbox_rows.add(tx, "mail", [letter], now)


def recall_mail(tx: Transaction, account_id: str) -> None:
    """Drop the notices that are still waiting to be mailed to this account."""
    code = accounts.load(tx.connection, account_id).unsubscribe_code
    outbox_rows.drop_unsubscribed(tx, unsubscribe_link(code))


def webhook(tx: Transaction, now: float, title: str, text: str, link: str) -> None:
    outbox_rows.add(tx, "webhook", [Outgoing(_new_id(now), None, title, text, link, None)], now)


def made_at(message_id: str) -> float:
    return int(message_id[:16], 16) / 1e9


def _mail_notice(tx: Transaction, account_ids: Collection[str], notice: Notice) -> None:
    # A quarrel in the thread must not fill a mailbox.
    unless_since = notice.at - _ONE_MENTION_IN if notice.kind == "mention" else None
    wanting = notices.to_be_mailed(tx.connection, account_ids, notice, unless_since)
    subject = f"{notice.title}: {notice.text}"
    if len(subject) > _SUBJECT_LENGTH:
        subject = subject[: _SUBJECT_LENGTH - 3] + "..."
    letters = [
        Outgoing(
            _new_id(notice.at), address, subject, notice.text, notice.link, unsubscribe_link(code)
        )
        for address, code in wanting
    ]
    outbox_rows.add(tx, "mail", letters, notice.at)


def _new_id(now: float) -> str:
    """Sorts in the order of making."""
    return f"{int(now * 1e9):016x}{next(_MADE):012x}{secrets.token_hex(4)}"
