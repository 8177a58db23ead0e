"""A game's thread on XenForo."""

import re
from collections.abc import Callable, Iterator

import httpx

from daystart.errors import BadInput
from daystart.forums.thread_addresses import page_in, thread_in
from daystart.narration.notations import Format
from daystart.user_text import fold
from daystart.venues.api import ApiVenue
from daystart.venues.edit_marks import XENFORO_GRACE
from daystart.venues.failures import AwaitsModerator, ThreadGone
from daystart.venues.messages import Style, VenueMessage
from daystart.venues.paging import Leaf
from daystart.venues.reading import ThreadReading, VenuePost
from daystart.venues.venue import CheckResult, Undo
from daystart.venues.xenforo.api import (
    SCOPES,
    Index,
    ThreadPage,
    Threads,
    XenforoApi,
    XenforoPost,
    has_error,
)
from daystart.venues.xenforo.mailbox import XenforoMailbox

_POST = re.compile(r"(?:\bposts/|\bpost-)([0-9]{1,18})")


class Xenforo(ApiVenue):
    style = Style(Format.BBCODE, 10_000, "[size=2]{}[/size]")
    _api: XenforoApi

    def _connect(self) -> None:
        self._api = XenforoApi(self.settings, self._credential, self._clock)
        self.mailbox = XenforoMailbox(self._api)

    def lock(self, thread: str, locked: bool, undo: Undo) -> None:
        address, fields = f"api/threads/{thread_in(thread)}/", {"discussion_open": int(not locked)}
        reply = self._api.web.ask("POST", address, data=fields)
        # Without the right to lock, the field is passed over in silence.
        if self._api.parsed(reply, ThreadPage, "lock the thread").thread.discussion_open == locked:
            raise self._cannot_lock()

    def _thread(self, url: httpx.URL) -> str:
        key = thread_in(str(url))
        if key is None and (post := self._named_post(url)):
            key = str(post.thread_id)
        if key is None:
            raise BadInput(f"A thread's address looks like {self._home}threads/its-title.123/")
        return f"{self._home}threads/{key}/"

    def _page_of(self, thread: str, address: str) -> str:
        return str(page_in(address) or 1)

    def _post_at(self, thread: str, url: httpx.URL) -> tuple[int, str] | None:
        post = self._named_post(url)
        if post is None or str(post.thread_id) != thread_in(thread):
            return None
        page = post.position // self._first(thread).pagination.per_page + 1
        return post.post_id, f"{thread}page-{page}#post-{post.post_id}"

    def _named_post(self, url: httpx.URL) -> XenforoPost | None:
        named = _POST.findall(str(url).removeprefix(str(self._home)))
        reply = self._api.web.ask("GET", f"api/posts/{named[-1]}/") if named else None
        if reply is None or reply.status_code == 404:
            return None
        return self._api.parsed(reply, XenforoPost, "read the post", "post")

    def _leaf(self, thread: str, page: str) -> Leaf:
        number = int(page)
        earlier = str(number - 1) if number > 1 else None
        found = self._page(thread, number)
        if found is None:
            return Leaf([], [], earlier=earlier)
        last = found.pagination.last_page
        posts = [
            VenuePost(
                post.post_id,
                post.username,
                str(post.user_id) if post.user_id else None,
                post.message_parsed,
                f"{thread}page-{number}#post-{post.post_id}",
                post.post_date,
                post.post_date,
                edited=(post.last_edit_date, post.last_edit_date) if post.last_edit_date else None,
                unmarked_until=post.post_date + XENFORO_GRACE,
            )
            for post in found.posts
            if post.message_state == "visible"
        ]
        return Leaf(
            self._readable(thread, posts),
            [post.post_id for post in found.posts],
            str(number + 1) if number < last else None,
            earlier,
            str(last) if number < last else None,
            locked=not found.thread.discussion_open,
        )

    def _page(self, thread: str, number: int) -> ThreadPage | None:
        """None past the last page."""
        address = f"api/threads/{thread_in(thread)}/?with_posts=1&page={number}"
        reply = self._api.web.ask("GET", address)
        if has_error(reply, "invalid_page") and number > 1:
            return None
        if has_error(reply, "thread_not_found"):
            raise ThreadGone
        found = self._api.parsed(reply, ThreadPage, "read the thread")
        # A moderator still sees a thread that was deleted.
        if found.thread.discussion_state == "deleted":
            raise ThreadGone
        return found

    def _first(self, thread: str) -> ThreadPage:
        found = self._page(thread, 1)
        assert found
        return found

    def _send(self, thread: str, message: VenueMessage, reading: ThreadReading) -> int:
        reply = self._api.write("posts/", {"thread_id": thread_in(thread), "message": message.text})
        post = self._api.parsed(reply, XenforoPost, "post in the thread", "post")
        if post.message_state != "visible":
            raise AwaitsModerator(f"The post awaits a moderator. Make {self.settings.user} one.")
        return post.post_id

    def _edit(self, thread: str, post: int, rewrite: Callable[[str], str]) -> None:
        text = self._api.get(f"api/posts/{post}/", XenforoPost, "read its post", "post").message
        reply = self._api.write(f"posts/{post}/", {"message": rewrite(text)})
        self._api.require(reply, "edit its post")

    def _opened_lately(self, beside: str) -> list[str]:
        only = f"starter_id={self._api.me().user_id}&order=post_date&direction=desc"
        found = self._api.get(f"api/threads/?{only}", Threads, "list its threads").threads
        return [f"{self._home}threads/{thread.thread_id}/" for thread in found]

    def _open_thread(self, beside: str, title: str, message: VenueMessage) -> str:
        fields = {"node_id": self._first(beside).thread.node_id, "title": title}
        reply = self._api.write("threads/", fields | {"message": message.text})
        opened = self._api.parsed(reply, ThreadPage, "open a thread").thread
        return f"{self._home}threads/{opened.thread_id}/"

    def _check(self, thread: str | None) -> Iterator[CheckResult]:
        key, me = self._api.get("api/index/", Index, "use the API").key, self._api.me()
        if fold(me.username) != fold(self.settings.user):
            owner = self._credential.hidden_in(me.username) or "a guest"
            yield CheckResult(False, f"The key is for {owner}. Make a user key for the account.")
            return
        yield CheckResult(True, f"The key works for {me.username}.")
        if missing := [s for s in SCOPES if not (key.allow_all_scopes or s in key.scopes)]:
            yield CheckResult(False, f"The key needs the scopes {', '.join(missing)}.")
        if me.user_state != "valid":
            yield CheckResult(False, "The account is not confirmed, so its posts would be refused.")
        if thread:
            may_reply = self._first(thread).thread.can_reply
            yield CheckResult(True, "It can read the thread.")
            yield CheckResult(may_reply, f"It {'can' if may_reply else 'may not'} reply there.")
        if me.is_moderator is False:
            yield CheckResult(None, str(self._cannot_lock()))
