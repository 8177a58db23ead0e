"""Accounts, and the switch that closes registration."""

from sqlalchemy import ColumnElement, Connection, func, select
from sqlalchemy.exc import IntegrityError

from daystart.store.rows import StoredAccount
from daystart.store.tables import accounts, switches
from daystart.store.writers import Transaction

_REGISTRATION = "registration"


class NameTaken(Exception):
    pass


_ACCOUNT = select(*accounts.c[StoredAccount._fields])


def load(connection: Connection, account_id: str) -> StoredAccount:
    return StoredAccount(*connection.execute(_ACCOUNT.where(accounts.c.id == account_id)).one())


def lock(connection: Connection, account_id: str) -> StoredAccount:
    """Changes to one account's password, address and tokens take turns."""
    query = _ACCOUNT.where(accounts.c.id == account_id).with_for_update(key_share=True)
    return StoredAccount(*connection.execute(query).one())


def by_name_key(connection: Connection, key: str) -> StoredAccount | None:
    return _find(connection, accounts.c.name_key == key)


def by_confirmed_email(connection: Connection, address: str, most: int) -> list[StoredAccount]:
    same = func.lower(accounts.c.email) == address.lower()
    query = select(accounts.c.id).where(same, accounts.c.email_confirmed).limit(most)
    return [load(connection, account_id) for account_id in connection.scalars(query).all()]


def by_unsubscribe_code(connection: Connection, code: str) -> StoredAccount | None:
    return _find(connection, accounts.c.unsubscribe_code == code)


def add(tx: Transaction, account: StoredAccount) -> bool:
    """False if its name is taken."""
    return tx.put(accounts, account._asdict())


def update(tx: Transaction, account_id: str, **values: object) -> None:
    """Raises `NameTaken` if a new `name_key` is another account's."""
    try:
        tx.connection.execute(accounts.update().where(accounts.c.id == account_id).values(values))
    except IntegrityError:
        if "name_key" in values:
            raise NameTaken from None
        raise


def registration_is_open(connection: Connection) -> bool:
    is_open = connection.scalar(select(switches.c.value).where(switches.c.name == _REGISTRATION))
    return is_open is not False


def set_registration(tx: Transaction, is_open: bool) -> None:
    tx.put(switches, {"name": _REGISTRATION, "value": is_open}, value=is_open)


def _find(connection: Connection, which: ColumnElement[bool]) -> StoredAccount | None:
    row = connection.execute(_ACCOUNT.where(which)).first()
    return StoredAccount(*row) if row else None
