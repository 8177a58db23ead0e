"""What reading a thread gives: its posts as they now stand, timed by our own clock."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

Cursor = Mapping[str, Any]
"""How far a thread or an inbox has been read. Store it as JSON, and start with `{}`."""

Span = tuple[float, float]
"""The earliest and the latest moment at which something may have happened."""

PAGES_A_READ = 10
PAST_EVERY_ID = 2**64
# Forums give whole seconds, and a post shows a moment after it was timed.
_SLACK = 2


@dataclass(frozen=True, slots=True)
class VenuePost:
    """A post. It was made between `at` and `at_latest`, which are equal where that is known."""

    id: int
    author: str  # the name that nobody else there can have
    user_id: str | None  # outlasts a rename; None where the page shows none
    html: str
    address: str
    at: float
    at_latest: float
    own: bool = False  # by the venue's own account
    nickname: str | None = None  # what Discord shows, which anyone can copy
    mentions: Mapping[str, str] = field(default_factory=dict)  # user ids, by the name after @
    unreadable: bool = False  # it would cost too much to read, so `html` is empty
    edited: Span | None = None  # its last edit, if the venue marks one
    unmarked_until: float = 0  # an edit up to then would have left no mark


class ThreadReading(NamedTuple):
    """One read of a thread. A post whose id is in `covers`, but which is not `shown`, is gone."""

    shown: list[VenuePost]  # oldest first, from the last one that was read before or earlier
    cursor: Cursor
    more: bool  # the end was not reached: read again
    marks: dict[str, int]  # our latest messages in the thread, each with its post's id
    covers: range
    as_of: float  # once the end is reached, every post from before this has been read
    stale: float  # how many seconds old the pages may have been
    locked: bool | None  # whether players are kept from posting; None if the venue does not show
    continued: str | None  # the thread in which the forum itself has continued this one


class Stretch(NamedTuple):
    """What a connector saw: every post from the id `start` on, as far as it went."""

    posts: list[VenuePost]
    start: int
    place: dict[str, Any]  # the connector's own part of the cursor
    more: bool = False
    stale: float = 0
    locked: bool | None = None
    continued: str | None = None


def last_id(cursor: Cursor) -> int:
    """Of the newest post that has been read."""
    return int(cursor.get("newest", 0))


def held_between(span: Span, absent_at: float, now: float) -> Span:
    """When something was made, given what the venue says and when it was last known absent."""
    earliest, latest = max(span[0], absent_at), min(span[1], now)
    if earliest <= latest:
        return earliest, latest
    if earliest <= latest + _SLACK:
        return span
    # The forum's clock or zone is wrong, or a moderator held it. Only the polls can tell.
    return absent_at or now, now


def timed(post: VenuePost, absent_at: float, now: float) -> VenuePost:
    at, at_latest = held_between((post.at, post.at_latest), absent_at, now)
    return replace(post, at=at, at_latest=at_latest)
