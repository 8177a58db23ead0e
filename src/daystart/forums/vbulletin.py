"""vBulletin 3, 4 and 5."""

import re
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from daystart.forums.finding import (
    attribute,
    boxes_around,
    content,
    digits,
    first,
    hidden,
    moment,
    shown_number,
    text,
    user_id,
)
from daystart.forums.page import Entry

_AUTHOR = (".bigusername", ".username", "[id^=postmenu_]", ".username_container", "a[href*=member]")
_NOTICE = ".postbitdeleted, span.moderated, span.deleted_nopost, img[src*='/misc/moderated']"
_POST_ID = re.compile(r"(?:post|edit)_?\d+")


def read(page: LexborNode) -> Iterator[Entry]:
    yield from _version_5(page)
    for message in page.css("[id^=post_message_]"):
        post = _post_around(message)
        if post is None:
            continue
        counter = attribute(post.css_first("a[id^=postcount]"), "name")
        number = digits(counter) or shown_number(post, ".postcounter, a[href*=post]")
        body = first(message, "blockquote.postcontent") or message
        author = text(post, *_AUTHOR)
        key, left_out = digits(attribute(message, "id")), hidden(post, "postbitdeleted", _NOTICE)
        user = user_id(post, "a.bigusername", ".username_container a.username")
        yield Entry(author, _with_quotes(body), number, key, left_out=left_out, user_id=user)


def _version_5(page: LexborNode) -> Iterator[Entry]:
    for post in page.css(".b-post[data-node-id], .js-post[data-node-id]"):
        if body := first(post, ".js-post__content-text", "[itemprop=text]"):
            author = text(post, ".author a", ".author strong", ".author", "[itemprop=name]")
            number = shown_number(post, ".b-post__count")
            key = digits(attribute(post, "data-node-id"))
            posted = moment(attribute(post, "data-node-publishdate"))
            left_out = hidden(post, "b-post--deleted b-post--unapproved")
            user = user_id(post, ".author a")
            yield Entry(author, content(body), number, key, posted, left_out, user_id=user)


def _post_around(message: LexborNode) -> LexborNode | None:
    """The post's own box, or in a theme that has none, the nearest one that names an author."""
    boxes = boxes_around(message, 14)
    own = next((box for box in boxes if _POST_ID.fullmatch(box.id or "")), None)
    return own or next((box for box in boxes if first(box, *_AUTHOR[:3])), None)


def _with_quotes(body: LexborNode) -> str:
    """Version 3 draws quotes and code as plain boxes, which would pass for the author's words."""
    for box in reversed(body.css(".alt2, td.alt1, td.panel, td[style*=inset]")):
        if box != body:
            box.attrs["class"] = "quote"
    return content(body)
