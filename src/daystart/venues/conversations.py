"""A mailbox of conversations, which several members can share: Discourse's and XenForo's."""

from abc import abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from daystart.venues.api import Api
from daystart.venues.failures import PermissionMissing, VenueFailure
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
from daystart.venues.reading import Cursor, held_between

_MOST_PAGES = 30
# How long a quiet conversation stays in the cursor. It also allows for a change of clock.
_MEMORY = 86_400


class Listed(NamedTuple):
    """A conversation in a list. Times are by the forum's clock."""

    id: str
    subject: str
    latest: int  # changes with each new message
    at: float  # of its latest message


class ChatPost(NamedTuple):
    id: int
    author: User | None  # None for what no member wrote, and for our own
    html: str
    at: float


class Members(NamedTuple):
    ids: set[str] | None  # but for ours; None if it is open to more than can be listed
    closed: bool


class ConversationMailbox(Mailbox):
    groups = True

    def __init__(self, api: Api) -> None:
        self._api = api

    def send(
        self,
        to: Sequence[User],
        subject: str,
        message: VenueMessage,
        conversation: str | None = None,
    ) -> str:
        if conversation and (members := self._members_if_ours(conversation)):
            latest = zip(range(MESSAGES_A_READ * 2), self._backwards(conversation), strict=False)
            if any(said.author is None and message.mark in said.html for _, said in latest):
                return conversation
            # Whoever was invited in would read it, and a lone player must be able to answer.
            if members.ids == {user.id for user in to} and not (members.closed and len(to) == 1):
                self._reply(conversation, message.text)
                return conversation
        tag = tag_of(message.mark)
        opened = (one.id for one in self._listed(2, ours=True) if tag_in(one.subject) == tag)
        return next(opened, None) or self._open(to, tagged(subject, message), message.text)

    def start(self) -> Cursor:
        now = self._api.clock()
        newest = next(self._listed(_MOST_PAGES, ours=False), None)
        since = newest.at if newest else 0
        known = {newest.id: [newest.latest, self._newest_id(newest), since]} if newest else {}
        return {"since": since, "known": known, "read_at": now}

    def read(self, cursor: Cursor, users: Collection[str] = (), sure: bool = False) -> NewMessages:
        started, since, known = self._api.clock(), cursor["since"], dict(cursor["known"])
        changed = []
        for one in self._listed(_MOST_PAGES, ours=False):
            if one.at < since:
                break
            if known.get(one.id, [None])[0] != one.latest:
                changed.append(one)
        messages, more = [], False
        for place, one in enumerate(reversed(changed)):
            try:
                new = self._new_in(one, since, known.get(one.id, [0, 0])[1])
            except VenueFailure:
                # Keep what was read, or a strict rate would stop every read at the same place.
                if not place:
                    raise
                more = True
                break
            messages += [self._message(one, said, cursor["read_at"]) for said in new]
            last = max((said.id for said in new), default=known.get(one.id, [0, 0])[1])
            known[one.id] = [one.latest, last, one.at]
        read_at = cursor["read_at"] if more else started
        if changed and not more:
            since = max(since, changed[0].at - _MEMORY)
        known = {key: state for key, state in known.items() if state[2] >= since}
        said = sorted(filter(None, messages), key=lambda message: message.at)
        return NewMessages(
            said, {"since": since, "known": known, "read_at": read_at}, more, read_at
        )

    @abstractmethod
    def _listed(self, pages: int, *, ours: bool) -> Iterator[Listed]:
        """The conversations that we opened, or else that others wrote in, the latest first."""

    @abstractmethod
    def _backwards(self, conversation: str) -> Iterator[ChatPost]: ...

    @abstractmethod
    def _members(self, conversation: str) -> Members: ...

    @abstractmethod
    def _open(self, to: Sequence[User], subject: str, text: str) -> str: ...

    @abstractmethod
    def _reply(self, conversation: str, text: str) -> None: ...

    def _members_if_ours(self, conversation: str) -> Members | None:
        """None if we have been put out of it, or it was deleted."""
        try:
            return self._members(conversation)
        except PermissionMissing:
            return None

    def _newest_id(self, one: Listed) -> int:
        return next((said.id for said in self._backwards(one.id)), 0)

    def _new_in(self, one: Listed, since: float, after: int) -> list[ChatPost]:
        new = []
        for said in self._backwards(one.id):
            if said.id <= after or said.at < since:
                break
            new.append(said)
        return new[::-1]

    def _message(self, one: Listed, said: ChatPost, absent_at: float) -> PrivateMessage | None:
        if said.author is None:
            return None
        at = said.at - self._api.web.ahead
        span = held_between((at, at), absent_at, self._api.clock())
        return PrivateMessage(said.author, own_words(said.html), *span, one.subject, one.id)
