"""A venue that is read as a browser would, through the readers in `daystart.forums`."""

import math
import threading
from collections.abc import Callable, Mapping
from functools import cache, partial

import httpx
from selectolax.lexbor import LexborHTMLParser

from daystart.errors import BadInput
from daystart.forums import Entry, Page, read_page
from daystart.forums.page import Forum
from daystart.user_text import fold
from daystart.venues import paging
from daystart.venues.address import without_session
from daystart.venues.failures import Down, PermissionMissing
from daystart.venues.paging import Leaf
from daystart.venues.phpbb_times import shown_times
from daystart.venues.settings import Credential, VenueSettings
from daystart.venues.venue import Cursor, Stretch, Venue, VenuePost
from daystart.venues.web import Web

_EARLIER = "link[rel=prev]:not([href*=prev_next]), .pagination .previous a, a[rel~=prev]"
_ANCHORS = {
    "XenForo": "#post-{}",
    "vBulletin": "#post{}",
    "Invision": "#comment-{}",
    "MyBB": "#pid{}",
    "SMF": "#msg{}",
    "phpBB": "#p{}",
}
_HOPS = 4
# Threads that read pages at once finish no sooner, and each keeps the site's requests waiting.
_READING = threading.Lock()


class PagedVenue(Venue):
    def __init__(
        self, settings: VenueSettings, credential: Credential, clock: Callable[[], float]
    ) -> None:
        super().__init__(settings, credential, clock)
        self._web = Web(self._home, clock)
        self._forum: Forum | None = None  # as of the last page that could be read

    def skip_to(self, thread: str, moment: float) -> Cursor:
        page = self._page(reply := self._get(thread))
        opening = min(filter(None, map(_key, page.shown)), default=None)
        address = page.pager.last_link and self._link(reply.url, page.pager.last_link)
        for _ in range(_HOPS):
            if not address:
                break
            leaf = self._leaf(thread, address)
            if any(post.at_latest < moment and post.id != opening for post in leaf.posts):
                return {"pages": [address], "edge": max(leaf.ids), "opening": opening}
            address = leaf.earlier
        return {}

    def look_again(
        self, thread: str, posts: Mapping[int, str], *, once: bool = False
    ) -> dict[int, str | None]:
        found: dict[int, str | None] = {}
        for key, address in list(posts.items())[:1] if once else sorted(posts.items()):
            tried: list[str] = []
            while key not in found and address and len(tried) < _HOPS:
                tried.append(address.partition("#")[0])
                leaf = self._leaf(thread, tried[-1])
                shown = {post.id: post.html for post in leaf.posts}
                found |= {other: shown.get(other) for other in posts if other in leaf.ids}
                turn = self._towards(key, leaf, thread)
                if turn is None or turn in tried:
                    found.setdefault(key, None)
                address = turn or ""
        return found

    def close(self) -> None:
        self._web.close()

    def _towards(self, key: int, leaf: Leaf, thread: str) -> str | None:
        """The page to which a post has slipped: None if it is gone, and empty if we cannot tell."""
        if not leaf.ids:
            return ""
        if key > max(leaf.ids):
            return leaf.following
        # The second id, since some forums repeat the opening post on every page.
        return leaf.earlier if key < leaf.ids[:2][-1] else None

    def _read(self, thread: str, cursor: Cursor) -> Stretch:
        return paging.read_on(lambda address: self._leaf(thread, address), thread, cursor)

    def _get(self, address: str) -> httpx.Response:
        return self._web.ask("GET", address)

    def _page(self, reply: httpx.Response) -> Page:
        if not reply.is_success:
            raise PermissionMissing(
                f"The thread cannot be read: the forum answered {reply.status_code}."
            )
        try:
            with _READING:
                page = read_page(_source(reply), str(reply.url), self._forum)
        except BadInput:
            self._forum = None
            raise Down(
                "The thread's page shows no posts that Daystart can read. The forum may be closed, "
                "ask for a log-in, or keep programs out."
            ) from None
        self._forum = page.forum
        return page

    def _leaf(self, thread: str, address: str) -> Leaf:
        reply = self._get(address)
        try:
            page = self._page(reply)
        except (Down, PermissionMissing):
            # Deletions can leave a page past the end.
            if address == thread or reply.status_code not in (200, 404):
                raise
            return Leaf([], [])
        ids = [key for entry in page.shown if (key := _key(entry))]
        if len(ids) > 3 and ids[1:] == sorted(ids[1:], reverse=True):
            raise PermissionMissing("The forum shows the newest posts first. Set it to the oldest.")
        untimed = page.forum.name == "phpBB" and not all(entry.posted for entry in page.entries)
        document = cache(partial(parsed, reply))
        with _READING:
            spans = shown_times(document(), ids, self._clock()) if untimed else {}
        posts = []
        for entry in page.entries:
            if key := _key(entry):
                exact = entry.posted and (entry.posted.timestamp(),) * 2
                at, at_latest = exact or spans.get(key, (0, math.inf))
                author, place = entry.author or "Guest", self._address(reply.url, page, key)
                own = self.writes and fold(author) == fold(self.settings.user)
                posts.append(
                    VenuePost(key, author, fold(author), entry.html, place, at, at_latest, own)
                )
        following = page.pager.next_link and self._link(reply.url, page.pager.next_link)
        earlier = None
        if (page.pager.number or 1) > 1:
            back = document().css_first(_EARLIER)
            earlier = self._link(reply.url, back.attrs.get("href") or "") if back else ""
        return Leaf(posts, ids, following, earlier, page.forum.markup)

    def _link(self, here: httpx.URL, link: str) -> str:
        return str(without_session(self._web.resolve(here, link)))

    def _address(self, url: httpx.URL, page: Page, key: int) -> str:
        return str(without_session(url)) + _ANCHORS.get(page.forum.name, "").format(key)


def parsed(reply: httpx.Response) -> LexborHTMLParser:
    return LexborHTMLParser(_source(reply), encoding=True)


def _source(reply: httpx.Response) -> str | bytes:
    """A charset in the header outranks the page's own."""
    return reply.text if reply.charset_encoding else reply.content


def _key(entry: Entry) -> int | None:
    """Where a page gives no ids, as on Discourse, its numbers outlast deletions."""
    return entry.id or entry.number
