"""What a forum's pages tell of a post's edits, and which edits they would leave unmarked."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.forums.finding import shown_time
from daystart.venues.depth import parse
from daystart.venues.mybb import times as mybb_times
from daystart.venues.phpbb import times as phpbb_times
from daystart.venues.reading import Span, VenuePost

XENFORO_GRACE = 300  # by default, an edit this soon after the post is not marked


def _exact_times(_: LexborHTMLParser, notes: dict[int, LexborNode], __: float) -> dict[int, Span]:
    times = {key: shown_time(note, "time") for key, note in notes.items()}
    return {key: (time.timestamp(), time.timestamp()) for key, time in times.items() if time}


class _EditNote(NamedTuple):
    """The "Last edited" line of one forum software."""

    post: str  # selects the post with an id
    css_class: str
    read_times: Callable[[LexborHTMLParser, dict[int, LexborNode], float], dict[int, Span]]


_NOTES = {
    "phpBB": _EditNote("#p{}", "notice", phpbb_times.edit_times),
    "MyBB": _EditNote("#post_{}", "edited_post", mybb_times.edit_times),
    "XenForo": _EditNote("[data-content=post-{}]", "message-lastEdit", _exact_times),
}


def shown_edits(content: bytes, software: str, ids: Sequence[int], now: float) -> dict[int, Span]:
    """When each post that is marked as edited was last edited, by the forum's clock."""
    note = _NOTES.get(software)
    if note is None or note.css_class.encode() not in content:
        return {}
    page = parse(content)
    found = {key: page.css_first(f"{note.post.format(key)} .{note.css_class}") for key in ids}
    notes = {key: node for key, node in found.items() if node}
    spans = note.read_times(page, notes, now) if notes else {}
    return {key: spans.get(key, (0, math.inf)) for key in notes}


def with_unmarked_edits(posts: Sequence[VenuePost], software: str | None) -> list[VenuePost]:
    """The posts of a stretch of the thread, each with its `unmarked_until`."""

    def until(post: VenuePost, following: VenuePost | None) -> float:
        match software:
            case "MyBB":
                return 0
            case "XenForo":
                return post.at_latest + XENFORO_GRACE
            case "phpBB" if following:
                # It marks no edit to a post while that is the thread's last.
                return following.at_latest
        return math.inf

    in_order = sorted(posts, key=lambda post: post.id)
    return [
        replace(post, unmarked_until=until(post, following))
        for post, following in pairwise([*in_order, None])
        if post
    ]
