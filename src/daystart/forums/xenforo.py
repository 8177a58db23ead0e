"""XenForo 1 and 2."""

from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from daystart.forums.page import (
    Entry,
    attribute,
    content,
    digits,
    first,
    shown_number,
    text,
)

_NUMBER = ".postNumber, .message-attribution a, .message-attribution-opposite a, header a"


def read(page: LexborNode) -> Iterator[Entry]:
    for post in page.css(".message:is([id^=post-], [id^=js-post-], [data-content^=post-])"):
        body = first(
            post, ".message-body .bbWrapper", ".messageText", ".message-body", ".bbWrapper"
        )
        if body:
            author = attribute(post, "data-author") or text(post, ".message-name", ".username")
            key = attribute(post, "data-content") or attribute(post, "id")
            yield Entry(author, content(body), shown_number(post, _NUMBER), digits(key))
