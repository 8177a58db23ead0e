"""Reading on through pages that count places, so that each deleted post shifts the rest."""

from collections.abc import Callable
from typing import NamedTuple

from daystart.venues.failures import Down, VenueFailure
from daystart.venues.venue import Cursor, Stretch, VenuePost, last_id

PAGES_A_READ = 10
_TRAIL = 5


class Leaf(NamedTuple):
    """One page of a thread. A page past the end has no ids."""

    posts: list[VenuePost]
    ids: list[int]  # of all that takes a place on it
    following: str | None = None
    earlier: str | None = None  # empty where there is such a page, but no link to it
    markup: str | None = None


def read_on(
    fetch: Callable[[str], Leaf], first: str, cursor: Cursor, *, guessed: bool = False
) -> Stretch:
    """Read from the page where the last read ended. With nothing new, that is one request.

    A page is trusted only if it starts at or before the last post read. Otherwise a post may have
    slipped back to the page before, which is then read too. A `guessed` next page may not exist.
    """
    trail: list[str] = list(cursor.get("pages", [])) or [first]
    last, opening = max(last_id(cursor), cursor.get("edge", 0)), cursor.get("opening")
    posts: dict[int, VenuePost] = {}

    def joins_on(address: str, leaf: Leaf) -> bool:
        # Some forums repeat the opening post on every page.
        return address == first or any(key <= last and key != opening for key in leaf.ids)

    def turn_to(address: str) -> Leaf:
        leaf = fetch(address)
        if leaf.ids and not joins_on(address, leaf):
            # Something may have been deleted between the two requests.
            before = fetch(trail[-1])
            if not joins_on(trail[-1], before):
                raise Down("The thread's pages changed while they were read.", 1)
            posts.update((post.id, post) for post in before.posts)
        elif not leaf.ids and not guessed:
            raise Down("The thread's next page shows no posts.")
        return leaf

    leaf = fetch(trail[-1])
    while not joins_on(trail[-1], leaf):
        trail = trail[:-1] or [first]
        leaf = fetch(trail[-1])
    if trail[-1] == first:
        opening = min(leaf.ids, default=None)
    markup, turned = leaf.markup, 0
    while True:
        posts.update((post.id, post) for post in leaf.posts)
        last = max([last, *leaf.ids])
        following = None if leaf.following in trail else leaf.following
        if following is None or turned == PAGES_A_READ:
            break
        try:
            leaf = turn_to(following)
        except VenueFailure:
            # Keep what was read, or a strict rate would stop every read at the same page.
            if turned:
                break
            raise
        trail += [following] if leaf.ids else []
        turned += 1
    place = {"pages": trail[-_TRAIL:], "edge": last, "opening": opening, "markup": markup}
    return Stretch(list(posts.values()), place, following is not None)
