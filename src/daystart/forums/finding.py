"""The few steps that every forum's reader takes to find things in a page."""

import re
from contextlib import suppress
from datetime import UTC, datetime

from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.forums.page import LeftOut
from daystart.markup.nesting import check_nesting
from daystart.user_text import tidy

# What looking into JSON of another shape raises.
WRONG_SHAPE = (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError)
POLL_IN_A_POST = "div.poll, [data-poll-name], [data-poll-id]"
_NOT_THE_POST = f"script, style, .signature, .message-signature, .post-signature, {POLL_IN_A_POST}"
_USER_IN_A_LINK = re.compile(
    r"(?:[?&;](?:u|uid|author_id|showuser)=|\buser-(?=\d+\.html)|member\.php[?/]|members?/|profile/)"
    r"(\d{1,18})"
)
_SHOWN_NUMBER = re.compile(r"(?:post:? ?)?#\s?(\d[\d,. ]{0,11})", re.IGNORECASE)


def first(node: LexborHTMLParser | LexborNode, *selectors: str) -> LexborNode | None:
    """Themes differ, so readers list the places to look, best first."""
    return next(filter(None, map(node.css_first, selectors)), None)


def text(node: LexborNode, *selectors: str) -> str:
    found = (tidy(match.text()) for selector in selectors for match in node.css(selector))
    return next(filter(None, found), "")


def attribute(node: LexborNode | None, name: str) -> str:
    return tidy(node.attrs.get(name) or "") if node else ""


def digits(words: str) -> int | None:
    found = re.search(r"\d{1,18}", words)
    return int(found[0]) if found else None


def user_id(post: LexborNode, *selectors: str) -> str | None:
    """The author's id, from an attribute or a link to their profile. A guest has none."""
    for node in (node for selector in selectors for node in post.css(selector)):
        found = _USER_IN_A_LINK.search(attribute(node, "href"))
        key = attribute(node, "data-user-id") or attribute(node, "data-uid")
        if number := digits(key or (found[1] if found else "")):
            return str(number)
    return None


def shown_number(node: LexborNode, selector: str) -> int | None:
    """The `#1,234` among the post's own links."""
    for link in node.css(selector):
        if found := _SHOWN_NUMBER.fullmatch(tidy(link.text())):
            return digits(re.sub(r"\D", "", found[1]))
    return None


def take_out(page: LexborHTMLParser | LexborNode, selector: str) -> None:
    """Remove whatever the selector finds, the innermost first."""
    for node in reversed(page.css(selector)):
        if node != page:
            node.decompose(recursive=False)


def content(body: LexborNode) -> str:
    take_out(body, _NOT_THE_POST)
    return (body.inner_html or "").strip()


def hidden(post: LexborNode | None, classes: str, notice: str = "") -> LeftOut | None:
    """Whether the post has one of these classes, or bears this notice."""
    marked = not set(classes.split()).isdisjoint(attribute(post, "class").split())
    return "hidden" if marked or (post and notice and post.css_first(notice)) else None


def shown_time(post: LexborNode, *selectors: str) -> datetime | None:
    node = first(post, *selectors)
    names = ("datetime", "data-timestamp", "data-time", "content", "title")
    return next(filter(None, (moment(attribute(node, name)) for name in names)), None)


def moment(stamp: object) -> datetime | None:
    """From ISO 8601 or Unix time. A time without its zone names no moment."""
    with suppress(ValueError, OverflowError, OSError):
        if str(stamp).isdecimal():
            count = int(str(stamp))
            return datetime.fromtimestamp(count / 1000 if count > 10**11 else count, UTC)
        if (time := datetime.fromisoformat(str(stamp))).tzinfo:
            return time.astimezone(UTC)
    return None


def boxes_around(node: LexborNode, most: int) -> list[LexborNode]:
    """The elements that hold this one, the nearest first."""
    boxes = [node]
    while len(boxes) <= most and (parent := boxes[-1].parent) and parent.tag != "body":
        boxes.append(parent)
    return boxes[1:]


def without_polls(html: str) -> tuple[str, bool]:
    """A post that came without its page, and whether it held a poll."""
    check_nesting(html)
    if "poll" in html and (body := LexborHTMLParser(html).body) and body.css_first(POLL_IN_A_POST):
        return content(body), True
    return html, False
