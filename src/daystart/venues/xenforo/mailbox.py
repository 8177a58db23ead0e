"""Private messages on XenForo, which it calls conversations or direct messages."""

from collections.abc import Iterator, Sequence
from urllib.parse import urlencode

from daystart.venues.conversations import ChatPost, ConversationMailbox, Listed, Members
from daystart.venues.failures import Unreachable
from daystart.venues.mailbox import User
from daystart.venues.xenforo.api import (
    Conversation,
    Conversations,
    Messages,
    UserSearch,
    XenforoApi,
    XenforoUser,
)

_READ = "read its conversations"


class XenforoMailbox(ConversationMailbox):
    _api: XenforoApi

    def find_user(self, name: str, thread: str) -> User | None:
        address = f"api/users/find-name?{urlencode({'username': name})}"
        member = self._api.get(address, UserSearch, "look up a member").exact
        return User(str(member.user_id), member.username) if member else None

    def obstacle(self, user: User) -> str | None:
        member = self._api.get(f"api/users/{user.id}/", XenforoUser, "look up a member", "user")
        if member.can_converse is False:
            return (
                f"{user.name} does not accept conversations. They can allow them in their "
                "account, under Privacy."
            )
        return None

    def lock(self, conversation: str, locked: bool) -> None:
        fields = {"conversation_open": int(not locked)}
        address = f"api/conversations/{conversation}/"
        self._api.do("POST", address, "close a conversation", data=fields)

    def leave(self, conversation: str) -> None:
        if self._members_if_ours(conversation):
            address = f"api/conversations/{conversation}/?ignore=1"
            self._api.do("DELETE", address, "leave a conversation")

    def _listed(self, pages: int, *, ours: bool) -> Iterator[Listed]:
        only = f"&starter_id={self._api.me().user_id}" if ours else ""
        for page in range(1, pages + 1):
            found = self._api.get(f"api/conversations/?page={page}{only}", Conversations, _READ)
            for one in found.conversations:
                key = str(one.conversation_id)
                yield Listed(key, one.title, one.last_message_id, one.last_message_date)
            if page >= found.pagination.last_page:
                return

    def _backwards(self, conversation: str) -> Iterator[ChatPost]:
        address, me = f"api/conversations/{conversation}/messages?page=", self._api.me().user_id
        first = self._api.get(f"{address}1", Messages, _READ)
        for page in range(max(first.pagination.last_page, 1), 0, -1):
            found = self._api.get(f"{address}{page}", Messages, _READ) if page > 1 else first
            for one in reversed(found.messages):
                theirs = one.user_id not in (0, me)
                author = User(str(one.user_id), one.username) if theirs else None
                yield ChatPost(one.message_id, author, one.message_parsed, one.message_date)

    def _members(self, conversation: str) -> Members:
        address = f"api/conversations/{conversation}/"
        found = self._api.get(address, Conversation, _READ, "conversation")
        ids = set(map(str, found.recipients)) - {str(self._api.me().user_id)}
        return Members(ids, not found.conversation_open)

    def _open(self, to: Sequence[User], subject: str, text: str) -> str:
        fields = {"recipient_ids[]": [user.id for user in to], "title": subject, "message": text}
        fields |= {"conversation_open": "1", "open_invite": "0"}
        reply = self._api.write("conversations/", fields, Unreachable)
        opened = self._api.parsed(reply, Conversation, "start a conversation", "conversation")
        return str(opened.conversation_id)

    def _reply(self, conversation: str, text: str) -> None:
        fields = {"conversation_id": conversation, "message": text}
        self._api.require(self._api.write("conversation-messages/", fields), "send a message")
