"""Private messages on Discourse, where a conversation is a topic."""

import re
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from daystart.user_text import fold
from daystart.venues.conversations import ChatPost, ConversationMailbox, Listed, Members
from daystart.venues.discourse.api import PAGE, DiscourseUser, PostMade, Topic, Topics
from daystart.venues.failures import AwaitsModerator, PermissionMissing, TextRefused, Unreachable
from daystart.venues.mailbox import User

_ABOUT_THE_TEXT = re.compile(r"\b(?:body|title)\b", re.IGNORECASE)
_READ = "read its messages"


class DiscourseMailbox(ConversationMailbox):
    def find_user(self, name: str, thread: str) -> User | None:
        member = self._member(name)
        return User(str(member.id), member.username) if member else None

    def obstacle(self, user: User) -> str | None:
        member = self._member(user.name)
        if member and member.can_send_private_message_to_user is False:
            return (
                f"{user.name} does not accept personal messages. They can allow them in their "
                "preferences, under Users or Notifications."
            )
        return None

    def lock(self, conversation: str, locked: bool) -> None:
        body = {"status": "closed", "enabled": "true" if locked else "false"}
        self._api.do("PUT", f"t/{conversation}/status.json", "close a conversation", json=body)

    def leave(self, conversation: str) -> None:
        if self._members_if_ours(conversation):
            address = f"t/{conversation}/remove-allowed-user.json"
            body = {"username": self._api.user}
            self._api.do("PUT", address, "leave a conversation", json=body)

    def _member(self, name: str) -> DiscourseUser | None:
        if not re.fullmatch(r"\w[\w.-]*", name):
            return None
        reply = self._api.web.ask("GET", f"u/{quote(name)}.json")
        if reply.status_code == 404:
            return None
        return self._api.parsed(reply, DiscourseUser, "look up a member", "user")

    def _listed(self, pages: int, *, ours: bool) -> Iterator[Listed]:
        name = "private-messages-sent" if ours else "private-messages"
        for page in range(pages):
            address = f"topics/{name}/{self._api.user}.json" + f"?page={page}" * bool(page)
            found = self._api.get(address, Topics, _READ, "topic_list")
            for topic in found.topics:
                at = topic.bumped_at.timestamp()
                yield Listed(str(topic.id), topic.title, topic.highest_post_number, at)
            if not (found.topics and found.more_topics_url):
                return

    def _backwards(self, conversation: str) -> Iterator[ChatPost]:
        first = self._api.get(f"t/{conversation}.json", Topic, _READ).post_stream
        last = (len(first.stream or []) - 1) // PAGE + 1
        for page in range(max(last, 1), 0, -1):
            address = f"t/{conversation}.json?page={page}"
            stream = self._api.get(address, Topic, _READ).post_stream if page > 1 else first
            for post in reversed(stream.posts):
                name, key = post.username or "", post.user_id or 0
                # The forum's own bots have ids below zero, and one of them answers everything.
                theirs = post.is_said and key > 0 and fold(name) != fold(self._api.user)
                author = User(str(key), name) if theirs else None
                yield ChatPost(post.id, author, post.cooked, post.created_at.timestamp())

    def _members(self, conversation: str) -> Members:
        topic = self._api.get(f"t/{conversation}.json", Topic, _READ)
        members = topic.details.allowed_users
        ids = {str(one.id) for one in members if fold(one.username) != fold(self._api.user)}
        private = topic.archetype == "private_message" and not topic.details.allowed_groups
        return Members(ids if private else None, bool(topic.closed))

    def _open(self, to: Sequence[User], subject: str, text: str) -> str:
        names = ",".join(map(self._present_name, to))
        fields = {"archetype": "private_message", "title": subject, "target_recipients": names}
        return str(self._create(fields | {"raw": text}).topic_id)

    def _present_name(self, user: User) -> str:
        """A message is addressed by name, and after a rename someone else may have the old one."""
        member = self._member(user.name)
        if member is None or str(member.id) != user.id:
            raise Unreachable(
                f"{user.name} has a new name on the forum. A post in the thread will show it."
            )
        return member.username

    def _reply(self, conversation: str, text: str) -> None:
        self._create({"topic_id": conversation, "raw": text})

    def _create(self, fields: dict[str, str]) -> PostMade:
        reply = self._api.web.ask("POST", "posts.json", json=fields)
        if reply.status_code in (400, 413, 422):
            said = self._api.errors(reply)
            kind = TextRefused if _ABOUT_THE_TEXT.search(said) else Unreachable
            raise kind(f"The forum refused the message. {said}".strip())
        created = self._api.parsed(reply, PostMade, "send a message")
        if created.action == "enqueued":
            raise AwaitsModerator(f"The message awaits a moderator. Make {self._api.user} one.")
        if created.topic_id is None:
            raise PermissionMissing("The forum did not say whether it took the message.")
        return created
