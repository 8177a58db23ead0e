"""Reading on through pages that count places, so that each deleted post shifts the rest."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from daystart.user_text import fold
from daystart.venues.failures import Down, VenueFailure
from daystart.venues.reading import PAGES_A_READ, PAST_EVERY_ID, Cursor, Stretch, VenuePost, last_id
from daystart.venues.venue import Venue

_TRAIL = 5
_HOPS = 4


class Leaf(NamedTuple):
    """One page of a thread. A page past the end has no ids."""

    posts: list[VenuePost]
    ids: list[int]  # of all that takes a place on it
    following: str | None = None
    earlier: str | None = None
    last: str | None = None
    after: int | None = None  # the id of the post before the page, where the forum tells it
    may_end: bool = False  # `following` can be empty, and the thread then ends here
    software: str | None = None
    stale: float = 0
    locked: bool | None = None
    continued: str | None = None


class PagedVenue(Venue):
    """A venue whose threads come a page at a time. A page is named by any string."""

    def skip_to(self, thread: str, moment: float) -> Cursor:
        leaf = self._leaf(thread, self._first_page(thread))
        opening, page = min(leaf.ids, default=None), leaf.last
        for _ in range(_HOPS):
            if not page:
                break
            leaf = self._leaf(thread, page)
            if any(post.at_latest < moment and post.id != opening for post in leaf.posts):
                return {"pages": [page], "edge": max(leaf.ids), "opening": opening}
            page = leaf.earlier
        return {}

    @abstractmethod
    def _leaf(self, thread: str, page: str) -> Leaf: ...

    def _first_page(self, thread: str) -> str:
        return thread

    def _page_of(self, thread: str, address: str) -> str:
        """The page that held a post when it had this address, or a later one."""
        return address.partition("#")[0]

    def start_at(self, thread: str, address: str, post: int) -> Cursor:
        return {"pages": [self._page_of(thread, address)], "edge": post}

    def _read(self, thread: str, cursor: Cursor, pages: int) -> Stretch:
        walk = _OneRead(lambda page: self._leaf(thread, page), self._first_page(thread), cursor)
        return walk.read_on(pages)

    def _for_the_game(self, post: VenuePost, ahead: float, unreadable: bool) -> VenuePost:
        """The post by our clock, which the forum's is `ahead` of, and marked if it is ours."""
        return replace(
            post,
            html="" if unreadable else post.html,
            at=post.at and post.at - ahead,
            at_latest=post.at_latest - ahead,
            own=self.writes and fold(post.author) == fold(self.settings.user),
            unreadable=unreadable,
            edited=post.edited and (post.edited[0] - ahead, post.edited[1] - ahead),
            unmarked_until=post.unmarked_until and post.unmarked_until - ahead,
        )


class _OneRead:
    """One read, from the page where the last one ended. With nothing new, that is one request.

    A page is trusted only if it starts at or before the last post read. Otherwise a post may have
    slipped back to the page before, which is then read too.
    """

    def __init__(self, fetch: Callable[[str], Leaf], first: str, cursor: Cursor) -> None:
        self._fetch, self._first = fetch, first
        self._trail: list[str] = list(cursor.get("pages", [])) or [first]
        self._last: int = max(last_id(cursor), cursor.get("edge", 0))
        self._opening: int | None = cursor.get("opening")
        self._unchecked: bool = cursor.get("unchecked", False)
        self._posts: dict[int, VenuePost] = {}

    def read_on(self, pages: int) -> Stretch:
        leaf = self._fetch(self._trail[-1])
        if self._unchecked and max(leaf.ids, default=0) <= self._last:
            # The link to this page led nowhere new, so the one before was the last.
            return Stretch([], PAST_EVERY_ID, {"pages": self._trail[:-1], "unchecked": False})
        leaf = self._resume(leaf)
        start = 0 if self._trail[-1] == self._first else min(self._own_ids(leaf))
        stale, turned = leaf.stale, 0
        self._keep(leaf)
        while (following := leaf.following) and turned < pages - 1:
            try:
                turned_to = self._turn(leaf, following)
            except VenueFailure:
                # Keep what was read, or a strict rate would stop every read at the same page.
                if turned:
                    break
                raise
            if turned_to is None:
                following = None
                break
            leaf, stale, turned = turned_to, max(stale, turned_to.stale), turned + 1
        unchecked = bool(following) and pages == 1
        place = {
            "pages": [*self._trail, *[following] * unchecked][-_TRAIL:],
            "unchecked": unchecked,
            "edge": self._last,
            "opening": self._opening,
            "software": leaf.software,
        }
        posts = list(self._posts.values())
        return Stretch(posts, start, place, bool(following), stale, leaf.locked, leaf.continued)

    def _resume(self, leaf: Leaf) -> Leaf:
        """The latest page that still joins on to what was read."""
        steps = 0
        if self._unchecked and self._own_ids(leaf):
            return leaf
        while not self._joins_on(self._trail[-1], leaf):
            steps += 1
            earlier = leaf.earlier if steps <= PAGES_A_READ else None
            self._trail = self._trail[:-1] or [earlier or self._first]
            leaf = self._fetch(self._trail[-1])
        if self._trail[-1] == self._first:
            self._opening = min(leaf.ids, default=None)
        return leaf

    def _turn(self, here: Leaf, page: str) -> Leaf | None:
        """Go on to the next page. None if it has nothing later, as when it leads back."""
        leaf = self._fetch(page)
        if not leaf.ids and not here.may_end:
            raise Down("The thread's next page shows no posts.")
        if max(leaf.ids, default=0) <= max(here.ids, default=0):
            return None
        if not (self._joins_on(page, leaf) or leaf.after in here.ids):
            # Something may have been deleted between the two requests.
            before = self._fetch(self._trail[-1])
            if not self._joins_on(self._trail[-1], before):
                raise Down("The thread's pages changed while they were read.", 1)
            self._keep(before)
        self._trail = [*(other for other in self._trail if other != page), page]
        self._keep(leaf)
        return leaf

    def _keep(self, leaf: Leaf) -> None:
        self._posts |= {post.id: post for post in leaf.posts}
        self._last = max([self._last, *leaf.ids])

    def _joins_on(self, page: str, leaf: Leaf) -> bool:
        return page == self._first or any(key <= self._last for key in self._own_ids(leaf))

    def _own_ids(self, leaf: Leaf) -> list[int]:
        """A later page's ids, less the opening post, which some forums repeat on every page."""
        if self._opening is not None:
            return [key for key in leaf.ids if key != self._opening]
        on_top = leaf.ids[:1]
        return leaf.ids if on_top >= [self._last] else leaf.ids[1:]
