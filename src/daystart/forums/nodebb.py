"""NodeBB."""

import json
from collections.abc import Iterator
from contextlib import suppress
from html import unescape
from typing import Any

from selectolax.lexbor import LexborNode

from daystart.forums.finding import (
    attribute,
    content,
    digits,
    hidden,
    moment,
    shown_time,
    take_out,
    text,
    user_id,
    without_polls,
)
from daystart.forums.page import Entry, Forum, LeftOut, Page, ThreadOutline
from daystart.user_text import tidy

FORUM = Forum("NodeBB", "markdown", numbers_follow_sorting=True, opening_stays=True)
_TIME = "meta[itemprop=datePublished]"


def read(page: LexborNode) -> Iterator[Entry]:
    # An opened list of replies repeats later posts under other numbers.
    take_out(page, '[component="post/replies"]')
    for post in page.css("[component=post]"):
        if body := post.css_first('[component="post/content"]'):
            author = attribute(post, "data-username") or text(post, "[itemprop=author]")
            index = digits(attribute(post, "data-index"))
            number = None if index is None else index + 1
            key = digits(attribute(post, "data-pid"))
            posted = moment(attribute(post, "data-timestamp")) or shown_time(post, _TIME)
            left_out, user = hidden(post, "deleted"), user_id(post, "[component=post]")
            yield Entry(author, content(body), number, key, posted, left_out, user_id=user)


def outline(page: LexborNode) -> ThreadOutline:
    with suppress(ValueError, AttributeError, RecursionError):
        data = page.css_first("script#ajaxify-data")
        return _outline(json.loads(data.text() if data else ""))
    return ThreadOutline()


def read_topic(topic: Any) -> Page:
    """`/api/topic/ID`. Another shape raises one of WRONG_SHAPE."""
    entries = list(map(_entry, topic["posts"]))
    return Page(FORUM, entries, str(topic["tid"]), outline=_outline(topic))


def _entry(post: Any) -> Entry:
    html, had_poll = without_polls(post["content"].strip())
    # The name comes ready for a page.
    author = tidy(unescape(post["user"]["username"]))
    number, key = int(post["index"]) + 1, digits(str(post["pid"]))
    left_out: LeftOut | None = "hidden" if post.get("deleted") else None
    return Entry(author, html, number, key, moment(post.get("timestamp")), left_out, had_poll)


def _outline(topic: Any) -> ThreadOutline:
    total = digits(str(topic.get("postcount")))
    return ThreadOutline(total=total, last_post=total)
