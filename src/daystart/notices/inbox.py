"""The inbox, and putting mail and webhook calls into the outbox.

A notice is written in the transaction of the thing that it tells of, and holds no secret: neither
its words nor the fact that it was sent may depend on a role.
"""

import secrets
from collections.abc import Collection
from itertools import count
from typing import Literal, NamedTuple

from sqlalchemy import Connection, func, select

from daystart.store.tables import accounts, notices, outbox
from daystart.store.writers import Transaction

Kind = Literal["role", "phase", "vote", "deadline", "mention", "prod", "strike", "seat", "host"]
INBOX = 100
_SUBJECT_LENGTH = 160
_ONE_MENTION_IN = 3600
_MADE = count()


class Notice(NamedTuple):
    kind: Kind
    title: str
    text: str
    link: str
    at: float
    seen: bool = False


def send(tx: Transaction, account_ids: Collection[str], notice: Notice, by_mail: bool) -> None:
    if not account_ids:
        return
    if by_mail:
        _mail_notice(tx, account_ids, notice)
    rows = [notice._asdict() | {"id": _new_id(notice.at), "account_id": one} for one in account_ids]
    tx.connection.execute(notices.insert(), rows)


def new_unsubscribe_code() -> str:
    return secrets.token_urlsafe(18)


def unsubscribe_link(code: str) -> str:
    return f"/unsubscribe/{code}"


def mail(
    tx: Transaction,
    now: float,
    address: str,
    subject: str,
    text: str,
    link: str,
    unsubscribe: str | None = None,
) -> None:
    _queue(tx, now, "mail", subject, text, link, address=address, unsubscribe=unsubscribe)


def recall_mail(tx: Transaction, account_id: str) -> None:
    """Drop the notices that are still waiting to be mailed to this account."""
    code = tx.connection.execute(
        select(accounts.c.unsubscribe_code).where(accounts.c.id == account_id)
    ).scalar_one()
    tx.connection.execute(outbox.delete().where(outbox.c.unsubscribe == unsubscribe_link(code)))


def webhook(tx: Transaction, now: float, title: str, text: str, link: str) -> None:
    _queue(tx, now, "webhook", title, text, link)


def inbox(connection: Connection, account_id: str) -> list[Notice]:
    query = (
        select(*(notices.c[name] for name in Notice._fields))
        .where(notices.c.account_id == account_id)
        .order_by(notices.c.id.desc())
        .limit(INBOX)
    )
    return [Notice(*row) for row in connection.execute(query)]


def unseen(connection: Connection, account_id: str) -> int:
    new = select(notices.c.id).where(notices.c.account_id == account_id, ~notices.c.seen)
    return connection.scalar(select(func.count()).select_from(new.limit(INBOX).subquery())) or 0


def mark_seen(tx: Transaction, account_id: str, until: float) -> None:
    new = (notices.c.account_id == account_id) & ~notices.c.seen & (notices.c.at <= until)
    tx.connection.execute(notices.update().where(new).values(seen=True))


def made_at(message_id: str) -> float:
    return int(message_id[:16], 16) / 1e9


def _mail_notice(tx: Transaction, account_ids: Collection[str], notice: Notice) -> None:
    wanting = select(accounts.c.email, accounts.c.unsubscribe_code).where(
        accounts.c.id.in_(account_ids),
        accounts.c.email_confirmed & accounts.c.email_notices & ~accounts.c.suspended,
    )
    if notice.kind == "mention":
        # A quarrel in the thread must not fill a mailbox.
        called_already = select(notices.c.id).where(
            (notices.c.account_id == accounts.c.id) & ~notices.c.seen,
            (notices.c.kind == "mention") & (notices.c.at > notice.at - _ONE_MENTION_IN),
            notices.c.link.startswith(notice.link.rstrip("0123456789"), autoescape=True),
        )
        wanting = wanting.where(~called_already.exists())
    subject = f"{notice.title}: {notice.text}"
    if len(subject) > _SUBJECT_LENGTH:
        subject = subject[: _SUBJECT_LENGTH - 3] + "..."
    for address, code in tx.connection.execute(wanting).all():
        mail(tx, notice.at, address, subject, notice.text, notice.link, unsubscribe_link(code))


def _queue(
    tx: Transaction, now: float, kind: str, subject: str, text: str, link: str, **more: str | None
) -> None:
    row = {"id": _new_id(now), "kind": kind, "subject": subject, "text": text, "link": link}
    tx.connection.execute(outbox.insert(), row | more | {"attempts": 0, "due_at": now})


def _new_id(now: float) -> str:
    """Sorts in the order of making."""
    return f"{int(now * 1e9):016x}{next(_MADE):012x}{secrets.token_hex(4)}"
