"""This server's connections to its venues, and what it remembers of each game between visits."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from daystart.hosting.at_venue.comparing import Differences
from daystart.service.queues import Queues
from daystart.service.refusals import NotNow
from daystart.venues import Cursor, Venue
from daystart.venues.failures import VenueFailure, patiently

T = TypeVar("T")
_PATIENCE = 8


@dataclass
class Rereading:
    """A second reading of the day's posts that has yet to reach their end."""

    first: int
    began: float
    cursor: Cursor
    news: Differences


@dataclass
class Attendance:
    """What this server remembers of a game between visits. A restart may lose all of it."""

    revision: int = 0  # of the game, at the last visit
    visiting: bool = False
    visited_at: float = 0
    # The last poll that reached the thread's end
    read_at: float = 0
    read_to: float = 0  # every post from before this has been taken
    stale: float = 0  # how old its pages may have been
    covered_from: int = 0  # the first post that it showed
    locked: bool | None = None
    held: bool = False  # a restore kept the game from taking its posts
    # An idle poll moves only the cursor, which is not worth a write.
    cursor: Cursor = field(default_factory=dict)
    cursor_for: int | None = None  # the game's count of readings, when it was at that cursor
    # Looking again
    look: Cursor | None = None  # the next page's turn
    look_from: int = 0
    rereading: Rereading | None = None
    # Private messages
    listened_at: float = 0
    heard_to: float = 0  # every message from before this has been answered
    retry_at: dict[str, float] = field(default_factory=dict)  # for players who are out of reach
    tidy_at: float = 0

    # When to come back
    poll_at: float = 0
    deadline: float | None = None
    wake_at: float | None = None  # for a question that runs out, or a count
    quiet_until: dict[str, float] = field(default_factory=dict)  # by deed, after a failure
    failures: dict[str, int] = field(default_factory=dict)  # in a row, by deed
    failed_at: float = 0  # when the thread last could not be read
    locked_in: str | None = None  # the night for which the lock was tried
    left_open_in: str | None = None  # the night in which a moderator lifted it


@dataclass
class VenueLink:
    venue: Venue
    # Its own threads, so that a venue which hangs holds up no other.
    turns: Queues = field(default_factory=Queues)
    games: dict[str, Attendance] = field(default_factory=dict)
    mail_turn: threading.Lock = field(default_factory=threading.Lock)  # one mailbox, many games
    mail_read_at: float = 0
    listen_at: float = 0
    commands_failure: VenueFailure | None = None

    def attendance(self, game_id: str) -> Attendance:
        return self.games.setdefault(game_id, Attendance())


class VenueLinks(dict[str, VenueLink]):
    def __init__(self) -> None:
        self.sleep: Callable[[float], None] = time.sleep

    def add(self, venue: Venue) -> None:
        """Under a name that is in use, it takes over that venue's games where they stand."""
        link = self.setdefault(venue.settings.name, VenueLink(venue))
        if link.venue is not venue:
            old, link.venue, link.listen_at = link.venue, venue, 0
            for mine in list(link.games.values()):
                mine.quiet_until, mine.poll_at = {}, 0
            old.close()

    def remove(self, name: str) -> None:
        link = self.pop(name)
        link.turns.close()
        link.venue.close()

    def each(self) -> list[tuple[str, VenueLink]]:
        """A copy to loop over, since the operator may connect a venue meanwhile."""
        return list(self.copy().items())

    def named(self, name: str | None) -> VenueLink:
        if name not in self:
            raise NotNow(f"The venue {name} is not connected to this server.")
        return self[name or ""]

    def patiently(self, call: Callable[[], T]) -> T:
        """For a call that somebody is waiting for: sit out a venue's short pauses."""
        return patiently(call, _PATIENCE, self.sleep)

    def close(self) -> None:
        for name in list(self):
            self.remove(name)
