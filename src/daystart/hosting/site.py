"""One running site, and the way in for every read and write of a game.

A change is worked out on a snapshot, outside the database's lock. The writer only checks that the
game is still at the snapshot's revision, and saves. Changes to one game take turns in this
process, so only another server can make a snapshot stale; the change is then worked out again.
"""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar

from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.at_venue.seam import VenueLinks
from daystart.hosting.changes import flow
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room, Rooms, no_such_game
from daystart.service.base import Once, Service
from daystart.service.queues import Again, Queues
from daystart.service.refusals import NotFound
from daystart.service.settings import Settings
from daystart.store import Connection, games, receipts
from daystart.store.writers import Transaction

T = TypeVar("T")
_REMOVED = "The host has taken you off this game's list, and the game is private."


class GameLocked(Exception):
    """Another server is writing the game."""


class Site(Service):
    def __init__(self, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        super().__init__(settings, clock)
        self.rooms = Rooms()
        self.venues = VenueLinks()
        self._queues = Queues()
        self.on_change: list[Callable[[Room], None]] = []  # called after the commit
        # What comes back after an outage may be an older copy of the database.
        self.database.on_outage.append(self.rooms.forget)

    def close(self) -> None:
        self.venues.close()
        self._queues.close()
        super().close()

    @contextmanager
    def reading(self, game_id: str, viewer: Account | None) -> Iterator[tuple[Connection, Room]]:
        """A game that admits the viewer, and the connection on which to read its other rows."""
        with self.database.read() as connection:
            room = self.rooms.load(connection, game_id)
            if room is None or not room.admits(viewer):
                removed = room and viewer and viewer.name in room.record.removed
                raise NotFound(_REMOVED) if removed else no_such_game()
            yield connection, room

    def read_room(self, game_id: str, viewer: Account | None) -> Room:
        with self.reading(game_id, viewer) as (_, room):
            return room

    def current(self, game_id: str) -> Room:
        """For the site's own work, which is no viewer's."""
        return self._snapshot(game_id, afresh=True)

    def change(
        self,
        game_id: str,
        account: Account,
        act: Callable[[Edit], T],
        once: Once | None = None,
        invitation: str | None = None,
    ) -> Future[T]:
        """Let someone with an account act on a game."""

        def if_admitted(edit: Edit) -> T:
            if not (edit.admits(account) or edit.invites(invitation)):
                raise no_such_game()
            return act(edit)

        return self.edit(game_id, if_admitted, once)

    def edit(
        self,
        game_id: str,
        act: Callable[[Edit], T],
        once: Once | None = None,
        *,
        lock: games.Lock = "wait",
    ) -> Future[T]:
        """Change a game. `act` may be run again, so it must change nothing but its `Edit`.

        With `skip`, a game that another server is writing is refused with `GameLocked`.
        """
        step, stale = 0, False

        def attempt() -> Future[Any]:
            room = self._snapshot(game_id, afresh=stale)
            outcome: tuple[Edit, T] | BadInput
            try:
                outcome = self.work_out(room, act, step)
            except BadInput as refusal:
                # It stands only if the snapshot does, and the request has no receipt.
                outcome = refusal
            return self.database.write(partial(write, room, outcome), here=True)

        def write(room: Room, outcome: tuple[Edit, T] | BadInput, tx: Transaction) -> T | Again:
            nonlocal step, stale
            revision = games.revision_of(tx.connection, game_id, lock)
            if revision is None and lock == "skip":
                raise GameLocked
            if stale := revision != room.record.revision:
                return Again.AT_ONCE

            def finish(tx: Transaction) -> T:
                if isinstance(outcome, BadInput):
                    raise outcome
                self.save(tx, outcome[0])
                return outcome[1]

            unfinished = not isinstance(outcome, BadInput) and outcome[0].unfinished
            if unfinished and not (once and receipts.find(tx, once.account_id, once.key)):
                finish(tx)
                step += 1
                return Again.IN_TURN
            return self._just_once(tx, finish, once)

        return self._queues.submit(game_id, attempt)

    def start(self, work: Callable[[], Future[T]]) -> Future[T]:
        """Run work on a thread, which goes on to make and save its change unless it must wait."""
        return self._queues.submit(object(), work)

    def prepare(
        self, game_id: str, account: Account, work: Callable[[Room], Future[T]]
    ) -> Future[T]:
        """Do slow work for a change before the game's turn, so that even that game does not wait.

        The room is unconfirmed. One person's work takes turns, so nobody can fill every thread.
        """
        return self._queues.submit(("by", account.id), lambda: work(self._snapshot(game_id)))

    def work_out(self, room: Room, act: Callable[[Edit], T], step: int = 0) -> tuple[Edit, T]:
        """The clock is read here, in the game's turn: a move counts in its phase or not at all."""
        edit = Edit(room, self, step)
        result = act(edit)
        flow.settle(edit)
        return edit, result

    def save(self, tx: Transaction, edit: Edit) -> None:
        tx.after_commit.append(partial(self._publish, edit.save(tx)))

    def _snapshot(self, game_id: str, *, afresh: bool = False) -> Room:
        room = None if afresh else self.rooms.unconfirmed(game_id)
        if room is None:
            with self.database.read() as connection:
                room = self.rooms.load(connection, game_id)
        if room is None:
            raise no_such_game()
        return room

    def _publish(self, room: Room) -> None:
        self.rooms.keep(room)
        for listener in self.on_change:
            listener(room)
