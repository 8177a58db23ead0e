"""What every venue offers a game. Calls block, never sleep, and may come from several threads."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import httpx

from daystart.errors import BadInput
from daystart.user_text import tidy
from daystart.venues import messages
from daystart.venues.address import lies_under, read_address
from daystart.venues.commands import Commands
from daystart.venues.failures import PermissionMissing, TextRefused, VenueFailure, Wait, capped
from daystart.venues.mailbox import Mailbox
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.reading import (
    PAGES_A_READ,
    PAST_EVERY_ID,
    Cursor,
    Stretch,
    ThreadReading,
    VenuePost,
    last_id,
    timed,
)
from daystart.venues.settings import Credential, VenueSettings

Undo = Mapping[str, Any]
"""What a lock is about to change, as JSON, so that it can be put back after a restart too."""

MOST_READS = 200  # without reaching a thread's end
_MARKS_KEPT = 50
_TITLE_LENGTH = 80
_THREADS_SEARCHED = 3
_BETWEEN_MESSAGES = ("", "[hr]", "---")  # lines, of ours or of a forum that merges posts


class CheckResult(NamedTuple):
    ok: bool | None  # None: games run, with the limit that `text` states
    text: str


class Venue(ABC):
    """A forum or server. Each method that calls it may raise a `VenueFailure`."""

    style: Style
    writes = True
    mailbox: Mailbox | None = None  # where the venue has private messages

    def __init__(
        self, settings: VenueSettings, credential: Credential, clock: Callable[[], float]
    ) -> None:
        self.settings = settings
        self._home = httpx.URL(settings.address)
        self._credential = credential
        self._clock = clock
        self._connect()

    def thread(self, address: str) -> str:
        """The one address by which the other methods know a thread. Raises `BadInput`."""
        return self._thread(self._own_address(address))

    def read(self, thread: str, cursor: Cursor, pages: int = PAGES_A_READ) -> ThreadReading:
        """Read on from the cursor. Store the new one in the same transaction as what it led to.

        With one page at a time, each read is a single request, and a post that a deletion moves
        from page to page may be passed over. `covers` then leaves it out.
        """
        started = self._clock()
        stretch = self._read(thread, cursor, pages)
        reads = cursor.get("reads", 0) + 1 if stretch.more else 0
        if reads > MOST_READS and pages > 1:
            raise PermissionMissing("The thread's pages never end. Give the game another thread.")
        now, newest, read_at = self._clock(), last_id(cursor), cursor.get("read_at", 0)
        shown = [
            timed(post, read_at if key > newest else 0, now)
            for key, post in sorted({post.id: post for post in stretch.posts}.items())
        ]
        marks = self._marks(shown) | cursor.get("marks", {})
        stale = max(stretch.stale, self.settings.cache_seconds or 0)
        after = {
            **cursor,
            **stretch.place,
            "newest": max([newest, *(post.id for post in shown)]),
            "marks": dict(sorted(marks.items(), key=lambda item: item[1])[-_MARKS_KEPT:]),
            "reads": reads,
            "read_at": read_at if stretch.more else max(started - stale, read_at),
        }
        # An old copy of a page lacks the newest posts, which are not gone for that.
        open_ended = not (stretch.more or stale)
        end = PAST_EVERY_ID if open_ended else max((post.id + 1 for post in shown), default=0)
        return ThreadReading(
            shown,
            after,
            stretch.more,
            marks,
            range(stretch.start, end),
            after["read_at"],
            stale,
            stretch.locked,
            stretch.continued,
        )

    def find_post(self, thread: str, link: str) -> tuple[int, str]:
        """The id and address of the post to which a pasted link leads. Raises `BadInput`."""
        if found := self._post_at(thread, self._own_address(link)):
            return found
        raise BadInput(
            "That is not the address of a post in the game's thread. Copy the link from the "
            "post's own number, title or date, even for the thread's first post."
        )

    @abstractmethod
    def start_at(self, thread: str, address: str, post: int) -> Cursor:
        """A cursor from which a read shows this post and all that follow it. It calls nothing."""

    @abstractmethod
    def skip_to(self, thread: str, moment: float) -> Cursor:
        """A cursor that spares reading most of the posts from before then, where that is cheap."""

    def style_at(self, cursor: Cursor) -> Style:
        return replace(self.style, length=self.settings.max_length or self.style.length)

    def post(self, thread: str, message: VenueMessage, cursor: Cursor) -> int:
        """Post it unless it is there already, and return its post's id.

        `cursor` is any that the game has stored, best its latest. One thread's messages must be
        posted one at a time.
        """
        if posted := cursor.get("marks", {}).get(message.mark):
            return int(posted)
        reading = self._find(thread, message, cursor)
        return reading.marks.get(message.mark) or self._send(thread, message, reading)

    def edit(self, thread: str, post: int, message: VenueMessage) -> None:
        """Put it in place of the message with the same mark, in that post of ours.

        Other messages in the post stay as they are.
        """
        self._edit(thread, post, partial(_with_message, message))

    def open_thread(self, beside: str, title: str, message: VenueMessage) -> str:
        """Open a thread in the same forum as another, unless it is there already."""
        title = tidy(title)[:_TITLE_LENGTH]
        return self._opened_with(beside, message) or self._open_thread(beside, title, message)

    @abstractmethod
    def before_lock(self, thread: str) -> Undo | None:
        """What `lock` needs, both to lock and to unlock. None if the thread is locked already."""

    @abstractmethod
    def lock(self, thread: str, locked: bool, undo: Undo) -> None:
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
    def _connect(self) -> None:
        """Make what it calls the venue with, and its mailbox. It calls nothing yet."""

    @abstractmethod
    def _thread(self, url: httpx.URL) -> str: ...

    @abstractmethod
    def _read(self, thread: str, cursor: Cursor, pages: int) -> Stretch: ...

    @abstractmethod
    def _post_at(self, thread: str, url: httpx.URL) -> tuple[int, str] | None:
        """The id and address of the post to which a link leads, if it is in the thread."""

    @abstractmethod
    def _send(self, thread: str, message: VenueMessage, reading: ThreadReading) -> int:
        """Post it. `reading` has reached the thread's end without finding the message."""

    @abstractmethod
    def _edit(self, thread: str, post: int, rewrite: Callable[[str], str]) -> None:
        """`rewrite` gives the post's new text from the one that it has."""

    @abstractmethod
    def _opened_lately(self, beside: str) -> list[str]:
        """The newest threads that may be ours, the newest first."""

    @abstractmethod
    def _open_thread(self, beside: str, title: str, message: VenueMessage) -> str: ...

    @abstractmethod
    def _check(self, thread: str | None) -> Iterator[CheckResult]: ...

    def _opened_with(self, beside: str, message: VenueMessage) -> str | None:
        for thread in self._opened_lately(beside)[:_THREADS_SEARCHED]:
            # Someone else's thread may be out of our sight.
            with suppress(PermissionMissing):
                if thread != beside and message.mark in self.read(thread, {}, 1).marks:
                    return thread
        return None

    def _check_messages(self) -> CheckResult:
        try:
            if self.mailbox:
                self.mailbox.start()
        except PermissionMissing as missing:
            return CheckResult(None, f"No game can be played by private message. {missing}")
        return CheckResult(True, "It can use private messages.")

    def _cannot_lock(self) -> PermissionMissing:
        advice = "Make it a moderator of that forum."
        return PermissionMissing(f"{self.settings.user} cannot lock the thread. {advice}")

    def _own_address(self, address: str) -> httpx.URL:
        url = read_address(address)
        if url is None or not lies_under(url, self._home):
            raise BadInput(f"The thread's address must start with {self._home}")
        return url.copy_with(fragment=httpx.URL(address.strip()).fragment or None)

    def _find(self, thread: str, message: VenueMessage, cursor: Cursor) -> ThreadReading:
        """Read on until the message shows or the thread ends."""
        reading = self.read(thread, cursor)
        while reading.more and message.mark not in reading.marks:
            reading = self.read(thread, reading.cursor)
        return reading

    def _marks(self, posts: list[VenuePost]) -> dict[str, int]:
        """Each mark of ours, with the first of these posts that bears it."""
        ours = {
            post.id: post.html
            for post in reversed(posts)
            if (post.own or not self.writes) and "Daystart" in post.html
        }
        return capped("A post of ours", _marks_in_each, ours) if ours else {}


def _marks_in_each(posts: dict[int, str]) -> dict[str, int]:
    return {mark: key for key, html in posts.items() for mark in messages.marks_in(html)}


def _with_message(message: VenueMessage, text: str) -> str:
    """A post's text with this message in place of its namesake. Each ends in its mark's line."""
    lines = text.splitlines()
    ends = [place + 1 for place, line in enumerate(lines) if messages.marks_in(line)]
    own = next((end for end in ends if message.mark in lines[end - 1]), None)
    if own is None:
        raise TextRefused("That post no longer holds the message.")
    start = max((end for end in ends if end < own), default=0)
    while start and lines[start].strip() in _BETWEEN_MESSAGES:
        start += 1
    return "\n".join([*lines[:start], message.text, *lines[own:]])
