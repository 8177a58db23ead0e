"""phpBB 3, in themes that descend from prosilver or from subsilver."""

import re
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

_NAME = ":is(.username, .username-coloured)"
_AUTHOR = (
    f".author {_NAME}",
    f".postprofile {_NAME}",
    ".author a[href*=memberlist]",
    ".postprofile dt a",
    ".postprofile dt strong",
    ".author strong",
    ".postauthor",
    _NAME,
    "a[href*=viewprofile]",
)


def read(page: LexborNode) -> Iterator[Entry]:
    for post in page.css("[id^=p], table.tablebg:has(.postauthor)"):
        key = attribute(post, "id") or attribute(post.css_first("a[name^=p]"), "name")
        if not re.fullmatch(r"p_?\d+", key):
            continue
        if body := first(post, ".postbody .content", ".content", "td .postbody", ".post-content"):
            number = shown_number(post, ".author a, .author strong, .post-number, .postnum, h3 a")
            yield Entry(text(post, *_AUTHOR), content(body), number, digits(key))
