"""Discourse, through its API, with a key that an admin made."""

import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

import httpx
from pydantic import AwareDatetime, BaseModel, ValidationError

from daystart.errors import BadInput
from daystart.markup.nesting import check_nesting
from daystart.narration.formats import Format
from daystart.user_text import fold
from daystart.venues import paging
from daystart.venues.failures import (
    AwaitsModerator,
    Down,
    LoginRefused,
    PermissionMissing,
    TextRefused,
)
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.settings import Credential, VenueSettings
from daystart.venues.venue import IDS_KEPT, CheckResult, Cursor, Stretch, Venue, VenuePost, is_new
from daystart.venues.web import Web

_PAGE = 20
_TOPIC = re.compile(r"t/(?:(?!\d+(?:/|$))[^/]+/)?(\d{1,18})(?:/[^/]*|\.json)?/?")
_SAID_IN_PUBLIC = (1, 2)  # not a small action, nor a whisper

Shape = TypeVar("Shape", bound=BaseModel)


class _Post(BaseModel):
    id: int
    post_number: int
    created_at: AwareDatetime
    username: str | None = None
    cooked: str = ""
    post_type: int = 1
    deleted_at: str | None = None
    user_deleted: bool | None = None
    hidden: bool | None = None


class _Stream(BaseModel):
    posts: list[_Post] = []
    stream: list[int] | None = None


class _Topic(BaseModel):
    post_stream: _Stream
    details: dict[str, Any] = {}


class _Created(BaseModel):
    id: int | None = None
    action: str | None = None


