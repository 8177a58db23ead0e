"""What every forum's reader gives."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

Markup = Literal["bbcode", "markdown"]
# Hidden: deleted, unapproved or for the staff. A notice is the forum's own, as "pinned a message".
LeftOut = Literal["hidden", "notice"]


@dataclass(frozen=True, slots=True)
class Entry:
    """A post as its page shows it. `id` is the forum's own, and outlasts deletions above it."""

    author: str
    html: str
    number: int | None = None
    id: int | None = None
    posted: datetime | None = None  # in UTC; None where the page gives no time with its zone
    left_out: LeftOut | None = None
    had_poll: bool = False  # which is not in `html`
    user_id: str | None = None  # which outlasts a rename


@dataclass(frozen=True, slots=True)
class Forum:
    name: str
    markup: Markup
    numbers_follow_sorting: bool = False  # so that, newest first, the newest has a low number
    opening_stays: bool = False  # on top, however the replies are sorted
    opening_number: int = 1
    numbers_have_gaps: bool = False  # where posts were deleted


@dataclass(frozen=True, slots=True)
class Pager:
    """A page's place among the thread's pages. `skipped` is how many posts come before it."""

    number: int | None = None  # None for an export, which has no pages
    last_number: int = 0
    skipped: int | None = None
    first_link: str | None = None
    next_link: str | None = None
    last_link: str | None = None  # None on the last page, and where the forum links to none
    previous_link: str | None = None


@dataclass(frozen=True, slots=True)
class ThreadOutline:
    """What a page tells of its whole thread."""

    total: int | None = None  # of posts
    ids: frozenset[int] = frozenset()  # of every post
    last_post: int | None = None  # its number
    doubts: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Page:
    forum: Forum
    shown: list[Entry]  # in the page's order, with those that are left out
    thread: str | None = None  # the forum's id for it
    pager: Pager = field(default_factory=Pager)
    outline: ThreadOutline = field(default_factory=ThreadOutline)
    shows_poll: bool = False
    locked: bool | None = None  # None where the forum's pages do not show it

    @property
    def has_poll(self) -> bool:
        return self.shows_poll or any(entry.had_poll for entry in self.shown)

    @property
    def entries(self) -> list[Entry]:
        """The posts that every reader of the thread can see."""
        return [entry for entry in self.shown if not entry.left_out]
