"""A game's topic on Discourse."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

import httpx

from daystart.errors import BadInput
from daystart.forums.finding import WRONG_SHAPE
from daystart.narration.notations import Format
from daystart.venues.api import ApiVenue
from daystart.venues.discourse.api import PAGE, DiscourseApi, DiscoursePost, PostMade, Topic, Topics
from daystart.venues.discourse.mailbox import DiscourseMailbox
from daystart.venues.discourse.topic_links import linked_topic, topic_at
from daystart.venues.failures import (
    AwaitsModerator,
    Down,
    PermissionMissing,
    TextRefused,
    ThreadGone,
)
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.paging import Leaf
from daystart.venues.reading import PAGES_A_READ, ThreadReading, VenuePost
from daystart.venues.venue import CheckResult, Undo

_IN_A_ROW = 3
_TOO_MANY_IN_A_ROW = re.compile(r"consecutive|in a row", re.IGNORECASE)


class Discourse(ApiVenue):
    style = Style(Format.MARKDOWN, 32_000, "<small>{}</small>", least=20)

    def _connect(self) -> None:
        self._api = DiscourseApi(self.settings, self._credential, self._clock)
        self.mailbox = DiscourseMailbox(self._api)

    def lock(self, thread: str, locked: bool, undo: Undo) -> None:
        body = {"status": "closed", "enabled": "true" if locked else "false"}
        self._api.do("PUT", f"{thread}/status.json", "close the topic", json=body)

    def _thread(self, url: httpx.URL) -> str:
        if topic := topic_at(url.path, self._home):
            return topic[0]
        raise BadInput(f"A topic's address looks like {self._home}t/its-title/123")

    def _page_of(self, thread: str, address: str) -> str:
        return str((int(address.rpartition("/")[2]) - 1) // PAGE + 1)

    def _post_at(self, thread: str, url: httpx.URL) -> tuple[int, str] | None:
        topic, number = topic_at(url.path, self._home) or ("", 0)
        address = f"{topic}/{number}"
        page: str | None = self._page_of(thread, address)
        # Deleted posts keep their numbers, so the post may be on an earlier page.
        for _ in range(PAGES_A_READ):
            if topic != thread or page is None:
                break
            leaf = self._leaf(thread, page)
            if found := [post for post in leaf.posts if post.address == address]:
                return found[0].id, address
            page = leaf.earlier
        return None

    def _leaf(self, thread: str, page: str) -> Leaf:
        number = int(page)
        earlier = str(number - 1) if number > 1 else None
        topic = self._topic(thread, number)
        if topic is None or not topic.post_stream.posts:
            return Leaf([], [], earlier=earlier)
        shown, stream = topic.post_stream.posts, topic.post_stream.stream or []
        ids = [post.id for post in shown]
        if stream:
            ends = ids[-1] == stream[-1]
        else:
            highest = topic.highest_post_number
            ends = len(ids) < PAGE or (highest is not None and shown[-1].post_number >= highest)
        place = stream.index(ids[0]) if ids[0] in stream else 0
        last = (len(stream) - 1) // PAGE + 1
        posts = self._readable(thread, [_post(thread, post) for post in shown if post.is_said])
        return Leaf(
            posts,
            ids,
            None if ends else str(number + 1),
            earlier,
            str(last) if last > number else None,
            after=stream[place - 1] if place else None,
            may_end=True,
            locked=bool(topic.closed or topic.archived),
            continued=linked_topic(posts, thread, self._home) if topic.closed else None,
        )

    def _topic(self, thread: str, page: int = 1) -> Topic | None:
        """None past the last page, where the forum answers 404 or leads back to the last."""
        address = f"{thread}.json" if page == 1 else f"{thread}.json?page={page}"
        reply = self._api.web.ask("GET", address, follow=page == 1)
        missing = reply.status_code in (404, 410)
        if page > 1 and (missing or reply.has_redirect_location):
            return None
        topic = None if missing else self._api.parsed(reply, Topic, "read the topic")
        # Staff still see a topic that was deleted.
        if topic is None or topic.deleted_at:
            raise ThreadGone
        return topic

    def _send(self, thread: str, message: VenueMessage, reading: ThreadReading) -> int:
        body = {"topic_id": int(thread.rpartition("/")[2]), "raw": message.text}
        reply = self._api.web.ask("POST", "posts.json", json=body)
        if reply.status_code in (400, 413, 422):
            said, latest = self._api.errors(reply), reading.shown[-_IN_A_ROW:]
            ours = [post.id for post in latest if post.own]
            if _TOO_MANY_IN_A_ROW.search(said) or len(ours) == _IN_A_ROW:
                return self._add_to(thread, ours, message, said)
            if reading.locked:
                raise PermissionMissing(f"The topic is closed. {said}".strip())
            raise TextRefused(f"The forum refused the post. {said}".strip())
        created = self._api.parsed(reply, PostMade, "post in the topic")
        if created.action == "enqueued":
            raise AwaitsModerator(f"The post awaits a moderator. Make {self.settings.user} one.")
        if created.id is None:
            raise Down("The forum did not say whether it took the post.")
        return created.id

    def _add_to(self, thread: str, ours: list[int], message: VenueMessage, refusal: str) -> int:
        """Past its three replies in a row, an ordinary member may only lengthen the last."""
        with suppress(PermissionMissing, IndexError):
            self._edit(thread, ours[-1], lambda raw: f"{raw}\n\n---\n\n{message.text}")
            return ours[-1]
        cause = f"The post waits until someone else has posted. {refusal}".strip()
        raise PermissionMissing(cause, self.settings.poll_seconds)

    def _edit(self, thread: str, post: int, rewrite: Callable[[str], str]) -> None:
        address = f"posts/{post}.json"
        raw = rewrite(self._api.get(address, DiscoursePost, "read its post").raw)
        self._api.do("PUT", address, "edit its post", json={"post": {"raw": raw}})

    def _opened_lately(self, beside: str) -> list[str]:
        address = f"topics/created-by/{self.settings.user}.json"
        topics = self._api.get(address, Topics, "list its topics", "topic_list").topics
        return [f"{self._home}t/{key}" for key in sorted((t.id for t in topics), reverse=True)]

    def _open_thread(self, beside: str, title: str, message: VenueMessage) -> str:
        topic = self._topic(beside)
        body = {"title": title, "raw": message.text, "category": topic and topic.category_id}
        reply = self._api.web.ask("POST", "posts.json", json=body)
        if reply.status_code == 422:
            raise TextRefused(f"The forum refused the topic. {self._api.errors(reply)}".strip())
        opened = self._api.parsed(reply, PostMade, "open a topic").topic_id
        if opened is None:
            raise AwaitsModerator(f"The topic awaits a moderator. Make {self.settings.user} one.")
        return f"{self._home}t/{opened}"

    def _check(self, thread: str | None) -> Iterator[CheckResult]:
        user, api = self.settings.user, self._api
        if thread and (topic := self._topic(thread)):
            yield CheckResult(True, f"The key works, and {user} can read the topic.")
            if topic.details.can_create_post:
                yield CheckResult(True, "It can post there.")
            elif topic.details.model_fields_set:
                yield CheckResult(False, f"{user} may not post in the topic.")
        reply = api.web.ask("GET", "session/current.json")
        if not thread:
            if not reply.is_success:
                # A key may be limited to some routes. Any that needs a user will show it works.
                reply = api.web.ask("GET", f"topics/private-messages/{user}.json")
            if reply.status_code == 404 and api.errors(reply):
                yield CheckResult(
                    None, "The forum answers. Only a thread can show what the key may do."
                )
            else:
                api.parsed(reply, PostMade, "use the API")
                yield CheckResult(True, f"The key works for {user}.")
        with suppress(*WRONG_SHAPE):
            account = reply.json()["current_user"]
            if account.get("moderator") or account.get("admin"):
                yield CheckResult(True, "It is staff, so it can close a topic at night.")
            else:
                yield CheckResult(
                    False,
                    f"Make {user} a moderator. Until then the forum refuses a fourth reply in a "
                    "row and most private messages, and may hold its posts.",
                )


def _post(thread: str, post: DiscoursePost) -> VenuePost:
    at, updated = post.created_at.timestamp(), (post.updated_at or post.created_at).timestamp()
    user = None if post.user_id is None else str(post.user_id)
    address, edit = f"{thread}/{post.post_number}", (updated, updated) if updated > at else None
    return VenuePost(post.id, post.username or "", user, post.cooked, address, at, at, edited=edit)
