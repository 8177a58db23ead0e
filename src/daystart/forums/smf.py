"""Simple Machines Forum 2.0 and 2.1. It numbers the replies, so the opening post is 0."""

import re
from collections.abc import Iterator
from dataclasses import replace

from selectolax.lexbor import LexborNode

from daystart.forums.finding import attribute, boxes_around, content, digits, hidden, text, user_id
from daystart.forums.page import Entry

_AUTHOR = (".poster h4 a[href*=profile]", ".poster h4", ".poster a[href*=profile]")
_REPLY = re.compile(r"#(\d{1,9})")


def read(page: LexborNode) -> Iterator[Entry]:
    entries = list(_entries(page))
    numbered = len(entries) == 1 or any(entry.number for entry in entries)
    for entry in entries:
        yield replace(entry, number=entry.number or 0) if numbered else entry


def _entries(page: LexborNode) -> Iterator[Entry]:
    for body in page.css(":is(.inner, .post)[id^=msg_]"):
        if post := next((box for box in boxes_around(body, 5) if box.css_first(".poster")), None):
            reply = _REPLY.search(text(post, ".page_number", ".keyinfo .smalltext strong"))
            number, key = int(reply[1]) if reply else None, digits(attribute(body, "id"))
            left_out = hidden(post.parent, "approvebg approvebg2") or hidden(
                post, "approvebg approvebg2", ".approve_post"
            )
            author, user = text(post, *_AUTHOR), user_id(post, ".poster h4 a")
            yield Entry(author, content(body), number, key, left_out=left_out, user_id=user)
