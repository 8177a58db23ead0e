"""What was answered to a request that must act once, however often it is sent."""

from sqlalchemy import ColumnElement, select

from daystart.store.rows import Receipt
from daystart.store.tables import receipts
from daystart.store.writers import Transaction


def claim(tx: Transaction, account_id: str, key: str, fingerprint: str, now: float) -> bool:
    """Whether the key was free. On PostgreSQL this waits for a twin that is still under way."""
    row = {"account_id": account_id, "key": key, "fingerprint": fingerprint, "at": now}
    return tx.put(receipts, row)


def keep_reply(tx: Transaction, account_id: str, key: str, reply: object) -> None:
    tx.connection.execute(receipts.update().where(_this(account_id, key)).values(reply=reply))


def find(tx: Transaction, account_id: str, key: str) -> Receipt | None:
    query = select(receipts.c.fingerprint, receipts.c.reply).where(_this(account_id, key))
    row = tx.connection.execute(query).first()
    return Receipt(*row) if row else None


def drop_before(tx: Transaction, time: float) -> None:
    tx.connection.execute(receipts.delete().where(receipts.c.at < time))


def _this(account_id: str, key: str) -> ColumnElement[bool]:
    return (receipts.c.account_id == account_id) & (receipts.c.key == key)
