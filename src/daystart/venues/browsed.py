"""A venue that is read as a browser would, through the readers in `daystart.forums`."""

import math
import re
from typing import NamedTuple

import httpx

from daystart.errors import BadInput
from daystart.forums import Entry, Page, read_page
from daystart.forums.page import Forum
from daystart.forums.thread_addresses import thread_in
from daystart.venues.address import without_session
from daystart.venues.depth import TOO_DEEP, parse, shallow
from daystart.venues.discourse.topic_links import linked_topic
from daystart.venues.edit_marks import shown_edits, with_unmarked_edits
from daystart.venues.failures import Down, PermissionMissing, ThreadGone, capped
from daystart.venues.mybb import times as mybb_times
from daystart.venues.paging import Leaf, PagedVenue
from daystart.venues.phpbb import times as phpbb_times
from daystart.venues.reading import Cursor, Span, Stretch, VenuePost
from daystart.venues.web import Web

_ANCHORS = {
    "XenForo": "#post-{}",
    "vBulletin": "#post{}",
    "Invision": "#comment-{}",
    "MyBB": "#pid{}",
    "SMF": "#msg{}",
    "phpBB": "#p{}",
}
_POST_IN_A_LINK = re.compile(r"(?:\b(?:p|pid|post|posts|msg|comment)[-=/_]?)(\d{1,18})\b")
_NUMBER_IN_A_LINK = re.compile(r"/(?:t/(?:[^/]+/)?\d+|topic/\d+/[^/]+)/(\d{1,9})/?$")
# MyBB says so with the status 200.
_GONE = re.compile(rb"specified thread does not exist")
_TIMES_IN_WORDS = {"phpBB": phpbb_times.shown_times, "MyBB": mybb_times.shown_times}
_GUEST_CACHE = {"Discourse": 60}
_XENFORO_CACHE = 300


class _Scanned(NamedTuple):
    page: Page
    spans: dict[int, Span]  # the times that the page gives only in words
    edits: dict[int, Span]


class BrowsedVenue(PagedVenue):
    def _connect(self) -> None:
        self._web = Web(self._home, self._clock)
        self._forum: Forum | None = None  # as of the last page that could be read

    def close(self) -> None:
        self._web.close()

    def _read(self, thread: str, cursor: Cursor, pages: int) -> Stretch:
        stretch = super()._read(thread, cursor, pages)
        posts = with_unmarked_edits(stretch.posts, stretch.place.get("software"))
        return stretch._replace(posts=posts)

    def _post_at(self, thread: str, url: httpx.URL) -> tuple[int, str] | None:
        named = _POST_IN_A_LINK.findall(str(url).removeprefix(str(self._home)))
        number = _NUMBER_IN_A_LINK.search(url.path)
        if not (named or number):
            return None
        reply = self._get(str(url))
        page = self._scan(reply).page if reply.is_success else None
        if page is None or page.thread not in (None, thread_in(thread)):
            return None
        for entry in page.entries:
            if (key := _key(entry)) and number and entry.number == int(number[1]):
                # Such a link counts the pages from its post, so only the start is sure.
                return key, thread
            if key and named and key == int(named[-1]):
                return key, self._address(reply.url, page, key)
        return None

    def _get(self, address: str) -> httpx.Response:
        return self._web.ask("GET", address)

    def _scan(self, reply: httpx.Response) -> _Scanned:
        if reply.status_code in (404, 410):
            raise ThreadGone
        if not reply.is_success:
            raise PermissionMissing(
                f"The thread cannot be read: the forum answered {reply.status_code}."
            )
        address, now = str(without_session(reply.url)), self._clock() + self._web.ahead
        try:
            scanned = capped(address, _scan, reply.content, str(reply.url), self._forum, now)
        except BadInput:
            self._forum = None
            if _GONE.search(reply.content):
                raise ThreadGone from None
            raise Down(
                "The thread's page shows no posts that Daystart can read. The forum may be closed, "
                "ask for a log-in, or keep programs out."
            ) from None
        self._forum = scanned.page.forum
        return scanned

    def _leaf(self, thread: str, page: str) -> Leaf:
        reply = self._get(page)
        try:
            scanned = self._scan(reply)
        except (Down, ThreadGone):
            # Deletions can leave a page past the end.
            if page == thread:
                raise
            return Leaf([], [])
        shown, pager, forum = scanned.page.shown, scanned.page.pager, scanned.page.forum
        ids = [key for entry in shown if (key := _key(entry))]
        if len(ids) > 3 and ids[1:] == sorted(ids[1:], reverse=True):
            raise PermissionMissing("The forum shows the newest posts first. Set it to the oldest.")
        posts = [self._post(reply.url, scanned, e) for e in scanned.page.entries if _key(e)]
        following, earlier, last = (
            link and self._link(reply.url, link)
            for link in (pager.next_link, pager.previous_link, pager.last_link)
        )
        discourse = forum.name == "Discourse"
        return Leaf(
            posts,
            ids,
            following,
            earlier,
            last,
            # Its guests are not shown small notices, which may be all that a page holds.
            may_end=discourse,
            software=forum.name,
            stale=self._staleness(reply, forum),
            locked=scanned.page.locked,
            continued=linked_topic(posts[-1:], thread, self._home) if discourse else None,
        )

    def _post(self, url: httpx.URL, scanned: _Scanned, entry: Entry) -> VenuePost:
        key, author = _key(entry), entry.author or "Guest"
        exact = entry.posted and (entry.posted.timestamp(),) * 2
        at, at_latest = exact or scanned.spans.get(key) or (0, math.inf)
        address, edit = self._address(url, scanned.page, key), scanned.edits.get(key)
        post = VenuePost(
            key, author, entry.user_id, entry.html, address, at, at_latest, edited=edit
        )
        return self._for_the_game(post, self._web.ahead, TOO_DEEP in entry.html)

    def _staleness(self, reply: httpx.Response, forum: Forum) -> float:
        """How old the page may be, by what it says and by what the software does for guests."""
        age = reply.headers.get("Age", "")
        usual = 0
        if self.settings.cache_seconds is None:
            cached = "X-XF-Cache-Status" in reply.headers
            usual = _XENFORO_CACHE if cached else _GUEST_CACHE.get(forum.name, 0)
        return max(usual, int(age) if re.fullmatch(r"[0-9]{1,9}", age) else 0)

    def _link(self, here: httpx.URL, link: str) -> str:
        return str(without_session(self._web.resolve(here, link)))

    def _address(self, url: httpx.URL, page: Page, key: int) -> str:
        return str(without_session(url)) + _ANCHORS.get(page.forum.name, "").format(key)


def _scan(content: bytes, address: str, known: Forum | None, now: float) -> _Scanned:
    page = read_page(shallow(content), address, known)
    untimed = [entry.id for entry in page.entries if entry.id and not entry.posted]
    read_times = _TIMES_IN_WORDS.get(page.forum.name)
    spans = read_times(parse(content), untimed, now) if untimed and read_times else {}
    ids = [entry.id for entry in page.entries if entry.id]
    return _Scanned(page, spans, shown_edits(content, page.forum.name, ids, now))


def _key(entry: Entry) -> int:
    """Where a page gives no ids, as on Discourse, its numbers outlast deletions. 0 if neither."""
    return entry.id or entry.number or 0
