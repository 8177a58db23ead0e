"""A game and its venue, as all the work that calls the venue needs them."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Concatenate, NamedTuple, ParamSpec, TypeVar

from daystart.hosting.at_venue.links import Attendance, VenueLink
from daystart.hosting.at_venue.state import ThreadState, changing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.store import Connection
from daystart.store.writers import Transaction
from daystart.venues import Venue
from daystart.venues.failures import Wait

T = TypeVar("T")
P = ParamSpec("P")
_CLAIM_SECONDS = 120


class VenueVisit(NamedTuple):
    """This server's work on one game at its venue."""

    site: Site
    link: VenueLink
    game_id: str

    @property
    def mine(self) -> Attendance:
        return self.link.attendance(self.game_id)

    @property
    def venue(self) -> Venue:
        return self.link.venue

    def now(self) -> float:
        return self.site.clock()

    def room(self) -> Room:
        """The game as it stands now."""
        return self.site.current(self.game_id)

    def read(self, rows: Callable[[Connection, str], T]) -> T:
        """The game's rows in a table of the store."""
        return self.site.database.read_one(rows, self.game_id)

    def change(
        self, act: Callable[Concatenate[Edit, ThreadState, P], T], *args: P.args, **named: P.kwargs
    ) -> T:
        """Change the game and what it knows of its thread, and wait until both are saved."""

        def with_the_state(edit: Edit) -> T:
            with changing(edit) as state:
                return act(edit, state, *args, **named)

        return self.site.edit(self.game_id, with_the_state).result()

    @contextmanager
    def claiming(self, claim: Callable[[float, float, Transaction], bool]) -> Iterator[None]:
        """Keep other servers from sending a message, unless sending it here fails."""
        # Only PostgreSQL has other servers to keep out, and a claim outlives a crash.
        shared, now = self.site.database.file is None, self.now()
        until = now + _CLAIM_SECONDS
        if shared and not self.site.write(partial(claim, now, until)).result():
            raise Wait("Another server is sending.", 2)
        try:
            yield
        except Exception:
            if shared:
                self.site.write(partial(claim, until, 0)).result()  # as if its time had run out
            raise
