"""The pages that a host has given, small enough to travel in a form from step to step."""

import base64
import json
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from daystart.counting.roster import Roster
from daystart.counting.sheet import SheetDay
from daystart.counting.vote_words import may_matter
from daystart.errors import BadInput
from daystart.forums.gaps import Gap
from daystart.forums.thread import ForumPost, Thread, read_thread
from daystart.user_text import tidy

MAX_PACKED = 3_000_000
MAX_UNPACKED = 10_000_000
_ROOMY = 400_000
_LISTED = 200


class ListedPost(NamedTuple):
    number: int
    author: str
    start: str


def gather(packed: str, pages: Sequence[tuple[str, bytes]]) -> Thread:
    """The posts read earlier, and those of new pages."""
    earlier = [("The pages given earlier", _unpacked(packed))] if packed else []
    return read_thread([*earlier, *pages]) if earlier or pages else Thread([])


def doubts_left(earlier: Sequence[Gap], had: Sequence[ForumPost], now: Thread) -> tuple[Gap, ...]:
    """Packed posts have lost their pages, so what those showed is kept until a post settles it."""
    new = {post.number for post in now.posts} - {post.number for post in had}
    gaps = dict(now.gaps)
    left = {
        words: posts
        for words, posts in earlier
        if not (posts and posts in gaps.values()) and not any(number in posts for number in new)
    }
    return tuple((left | {words: gaps.get(words, range(0)) for words in now.doubts}).items())


def pack(posts: Sequence[ForumPost], day: SheetDay) -> tuple[str, bool]:
    """The posts, and whether each is whole, so that new vote words could be tried on it.

    Where there are too many, a player's post that cannot matter keeps only its number and author.
    """
    if (packed := _packed(posts, _ROOMY)) is not None:
        return packed, True
    roster = Roster(day.players)
    kept = [
        post
        if roster.seat_of(post.author) is None or may_matter(post.html, day.conventions)
        else post._replace(html="")
        for post in posts
    ]
    if (packed := _packed(kept, MAX_PACKED)) is None:
        raise BadInput("These pages hold too many votes for the desk. Give one day's pages alone.")
    return packed, False


def listed(posts: Sequence[ForumPost], day: SheetDay) -> list[ListedPost]:
    """Posts to pick the day's first from. Among many, the players' own go: a host opens a day."""
    roster = Roster(day.players)
    if len(posts) > _LISTED:
        posts = [posts[0], *(p for p in posts[1:] if roster.seat_of(p.author) is None)]
    return [ListedPost(post.number, post.author, _start(post.html)) for post in posts[-_LISTED:]]


def _start(html: str) -> str:
    page = LexborHTMLParser(html[:5_000])
    page.strip_tags(["blockquote", "script", "style"])
    return tidy(page.text(separator=" "))[:120]


def _packed(posts: Sequence[ForumPost], most: int) -> str | None:
    data = "\n".join(json.dumps(post._asdict()) for post in posts).encode()
    if len(data) > MAX_UNPACKED:
        return None
    packed = base64.urlsafe_b64encode(zlib.compress(data)).decode() if data else ""
    return packed if len(packed) <= most else None


def _unpacked(packed: str) -> bytes:
    reader = zlib.decompressobj()
    try:
        data = reader.decompress(base64.urlsafe_b64decode(packed[:MAX_PACKED]), MAX_UNPACKED)
    except (ValueError, zlib.error):
        data = b""
    if not reader.eof:
        raise BadInput("The pages given earlier were damaged on the way. Give them again.")
    return data
