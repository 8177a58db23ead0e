"""One running site, and the way in for every read and write of a game."""

import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from sqlalchemy import Connection

from daystart.accounts.tokens import Account
from daystart.hosting.changes import flow
from daystart.hosting.changes.edits import Edit
from daystart.hosting.rooms import Room, Rooms, no_such_game
from daystart.service.base import Once, Service
from daystart.service.settings import Settings
from daystart.store.writers import Transaction

T = TypeVar("T")


class Site(Service):
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        super().__init__(settings, clock)
        self.rooms = Rooms()
        self.on_change: list[Callable[[Room], None]] = []  # called after the commit
        # What comes back after an outage may be an older copy of the database.
        self.database.on_outage.append(self.rooms.forget)

    def room(self, connection: Connection, game_id: str, viewer: Account | None) -> Room:
        room = self.rooms.load(connection, game_id)
        if room is None or not room.admits(viewer):
            raise no_such_game()
        return room

    def read_room(self, game_id: str, viewer: Account | None) -> Room:
        with self.database.read() as connection:
            return self.room(connection, game_id, viewer)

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
