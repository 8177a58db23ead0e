"""Comparing posts as they now stand with what the game saw of them, outside the game's turn."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from daystart import effort
from daystart.hosting.at_venue import post_text
from daystart.hosting.at_venue.host_notes import plain
from daystart.hosting.at_venue.post_text import Extent, PostText, Reader, Said, ToRead
from daystart.hosting.at_venue.state import ThreadState, conventions
from daystart.hosting.game.rooms import Room
from daystart.service.base import Service
from daystart.store import threads
from daystart.store.rows import SeatCode, SeenPost
from daystart.venues import VenuePost

_UNREADABLE = PostText(Extent(0, ""), Said(), None, {}, "")


class Found(NamedTuple):
    """A post that is new to the game, or whose words have changed."""

    post: VenuePost
    text: PostText
    before: SeenPost | None

    @property
    def unreadable(self) -> bool:
        return self.text.extent == _UNREADABLE.extent

    def as_seen(self, counted: bool) -> SeenPost:
        post, text = self.post, self.text
        votes = list(text.whole.votes)
        html = post_text.digest(post.html)
        return SeenPost(
            post.id, plain(post.author), post.address, html, *text.extent, votes, counted
        )


@dataclass
class Differences:
    """How some of the thread differs from what the game saw. Each dict is by post id."""

    found: dict[int, Found] = field(default_factory=dict)
    gone: dict[int, SeenPost] = field(default_factory=dict)  # only posts whose votes were counted
    codes: dict[str, SeatCode] = field(default_factory=dict)  # those that the found posts hold

    def __bool__(self) -> bool:
        return bool(self.found or self.gone)

    def add(self, later: "Differences", shown: Sequence[VenuePost]) -> None:
        """Take in the next pages' differences. A post may have moved from one page to the next."""
        self.found |= later.found
        self.codes |= later.codes
        self.gone |= later.gone
        for post in shown:
            self.gone.pop(post.id, None)


def compare(
    site: Service, room: Room, state: ThreadState, shown: Sequence[VenuePost], covers: range
) -> Differences:
    """Compare the posts that a read gave. Those in `covers` that it did not give are gone."""
    game_id, ids = room.record.id, {post.id for post in shown}
    with site.database.read() as connection:
        seen = threads.seen_posts(connection, game_id, ids)
        last = min(covers.stop - 1, state.newest_id)
        counted = threads.counted_posts(connection, game_id, covers.start, last)
    # Quotes say "5 minutes ago", so HTML that differs is only a reason to read the words.
    other = [p for p in shown if p.id not in seen or seen[p.id].html != post_text.digest(p.html)]
    reader = Reader(conventions(room.plan), state.secret, state.marks)
    texts = _read(reader, [ToRead(p.id, p.html, _extent(seen.get(p.id))) for p in other])
    found = [
        Found(post, _UNREADABLE if post.unreadable else text, seen.get(post.id))
        for post, text in zip(other, texts, strict=True)
    ]
    found = [one for one in found if _differs(one)]
    codes: list[SeatCode] = []
    if typed := {code for one in found for code in one.text.whole.codes}:
        codes = site.database.read_one(threads.codes, game_id, typed)
    return Differences(
        {one.post.id: one for one in found},
        {row.id: row for row in counted if row.id not in ids},
        {code.code: code for code in codes},
    )


def not_yet_taken(site: Service, game_id: str, news: Differences) -> Differences:
    """Leave out of an earlier comparison the posts that the game has dealt with since."""
    ids = {*news.found, *news.gone}
    seen = site.database.read_one(threads.seen_posts, game_id, ids)
    found = {key: one for key, one in news.found.items() if seen.get(key) == one.before}
    gone = {key: row for key, row in news.gone.items() if seen.get(key) == row}
    return Differences(found, gone, news.codes)


def _differs(found: Found) -> bool:
    before, text = found.before, found.text
    if before is None or text.marks:
        return True
    if found.unreadable:
        return True  # its new HTML is noted, so that it is not tried at every poll
    return (_extent(before), before.votes) != (text.extent, list(text.whole.votes))


def _extent(row: SeenPost | None) -> Extent | None:
    return Extent(row.length, row.digest) if row else None


def _read(reader: Reader, posts: Sequence[ToRead]) -> list[PostText]:
    try:
        return effort.PAGE.run(post_text.read_texts, reader, posts) if posts else []
    except effort.TooMuchWork:
        if len(posts) == 1:
            return [_UNREADABLE]
        return [text for post in posts for text in _read(reader, [post])]
