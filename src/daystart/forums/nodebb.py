"""NodeBB."""

import json
from collections.abc import Iterator
from contextlib import suppress

from selectolax.lexbor import LexborNode

from daystart.forums.finding import (
    attribute,
    content,
    digits,
    hidden,
    moment,
    shown_time,
    text,
)
from daystart.forums.page import Entry, Forum, Outline

FORUM = Forum("NodeBB", "markdown", numbers_follow_sorting=True)
_TIME = "meta[itemprop=datePublished]"


def read(page: LexborNode) -> Iterator[Entry]:
    # An opened list of replies repeats later posts under other numbers.
    for replies in reversed(page.css('[component="post/replies"]')):
        replies.decompose(recursive=False)
    for post in page.css("[component=post]"):
        if body := post.css_first('[component="post/content"]'):
            author = attribute(post, "data-username") or text(post, "[itemprop=author]")
            index = digits(attribute(post, "data-index"))
            number = None if index is None else index + 1
            key = digits(attribute(post, "data-pid"))
            posted = moment(attribute(post, "data-timestamp")) or shown_time(post, _TIME)
            yield Entry(author, content(body), number, key, posted, hidden(post, "deleted"))


def outline(page: LexborNode) -> Outline:
    with suppress(ValueError, KeyError, TypeError, RecursionError):
        data = page.css_first("script#ajaxify-data")
        topic = json.loads(data.text() if data else "")
        return Outline(total=digits(str(topic["postcount"])))
    return Outline()
