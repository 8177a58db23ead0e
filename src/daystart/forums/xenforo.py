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
    user_id,
)
from daystart.forums.page import Entry

_NUMBER = ".postNumber, .message-attribution a, .message-attribution-opposite a, header a"
_PROFILE = (".message-name [data-user-id]", ".message-user [data-user-id]")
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
            html, user = content(body) if body else "", user_id(post, *_PROFILE)
            yield Entry(author, html, number, digits(key), posted, left_out, user_id=user)
