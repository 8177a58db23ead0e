"""The private messages of a venue's own account. One mailbox serves all of the venue's games."""

import hashlib
import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from daystart import effort
from daystart.counting.passages import read_passages
from daystart.errors import BadInput
from daystart.user_text import tidy
from daystart.venues.depth import TOO_DEEP, is_too_deep
from daystart.venues.messages import VenueMessage
from daystart.venues.reading import Cursor

MESSAGES_A_READ = 20
_SUBJECT_LENGTH = 60
_TAG = re.compile(r"\(ref ([0-9a-f]{8})\)$")


class User(NamedTuple):
    id: str  # as in `VenuePost.user_id`
    name: str


@dataclass(frozen=True, slots=True)
class PrivateMessage:
    """A message to us, sent between `at` and `at_latest` by our own clock."""

    author: User
    words: str | None  # without what it quotes or strikes out; None if it costs too much to read
    at: float
    at_latest: float
    subject: str = ""
    conversation: str | None = None  # where the venue has conversations


class NewMessages(NamedTuple):
    messages: list[PrivateMessage]  # those that are new to the cursor, oldest first
    cursor: Cursor
    more: bool  # read again
    as_of: float  # every message from before this has been read


class Mailbox(ABC):
    """Each method may raise a `VenueFailure`. Make one call at a time."""

    groups = False  # whether a conversation can hold several members

    @abstractmethod
    def find_user(self, name: str, thread: str) -> User | None:
        """The member with this name, where the thread is."""

    def obstacle(self, user: User) -> str | None:
        """Why they cannot get or send messages, and what to do. None if nothing is known."""
        return None

    @abstractmethod
    def send(
        self,
        to: Sequence[User],
        subject: str,
        message: VenueMessage,
        conversation: str | None = None,
    ) -> str | None:
        """Send it, unless it has gone already. Raises `Unreachable` if someone cannot get it.

        It goes into `conversation` if that holds exactly these members, and otherwise opens a new
        one. Returns the conversation that holds it, where the venue has them. Others may see a
        subject, in a notification for one, so it must hold no secret.
        """

    @abstractmethod
    def start(self) -> Cursor:
        """A cursor at the present. What the account got before is neither read nor deleted."""

    @abstractmethod
    def read(self, cursor: Cursor, users: Collection[str] = (), sure: bool = False) -> NewMessages:
        """The next messages. Pass only a cursor that is stored: what it has passed may be deleted.

        Discord has no inbox to list. It reads from `users`, by id, and from whoever it saw writing.
        There, only a read that is `sure` moves `as_of`, at one request for each user.
        """

    def tidy(self, unsent: Collection[str]) -> None:  # noqa: B027
        """Delete our copies of what was sent, but for these marks, which `send` may get again."""

    def lock(self, conversation: str, locked: bool) -> None:  # noqa: B027
        """Stop or allow the members' replies, where the venue has conversations."""

    def leave(self, conversation: str) -> None:  # noqa: B027
        """Give up our own access to a conversation that is over. Its members keep it."""


def tag_of(mark: str) -> str:
    return hashlib.sha256(mark.encode()).hexdigest()[:8]


def tagged(subject: str, message: VenueMessage) -> str:
    """A subject by which the message can be found in a list."""
    return f"{tidy(subject)[:_SUBJECT_LENGTH]} (ref {tag_of(message.mark)})"


def tag_in(subject: str) -> str | None:
    found = _TAG.search(subject.strip())
    return found[1] if found else None


def own_words(html: str | None) -> str | None:
    try:
        return None if html is None else effort.PAGE.run(_own_words, html)
    except BadInput:
        return None


def _own_words(html: str) -> str | None:
    if TOO_DEEP in html or is_too_deep(html):
        return None
    passages = read_passages(html)
    own = (passages[place].text for place in ("own", "spoiler", "code") if place in passages)
    return "\n".join(filter(None, map(tidy, "\n".join(own).split("\n"))))
