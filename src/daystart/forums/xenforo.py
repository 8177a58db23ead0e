"""XenForo 1 and 2."""

from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from daystart.forums.finding import (
    attribute,
    content,
    digits,
    first,
    hidden,
    shown_number,
    shown_time,
    text,
)
from daystart.forums.page import Entry

_NUMBER = ".postNumber, .message-attribution a, .message-attribution-opposite a, header a"
_TIME = (".message-attribution time", "header time", ".messageMeta .DateTime")
_NOTICE = ".messageNotice--deleted, .messageNotice--moderated, .deletedNotice, .moderatedNotice"


def read(page: LexborNode) -> Iterator[Entry]:
    for post in page.css(".message:is([id^=post-], [id^=js-post-], [data-content^=post-])"):
        body = first(
            post, ".message-body .bbWrapper", ".messageText", ".message-body", ".bbWrapper"
        )
        left_out = hidden(post, "message--deleted deleted moderated", _NOTICE)
        if body or left_out:
            author = attribute(post, "data-author") or text(post, ".message-name", ".username")
            key = attribute(post, "data-content") or attribute(post, "id")
            number, posted = shown_number(post, _NUMBER), shown_time(post, *_TIME)
            yield Entry(
                author, content(body) if body else "", number, digits(key), posted, left_out
            )
