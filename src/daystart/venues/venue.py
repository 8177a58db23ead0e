"""What every venue offers a game. Calls block, never sleep, and may come from several threads."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

import httpx

from daystart.errors import BadInput
from daystart.narration.doc import Doc
from daystart.user_text import tidy
from daystart.venues import messages
from daystart.venues.address import lies_under, read_address
from daystart.venues.commands import Commands
from daystart.venues.failures import VenueFailure, Wait
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.settings import Credential, VenueSettings

Cursor = Mapping[str, Any]
"""How far a thread has been read. Store it as JSON, and start with `{}`."""

IDS_KEPT = 50
_MARKS_KEPT = 50


@dataclass(frozen=True, slots=True)
class VenuePost:
    """It was posted between `at` and `at_latest`, which are equal where the venue gives seconds."""

    id: int
    author: str  # the name that nobody else there can have
    account: str  # what to hold a seat by: Discord's user id, or a forum's name, folded
    html: str
    address: str
    at: float
    at_latest: float
    own: bool = False  # by the venue's own account
    nickname: str | None = None  # what Discord shows, which anyone can copy


class Reading(NamedTuple):
    posts: list[VenuePost]  # those not read before, oldest first
    cursor: Cursor
    more: bool  # the end was not reached: read again
    # Our latest messages in the thread, each with its post's id. Tick them off at every read.
    marks: dict[str, int]


class Stretch(NamedTuple):
    """What a connector saw. It may start with posts that were read before."""

    posts: list[VenuePost]
    place: dict[str, Any]  # the connector's own part of the cursor
    more: bool = False


class CheckResult(NamedTuple):
    ok: bool | None  # None: games run, with the limit that `text` states
    text: str


class Venue(ABC):
    """Each method that calls the venue may raise a `VenueFailure`."""

    style: Style
    writes = True

    def __init__(
        self, settings: VenueSettings, credential: Credential, clock: Callable[[], float]
    ) -> None:
        self.settings = settings
        self._home = httpx.URL(settings.address)
        self._credential = credential
        self._clock = clock

    def thread(self, address: str) -> str:
        """The address by which the other methods know a thread. Raises `BadInput`.

        Only a link to a single post needs a call to the venue.
        """
        url = read_address(address)
        if url is None or not lies_under(url, self._home):
            raise BadInput(f"The thread's address must start with {self._home}")
        return self._thread(url)

    def read(self, thread: str, cursor: Cursor) -> Reading:
        """The next posts. Store the new cursor in the same transaction as what they led to."""
        started = self._clock()
        stretch = self._read(thread, cursor)
        marks = dict(cursor.get("marks", {}))
        for post in stretch.posts:
            if post.own or not self.writes:
                for mark in messages.marks_in(post.html):
                    marks.setdefault(mark, post.id)
        new = {post.id: post for post in stretch.posts if is_new(post.id, cursor)}
        posts = [self._timed(new[key], cursor) for key in sorted(new)]
        after = {
            **cursor,
            **stretch.place,
            "seen": sorted({*cursor.get("seen", []), *new})[-IDS_KEPT:],
            "marks": dict(sorted(marks.items(), key=lambda item: item[1])[-_MARKS_KEPT:]),
        }
        if not stretch.more:
            after["read_at"] = started
        return Reading(posts, after, stretch.more, marks)

    def skip_to(self, thread: str, moment: float) -> Cursor:
        """A cursor that spares reading most of the posts from before then, where that is cheap."""
        return {}

    @abstractmethod
    def look_again(
        self, thread: str, posts: Mapping[int, str], *, once: bool = False
    ) -> dict[int, str | None]:
        """Given posts' addresses by id, the HTML of each today, or None if it was deleted.

        A post that cannot be found cheaply is left out. With `once`, so is any that does not come
        with the first one given.
        """

    def compose(self, doc: Doc, key: str, secret: str, cursor: Cursor) -> list[VenueMessage]:
        """The messages to post, in order. It calls nothing.

        `key` names the document within its game. `secret` is the game's own, and never shown.
        """
        return messages.compose(doc, self.style_at(cursor), key, secret)

    def style_at(self, cursor: Cursor) -> Style:
        style = self._style(cursor)
        return replace(style, length=self.settings.max_length or style.length)

    def post(self, thread: str, message: VenueMessage, cursor: Cursor) -> int:
        """Post it unless it is there already, and return its post's id.

        `cursor` is any that the game has stored, best its latest. One thread's messages must be
        posted one at a time.
        """
        reading = self._find(thread, message, cursor)
        return reading.marks.get(message.mark) or self._send(thread, message, reading.cursor)

    @abstractmethod
    def lock(self, thread: str, locked: bool) -> None:
        """Stop or allow the players' posts. The account can still post."""

    def check(self, thread: str | None = None) -> list[CheckResult]:
        """Try the account, and its rights in a thread, without posting. Raises only `Wait`."""
        findings: list[CheckResult] = []
        try:
            for finding in self._check(thread and self.thread(thread)):
                findings.append(finding)
        except Wait:
            raise
        except (VenueFailure, BadInput) as failure:
            findings.append(CheckResult(False, str(failure)))
        return findings

    def listen(self, commands: Commands) -> None:  # noqa: B027
        """Start to pass on players' commands, where the venue has them. Safe to call again."""

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def _thread(self, url: httpx.URL) -> str: ...

    @abstractmethod
    def _read(self, thread: str, cursor: Cursor) -> Stretch: ...

    @abstractmethod
    def _send(self, thread: str, message: VenueMessage, cursor: Cursor) -> int:
        """`cursor` is at the thread's end, and the message is not in the thread."""

    @abstractmethod
    def _check(self, thread: str | None) -> Iterator[CheckResult]: ...

    def _style(self, cursor: Cursor) -> Style:
        return self.style

    def _find(self, thread: str, message: VenueMessage, cursor: Cursor) -> Reading:
        reading = Reading([], cursor, True, dict(cursor.get("marks", {})))
        while reading.more and message.mark not in reading.marks:
            reading = self.read(thread, reading.cursor)
        return reading

    def _timed(self, post: VenuePost, cursor: Cursor) -> VenuePost:
        """Narrow a rough time: the post was not there at the last read, and is there now."""
        earliest = max(post.at, cursor.get("read_at", 0) if post.id > last_id(cursor) else 0)
        latest = min(post.at_latest, self._clock())
        if earliest <= latest:
            return replace(post, at=earliest, at_latest=latest)
        # The clocks disagree. The venue's word stands, if it gave one.
        return post if post.at else replace(post, at=latest, at_latest=latest)

    def _repeatable(self, words: str) -> str:
        """The venue's own words, fit to show a host."""
        return tidy(self._credential.hidden_in(words))[:300]


def last_id(cursor: Cursor) -> int:
    return int(max(cursor.get("seen", []), default=0))


def is_new(post: int, cursor: Cursor) -> bool:
    """Not only past the last: a post that awaited a moderator turns up among older ones."""
    seen = cursor.get("seen", [])
    return post not in seen and (len(seen) < IDS_KEPT or post > seen[0])
