"""What a reader keeps for themself in a game: bookmarks and notes."""

import hashlib
from typing import NamedTuple

from sqlalchemy import Connection, case, select

from daystart.store.tables import bookmarks, notes
from daystart.store.writers import Transaction


class PrivateNotes(NamedTuple):
    text: str

    @property
    def version(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:16]


def bookmarks_of(connection: Connection, game_id: str, account_id: str) -> dict[str, int]:
    """The last post read, by channel key."""
    query = select(bookmarks.c.channel, bookmarks.c.number).where(
        bookmarks.c.game_id == game_id, bookmarks.c.account_id == account_id
    )
    return dict(connection.execute(query).all())


def move_bookmark(tx: Transaction, game_id: str, account_id: str, key: str, number: int) -> None:
    """Never backwards."""
    further = case((bookmarks.c.number < number, number), else_=bookmarks.c.number)
    row = {"game_id": game_id, "account_id": account_id, "channel": key, "number": number}
    tx.put(bookmarks, row, number=further)


def notes_of(connection: Connection, game_id: str, account_id: str) -> PrivateNotes:
    mine = (notes.c.game_id == game_id) & (notes.c.account_id == account_id)
    return PrivateNotes(connection.scalar(select(notes.c.text).where(mine)) or "")


def save_notes(tx: Transaction, game_id: str, account_id: str, text: str) -> None:
    tx.put(notes, {"game_id": game_id, "account_id": account_id, "text": text}, text=text)


def lock_notes(tx: Transaction, game_id: str, account_id: str) -> PrivateNotes:
    """The notes, which nobody else can change until this transaction ends."""
    tx.put(notes, {"game_id": game_id, "account_id": account_id, "text": ""}, text=notes.c.text)
    return notes_of(tx.connection, game_id, account_id)


def hand_over(game_id: str, leaver_id: str, account_id: str, tx: Transaction) -> None:
    """The leaver's notes and bookmarks, in place of any that the account has."""
    for table in (notes, bookmarks) if leaver_id != account_id else ():
        here = table.c.game_id == game_id
        tx.connection.execute(table.delete().where(here, table.c.account_id == account_id))
        theirs = table.update().where(here, table.c.account_id == leaver_id)
        tx.connection.execute(theirs.values(account_id=account_id))
