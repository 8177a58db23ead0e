"""Each account's inbox."""

from collections.abc import Collection, Mapping

from sqlalchemy import Connection, func, select

from daystart.store.rows import Notice
from daystart.store.tables import accounts, notices
from daystart.store.writers import Transaction

INBOX = 100


def add(tx: Transaction, notice: Notice, account_by_id: Mapping[str, str]) -> None:
    rows = [notice._asdict() | {"id": key, "account_id": one} for key, one in account_by_id.items()]
    tx.connection.execute(notices.insert(), rows)


def to_be_mailed(
    connection: Connection, account_ids: Collection[str], notice: Notice, unless_since: float | None
) -> list[tuple[str, str]]:
    """The address and unsubscribe code of each who wants mail.

    `unless_since` leaves out those with an unseen notice since then, of this kind and thread.
    """
    wanting = select(accounts.c.email, accounts.c.unsubscribe_code).where(
        accounts.c.id.in_(account_ids),
        accounts.c.email_confirmed & accounts.c.email_notices & ~accounts.c.suspended,
    )
    if unless_since is not None:
        told_already = select(notices.c.id).where(
            (notices.c.account_id == accounts.c.id) & ~notices.c.seen,
            (notices.c.kind == notice.kind) & (notices.c.at > unless_since),
            notices.c.link.startswith(notice.link.rstrip("0123456789"), autoescape=True),
        )
        wanting = wanting.where(~told_already.exists())
    return [(address, code) for address, code in connection.execute(wanting)]


def latest(connection: Connection, account_id: str) -> list[Notice]:
    query = (
        select(*notices.c[Notice._fields])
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


def drop_before(tx: Transaction, time: float) -> None:
    tx.connection.execute(notices.delete().where(notices.c.at < time))
