"""phpBB 3, in themes that descend from prosilver or from subsilver."""

import re
from collections import defaultdict
from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from daystart.forums.finding import (
    attribute,
    boxes_around,
    content,
    digits,
    first,
    hidden,
    shown_number,
    shown_time,
    text,
    user_id,
)
from daystart.forums.page import Entry, ThreadOutline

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
_PROFILE = (".postprofile dt a", ".author a", ".profile-posts a")
_BODY = (".postbody .content", ".content", "td .postbody", ".post-content")
_NUMBER = ".author a, .author strong, .post-number, .postnum, h3 a"
_NOTICE = (
    ".post-notice:is(.deleted, .unapproved), span.postapprove, .rules a[href*=approve_details]"
)
_MARKS = ":is([id^=p], a[name^=p])"
_POST_ID = re.compile(r"(?:p_?|post_content)(\d{1,18})")


def read(page: LexborNode) -> Iterator[Entry]:
    for key, post in list(_posts(page)) or _unmarked_posts(page):
        if body := first(post, *_BODY):
            number, posted = shown_number(post, _NUMBER), shown_time(post, ".author time")
            box = next((b for b in (post, *boxes_around(post, 2)) if _is_post(b)), post)
            left_out = hidden(box, "deleted", _NOTICE)
            author, user = text(post, *_AUTHOR), user_id(post, *_PROFILE)
            yield Entry(author, content(body), number, key, posted, left_out, user_id=user)


def outline(page: LexborNode) -> ThreadOutline:
    total = re.search(r"(\d{1,9}) posts?\b", text(page, ".pagination"))
    doubts: tuple[str, ...] = ()
    if digits(attribute(page.css_first("select[name=st] option[selected]"), "value")):
        doubts = ('A page shows only recent posts. Choose "All posts" below it, and save again.',)
    return ThreadOutline(total=int(total[1]) if total else None, doubts=doubts)


def _is_post(box: LexborNode) -> bool:
    return "post" in attribute(box, "class").split()


def _posts(page: LexborNode) -> Iterator[tuple[int, LexborNode]]:
    """Themes put a post's id on its box, on an anchor before that, or on something inside it."""
    typed = {node.mem_id for node in page.css(f".postbody .content {_MARKS}")}
    marks: dict[int, list[LexborNode]] = defaultdict(list)
    held: dict[int, set[int]] = defaultdict(set)
    for mark in page.css(_MARKS):
        found = _POST_ID.fullmatch(attribute(mark, "id") or attribute(mark, "name"))
        if found and mark.mem_id not in typed:
            marks[int(found[1])].append(mark)
            for box in (mark, *boxes_around(mark, 8)):
                held[box.mem_id].add(int(found[1]))
    taken: set[int] = set()
    for key, (mark, *_) in marks.items():
        boxes = [
            (box, body)
            for box in filter(None, (mark, _after(mark), *boxes_around(mark, 8)))
            if held[box.mem_id] <= {key} and (body := first(box, *_BODY))
        ]
        signed = (pair for pair in boxes if first(pair[0], *_AUTHOR))
        if boxes and (best := next(signed, boxes[0]))[1].mem_id not in taken:
            taken.add(best[1].mem_id)
            yield key, best[0]


def _unmarked_posts(page: LexborNode) -> list[tuple[int | None, LexborNode]]:
    """A theme may have the id only in the post's link to itself, or nowhere."""
    posts = [post for post in page.css(".post") if post.css_first(".postbody .content")]
    links = (
        attribute(first(post, "h3 a[href*='#p']", ".author a[href*='#p']"), "href")
        for post in posts
    )
    return [(digits(link.partition("#")[2]), post) for link, post in zip(links, posts, strict=True)]


def _after(anchor: LexborNode) -> LexborNode | None:
    """The box that an empty anchor stands before."""
    node = anchor.next if anchor.tag in ("a", "span") or anchor.child is None else None
    while node is not None and (not node.is_element_node or node.attrs.get("id") == "unread"):
        node = node.next
    return node
