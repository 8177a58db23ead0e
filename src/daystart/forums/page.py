"""What every forum's reader gives, and the few steps that they share."""

import re
from dataclasses import dataclass

from selectolax.lexbor import LexborNode

from daystart.user_text import tidy

_NOT_THE_POST = "script, style, .signature, .message-signature, .post-signature"
_SHOWN_NUMBER = re.compile(r"(?:post:? ?)?#\s?(\d[\d,. ]{0,11})", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Entry:
    """A post as its page shows it. Some forums show no `number`, only an `id` that rises."""

    author: str
    html: str
    number: int | None = None
    id: int | None = None


def first(node: LexborNode, *selectors: str) -> LexborNode | None:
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


def shown_number(node: LexborNode, selector: str) -> int | None:
    """The `#1,234` among the post's own links."""
    for link in node.css(selector):
        if found := _SHOWN_NUMBER.fullmatch(tidy(link.text())):
            return digits(re.sub(r"\D", "", found[1]))
    return None


def content(body: LexborNode) -> str:
    for node in reversed(body.css(_NOT_THE_POST)):
        if node != body:
            node.decompose(recursive=False)
    return (body.inner_html or "").strip()
