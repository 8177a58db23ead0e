"""MyBB 1.6 and 1.8."""

from collections.abc import Iterator

from selectolax.lexbor import LexborNode

from daystart.forums.finding import attribute, content, digits, hidden, shown_number, text, user_id
from daystart.forums.page import Entry

_AUTHOR = (
    ".author_information .largetext",
    ".post_author .largetext",
    ".largetext",
    "a[href*='action=profile']",
    "a[href*='user-' i]",
)


def read(page: LexborNode) -> Iterator[Entry]:
    for post in page.css("[id^=post_]"):
        key = attribute(post, "id").removeprefix("post_")
        if not (key.isascii() and key.isdecimal()):
            continue
        body = post.css_first(f"#pid_{key}")
        left_out = hidden(post, "deleted_post deleted_post_hidden unapproved_post")
        if body or left_out:
            html = content(body) if body else ""
            number = shown_number(post, "a[href*='#pid'], .post_head a")
            author, user = text(post, *_AUTHOR), user_id(post, ".largetext a")
            yield Entry(author, html, number, digits(key), left_out=left_out, user_id=user)
