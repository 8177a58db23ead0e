"""A mailbox of folders that fill up, whose messages are opened one by one: phpBB's and MyBB's."""

import math
from abc import abstractmethod
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

from daystart.venues.account import ForumAccount
from daystart.venues.failures import PermissionMissing, capped
from daystart.venues.mailbox import (
    MESSAGES_A_READ,
    Mailbox,
    NewMessages,
    PrivateMessage,
    User,
    own_words,
    tag_in,
    tag_of,
    tagged,
)
from daystart.venues.messages import VenueMessage
from daystart.venues.reading import Cursor, Span, held_between

_MOST_PAGES = 30


class FolderRow(NamedTuple):
    id: int
    subject: str
    unread: bool


class FolderPage(NamedTuple):
    rows: list[FolderRow]  # newest first
    following: str | None
    holds_more: bool = False  # messages wait outside it, since it is full


class Opened(NamedTuple):
    author: User | None  # None for the forum's own notices
    html: str
    span: Span | None  # by the forum's clock


class FolderMailbox(Mailbox):
    inbox: str
    message_page: str  # with {} for the message's id
    sent: Sequence[str]  # in the order that a message passes through them; the last is ours alone

    # Each reads a page in a worker: None unless it is a folder's, or a message's.
    read_folder: Callable[[bytes], FolderPage | None]
    read_message: Callable[[bytes, float], Opened | None]

    def __init__(self, account: ForumAccount) -> None:
        self._account = account

    def send(
        self,
        to: Sequence[User],
        subject: str,
        message: VenueMessage,
        conversation: str | None = None,
    ) -> None:
        [user], tag = to, tag_of(message.mark)
        self._prepare(user)
        if not any(tag_in(row.subject) == tag for name in self.sent for row in self._rows(name)):
            self._deliver(user, tagged(subject, message), message.text)

    def start(self) -> Cursor:
        now = self._account.clock()
        return {"after": max((row.id for row in self._rows(self.inbox)), default=0), "read_at": now}

    def read(self, cursor: Cursor, users: Collection[str] = (), sure: bool = False) -> NewMessages:
        started, after, taken = self._account.clock(), cursor["after"], cursor.get("taken", [])
        rows, held = self._since(after)
        # A forum may use a deleted message's id again, and the new message is then unread.
        if done := [row.id for row in rows if row.id in taken and not row.unread]:
            self._delete(self.inbox, done)
            rows, held = self._since(after)
        kept = [row.id for row in rows if row.id in taken and not row.unread]
        new = sorted(row for row in rows if row.id not in kept)
        if held and not new:
            raise PermissionMissing(
                f"The inbox of {self._account.name} is full, so new messages are held back. "
                "Log in as it, and delete its old messages."
            )
        batch, more = new[:MESSAGES_A_READ], held or len(new) > MESSAGES_A_READ
        messages = [one for row in batch if (one := self._open(row, cursor["read_at"]))]
        read_at = cursor["read_at"] if more else started
        onward = {"after": after, "taken": kept + [row.id for row in batch], "read_at": read_at}
        return NewMessages(messages, onward, more, read_at)

    def tidy(self, unsent: Collection[str]) -> None:
        spared = {None, *map(tag_of, unsent)}
        if done := [r.id for r in self._rows(self.sent[-1]) if tag_in(r.subject) not in spared]:
            self._delete(self.sent[-1], done)

    def _prepare(self, user: User) -> None:
        """Raise `Wait` if a message could not go yet, before the folders are looked through."""

    @abstractmethod
    def _deliver(self, user: User, subject: str, text: str) -> None: ...

    @abstractmethod
    def _delete(self, folder: str, ids: list[int]) -> None: ...

    def _pages(self, folder: str) -> Iterator[FolderPage]:
        address: str | None = folder
        for _ in range(_MOST_PAGES):
            if address is None:
                return
            reply, screen = self._account.get(address)
            page = capped("A folder of messages", self.read_folder, reply.content)
            if page is None:
                said = self._account.said(screen.notice)
                raise PermissionMissing(f"{self._account.name} cannot use messages. {said}")
            yield page
            address = page.following

    def _rows(self, folder: str) -> Iterator[FolderRow]:
        return (row for page in self._pages(folder) for row in page.rows)

    def _since(self, after: int) -> tuple[list[FolderRow], bool]:
        """The inbox's messages past this id, and whether more are held back."""
        rows: dict[int, FolderRow] = {}
        held = False
        for page in self._pages(self.inbox):
            rows |= {row.id: row for row in page.rows if row.id > after}
            held |= page.holds_more
            if any(row.id <= after for row in page.rows):
                break
        return list(rows.values()), held

    def _open(self, row: FolderRow, absent_at: float) -> PrivateMessage | None:
        content = self._account.get(self.message_page.format(row.id)).reply.content
        now, ahead = self._account.clock(), self._account.web.ahead
        opened = capped("A private message", self.read_message, content, now + ahead)
        if opened is None:
            raise PermissionMissing("Daystart cannot read private messages in this forum's theme.")
        if opened.author is None:
            return None
        first, last = opened.span or (-math.inf, math.inf)
        span = held_between((first - ahead, last - ahead), absent_at, now)
        return PrivateMessage(opened.author, own_words(opened.html), *span, row.subject)
