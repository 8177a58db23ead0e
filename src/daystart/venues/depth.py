"""Making a forum's HTML safe to parse, so that one post nested too deep spoils only itself."""

import re
from collections import Counter
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from daystart.errors import BadInput
from daystart.markup.nesting import check_nesting

TOO_DEEP = '<wbr class="daystart-too-deep">'
"""Stands where tags were taken out."""

_DEEPEST = 200
_TAG = re.compile(r"<(/?)(?!(?:br|hr|img|input|link|meta)\b)([a-z][a-z0-9]*+)[^<>]*+>", re.I)


class _Open(NamedTuple):
    name: str
    kept: bool


def parse(content: bytes) -> LexborHTMLParser:
    return LexborHTMLParser(shallow(content), encoding=True)


def is_too_deep(html: str) -> bool:
    try:
        check_nesting(html)
    except BadInput:
        return True
    return False


def too_deep_among(posts: dict[int, str]) -> set[int]:
    return {key for key, html in posts.items() if is_too_deep(html)}


def shallow(content: bytes) -> bytes:
    """The page as it is, or without its deepest tags if it is past the limit on nesting."""
    # Tags are ASCII in every charset that forums use, and latin-1 keeps the other bytes.
    html = content.decode("latin-1")
    if not is_too_deep(html):
        return content
    parts: list[str] = []
    stack: list[_Open] = []
    open_names: Counter[str] = Counter()
    done = 0
    for tag in _TAG.finditer(html):
        closing, name, kept = tag[1], tag[2].lower(), True
        if not closing:
            kept = len(stack) < _DEEPEST
            stack.append(_Open(name, kept))
            open_names[name] += 1
        elif open_names[name]:
            # As in a browser, it also closes whatever was left open inside it.
            while (closed := stack.pop()).name != name:
                open_names[closed.name] -= 1
            open_names[name] -= 1
            kept = closed.kept
        if not kept:
            parts += [html[done : tag.start()], TOO_DEEP if len(stack) == _DEEPEST else ""]
            done = tag.end()
    return "".join([*parts, html[done:]]).encode("latin-1")
