"""One running site: its database, its clock, and the way in for every read and write."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple, TypeVar, cast

from sqlalchemy import Connection, select

from daystart.errors import BadInput
from daystart.hosting import flow, tokens
from daystart.hosting.edits import Edit
from daystart.hosting.limits import Limiter
from daystart.hosting.rooms import Room, Rooms, no_such_game
from daystart.hosting.settings import Settings
from daystart.hosting.tokens import Account
from daystart.store.database import Database
from daystart.store.tables import receipts
from daystart.store.writers import Transaction

T = TypeVar("T")


class Once(NamedTuple):
    """Marks a request that acts once, however often it is sent."""

    account_id: str
    key: str
    fingerprint: str  # of the request


class Site:
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self.settings = settings
        self.clock = clock
        self.database = Database(settings.database)
        self.limiter = Limiter(clock, settings.rate_limit)
        self.rooms = Rooms()
        self.on_change: list[Callable[[Room], None]] = []  # called after the commit
        # What comes back after an outage may be an older copy of the database.
        self.database.on_outage.append(self.rooms.forget)

    def close(self) -> None:
        self.database.close()

    def holder(self, token: str, kind: tokens.Kind) -> Account | None:
        now = self.clock()
        return self.database.glance(lambda connection: tokens.holder(connection, token, kind, now))

    def room(self, connection: Connection, game_id: str, viewer: Account | None) -> Room:
        room = self.rooms.load(connection, game_id)
        if room is None or not room.admits(viewer):
            raise no_such_game()
        return room

    def read_room(self, game_id: str, viewer: Account | None) -> Room:
        with self.database.read() as connection:
            return self.room(connection, game_id, viewer)

    def write(self, job: Callable[[Transaction], T], once: Once | None = None) -> Future[T]:
        """With `once`, the result must be plain JSON: it is kept for a resent request."""
        if once is None:
            return self.database.write(job)
        return self.database.write(lambda tx: self._just_once(tx, job, once))

    def change(
        self,
        game_id: str,
        account: Account,
        act: Callable[[Edit], T],
        once: Once | None = None,
        invitation: str | None = None,
    ) -> Future[T]:
        """Let a person act on a game."""

        def job(tx: Transaction) -> T:
            room = self.rooms.load(tx.connection, game_id, "wait")
            if room is None or not (room.admits(account) or room.invites(invitation)):
                raise no_such_game()
            return self.edit(tx, room, act)

        return self.write(job, once)

    def edit(self, tx: Transaction, room: Room, act: Callable[[Edit], T]) -> T:
        """Change a room whose lock is held. The clock is read here, after the wait for it."""
        edit = Edit(room, tx, self.clock(), self.settings)
        result = act(edit)
        flow.settle(edit)
        saved = edit.save()
        tx.after_commit.append(lambda: self._publish(saved))
        return result

    def _publish(self, room: Room) -> None:
        self.rooms.keep(room)
        for listener in self.on_change:
            listener(room)

    def _just_once(self, tx: Transaction, job: Callable[[Transaction], T], once: Once) -> T:
        mine = (receipts.c.account_id == once.account_id) & (receipts.c.key == once.key)
        # On PostgreSQL this waits for a twin request that is still under way.
        claim = tx.upsert(receipts).values(**once._asdict(), at=self.clock())
        if tx.connection.scalar(claim.on_conflict_do_nothing().returning(receipts.c.key)):
            result = job(tx)
            tx.connection.execute(receipts.update().where(mine).values(reply=result))
            return result
        earlier = tx.connection.execute(select(receipts).where(mine)).one()
        if earlier.fingerprint != once.fingerprint:
            raise BadInput("This Idempotency-Key was used for another request.")
        return cast(T, earlier.reply)