class Discourse(Venue):
    style = Style(Format.MARKDOWN, 32_000, "<small>{}</small>")

    def __init__(
        self, settings: VenueSettings, credential: Credential, clock: Callable[[], float]
    ) -> None:
        super().__init__(settings, credential, clock)
        headers = {"Api-Key": credential.reveal(), "Api-Username": settings.user}
        self._web = Web(self._home, clock, {**headers, "Accept": "application/json"})

    def skip_to(self, thread: str, moment: float) -> Cursor:
        ids = sorted(self._topic(f"{thread}.json").post_stream.stream or [])[:-_PAGE]
        if len(ids) > IDS_KEPT and any(p.at < moment for p in self._by_id(thread, ids[-1:])):
            return {"seen": ids[-IDS_KEPT:]}
        return {}

    def look_again(
        self, thread: str, posts: Mapping[int, str], *, once: bool = False
    ) -> dict[int, str | None]:
        wanted = list(posts)[: _PAGE if once else None]
        found = {post.id: post.html for post in self._by_id(thread, wanted)}
        return {key: found.get(key) for key in wanted}

    def lock(self, thread: str, locked: bool) -> None:
        body = {"status": "closed", "enabled": "true" if locked else "false"}
        self._allowed(self._web.ask("PUT", f"{thread}/status.json", json=body), "close the topic")

    def close(self) -> None:
        self._web.close()

    def _thread(self, url: httpx.URL) -> str:
        if topic := _TOPIC.fullmatch(url.path.removeprefix(self._home.path)):
            return f"{self._home}t/{topic[1]}"
        raise BadInput(f"A topic's address looks like {self._home}t/its-title/123")

    def _read(self, thread: str, cursor: Cursor) -> Stretch:
        topic = None if cursor.get("by_pages") else self._topic(f"{thread}.json").post_stream
        if topic is None or not topic.stream:
            # From 10,000 posts there is no list of ids.
            stretch = paging.read_on(partial(self._leaf, thread), "1", cursor, guessed=True)
            return stretch._replace(place={**stretch.place, "by_pages": True})
        # Whispers never reach the cursor's `seen`, and would be fetched at every poll.
        passed = set(cursor.get("passed", []))
        new = sorted(key for key in topic.stream if is_new(key, cursor) and key not in passed)
        wanted = new[: _PAGE * paging.PAGES_A_READ]
        given = {post.id for post in topic.posts}
        posts = self._public(thread, [post for post in topic.posts if post.id in wanted])
        posts += self._by_id(thread, [key for key in wanted if key not in given])
        passed |= set(wanted) - {post.id for post in posts}
        page = (len(topic.stream) - len(new) + len(wanted) - 1) // _PAGE + 1
        place = {
            "passed": sorted(key for key in passed if is_new(key, cursor)),
            "pages": [str(number) for number in range(max(page - 2, 1), page + 1)],
        }
        return Stretch(posts, place, len(wanted) < len(new))

    def _send(self, thread: str, message: VenueMessage, cursor: Cursor) -> int:
        body = {"topic_id": int(thread.rpartition("/")[2]), "raw": message.text}
        reply = self._web.ask("POST", "posts.json", json=body)
        if reply.status_code in (400, 413, 422):
            raise TextRefused(f"The forum refused the post. {self._errors(reply)}".strip())
        created = _parsed(self._allowed(reply, "post in the topic"), _Created)
        if created.action == "enqueued":
            raise AwaitsModerator(f"The post awaits a moderator. Make {self.settings.user} one.")
        if created.id is None:
            raise Down("The forum did not say whether it took the post.")
        return created.id

    def _check(self, thread: str | None) -> Iterator[CheckResult]:
        user = self.settings.user
        if thread:
            details = self._topic(f"{thread}.json").details
            yield CheckResult(True, f"The key works, and {user} can read the topic.")
            if details.get("can_create_post"):
                yield CheckResult(True, "It can post there.")
            elif details:
                yield CheckResult(False, f"{user} may not post in the topic.")
        reply = self._web.ask("GET", "session/current.json")
        if not thread:
            if not reply.is_success:
                # A key may be limited to some routes. Any that needs a user will show it works.
                reply = self._web.ask("GET", f"topics/private-messages/{user}.json")
            if reply.status_code == 404 and self._errors(reply):
                yield CheckResult(
                    None, "The forum answers. Only a thread can show what the key may do."
                )
            else:
                _parsed(self._allowed(reply, "use the API"), _Created)
                yield CheckResult(True, f"The key works for {user}.")
        with suppress(ValueError, LookupError, TypeError, AttributeError):
            account = reply.json()["current_user"]
            if account.get("moderator") or account.get("admin"):
                yield CheckResult(True, "It is staff, so it can close a topic at night.")
            else:
                yield CheckResult(
                    None,
                    f"Make {user} a moderator. Until then the forum limits its posts, "
                    "and it may not be able to close a topic at night.",
                )

    def _topic(self, address: str) -> _Topic:
        return _parsed(self._allowed(self._web.ask("GET", address), "read the topic"), _Topic)

    def _by_id(self, thread: str, ids: list[int]) -> list[VenuePost]:
        posts = []
        for start in range(0, len(ids), _PAGE):
            query = "&".join(f"post_ids[]={key}" for key in ids[start : start + _PAGE])
            posts += self._topic(f"{thread}/posts.json?{query}").post_stream.posts
        return self._public(thread, posts)

    def _leaf(self, thread: str, page: str) -> paging.Leaf:
        reply = self._web.ask("GET", f"{thread}.json?page={page}")
        if reply.status_code == 404 and page != "1":
            return paging.Leaf([], [])
        posts = _parsed(self._allowed(reply, "read the topic"), _Topic).post_stream.posts
        following = str(int(page) + 1) if len(posts) >= _PAGE else None
        return paging.Leaf(self._public(thread, posts), [post.id for post in posts], following)

    def _public(self, thread: str, posts: list[_Post]) -> list[VenuePost]:
        return [
            VenuePost(
                post.id,
                post.username,
                fold(post.username),
                _readable(post.cooked),
                f"{thread}/{post.post_number}",
                post.created_at.timestamp(),
                post.created_at.timestamp(),
                own=fold(post.username) == fold(self.settings.user),
            )
            for post in posts
            if post.username and post.post_type in _SAID_IN_PUBLIC
            if not (post.deleted_at or post.user_deleted or post.hidden)
        ]

    def _allowed(self, reply: httpx.Response, deed: str) -> httpx.Response:
        if reply.is_success:
            return reply
        status, user, said = reply.status_code, self.settings.user, self._errors(reply)
        if status == 401 or (status == 403 and re.search(r"\b(api|key)\b", said, re.IGNORECASE)):
            raise LoginRefused(f"The forum does not take this API key for {user}.")
        raise PermissionMissing(
            f"{user} cannot {deed}: the forum answered {status}. {said}".strip()
        )

    def _errors(self, reply: httpx.Response) -> str:
        try:
            return self._repeatable(" ".join(reply.json()["errors"]))
        except (ValueError, LookupError, TypeError):
            return ""


def _parsed(reply: httpx.Response, shape: type[Shape]) -> Shape:
    try:
        return shape.model_validate_json(reply.content)
    except ValidationError:
        raise Down("The answer is not one that Discourse gives. Is the address right?") from None


def _readable(html: str) -> str:
    """One post that is too deep to parse must not stop the game."""
    try:
        check_nesting(html)
    except BadInput:
        return ""
    return html
