"""Invision Community 4 and 5, and IP.Board 3 before them."""

import json
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from daystart.forums.finding import (
    WRONG_SHAPE,
    attribute,
    content,
    digits,
    first,
    hidden,
    shown_number,
    shown_time,
    text,
    user_id,
)
from daystart.forums.page import Entry

_AUTHOR = (
    ".cAuthorPane_author a",
    ".ipsEntry__username .ipsUsername",
    ".ipsEntry__username a",
    ".ipsEntry__username",
    ".cAuthorPane_author strong",
    ".author [itemprop~=name]",
    ".author",
)
_TIME = (".ipsComment_meta time", ".ipsEntry__date time", ".ipsEntry__meta time", "abbr.published")


def read(page: LexborNode) -> Iterator[Entry]:
    for post in page.css("article[id^=elComment_], .post_block[id^=post_id_]"):
        if body := first(post, "[data-role=commentContent]", ".post.entry-content"):
            author = _quoted_as(post) or text(post, *_AUTHOR)
            number = shown_number(post, ".ipsComment_meta a, .ipsComment_tools a, .post_id a")
            key = digits(attribute(post, "id"))
            posted = shown_time(post, *_TIME)
            left_out = hidden(post, "ipsModerated ipsEntry--moderated moderated")
            user = user_id(post, ".cAuthorPane_author a", ".ipsEntry__username a")
            yield Entry(author, content(body), number, key, posted, left_out, user_id=user)


def _quoted_as(post: LexborNode) -> str:
    """The name that the Quote button would use, which is free of a theme's badges."""
    data = attribute(post.css_first("[data-quotedata]"), "data-quotedata")
    try:
        name = json.loads(data)["username"]
    except WRONG_SHAPE:
        return ""
    return name if isinstance(name, str) else ""
