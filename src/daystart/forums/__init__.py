"""Saved pages of a thread. Each forum's software has one small reader."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.errors import BadInput
from daystart.forums import discourse, invision, nodebb, phpbb, vbulletin, xenforo
from daystart.forums.page import Entry, attribute, digits, first, text
from daystart.markup.nesting import check_nesting

__all__ = ["MAX_PAGE_LENGTH", "Entry", "Page", "read_page"]

MAX_PAGE_LENGTH = 10_000_000

_READERS: dict[str, Callable[[LexborNode], Iterator[Entry]]] = {
    "XenForo": xenforo.read,
    "vBulletin": vbulletin.read,
    "Discourse": discourse.read,
    "Invision": invision.read,
    "NodeBB": nodebb.read,
    "phpBB": phpbb.read,
}
_NEXT = (
    "link[rel=next]",
    "a[rel~=next]",
    ".pagination .next a",
    "a.pageNav-jump--next",
    ".ipsPagination_next:not(.ipsPagination_inactive) a",
    "a.right-box.right[href*=start]",
)
_OWN_ADDRESS = "link[rel=canonical], h2 a[href*=viewtopic], a.titles"
_PAGE_NUMBER = (
    ".pagination .active",
    ".pagination strong",
    ".ipsPagination_active",
    ".ipsPagination__active",
    "td.nav strong",
)


@dataclass(frozen=True, slots=True)
class Page:
    """`skipped` is how many posts come before this page, where the page says so."""

    entries: list[Entry]
    number: int
    skipped: int | None
    next_link: str | None
    thread: str | None


def read_page(html: str) -> Page:
    if len(html) > MAX_PAGE_LENGTH:
        raise BadInput(f"is over the limit of {MAX_PAGE_LENGTH:,} characters for a page")
    check_nesting(html)
    root = LexborHTMLParser(html).root
    if root is not None:
        for read in _READERS.values():
            entries = list(read(root))
            if any(entry.author for entry in entries):
                number = _page_number(root)
                link = attribute(first(root, *_NEXT), "href") or _link_named_next(root)
                return Page(entries, number, _skipped(root, number), link or None, _thread(root))
    raise BadInput(
        f"holds no posts that Daystart can read. It reads thread pages of {', '.join(_READERS)}. "
        "If the thread needs a login, save the page while logged in; "
        "for another forum, give the posts as JSON Lines."
    )


def _page_number(root: LexborNode) -> int:
    address = attribute(root.css_first("link[rel=canonical]"), "href")
    in_address = re.search(r"[/?&]page[-/=]?(\d{1,6})", address)
    return int(in_address[1]) if in_address else digits(text(root, *_PAGE_NUMBER)) or 1


def _thread(root: LexborNode) -> str | None:
    addresses = " ".join(attribute(link, "href") for link in root.css(_OWN_ADDRESS))
    found = re.search(r"(?:[?&]t=|/topic/)(\d+)", addresses)
    return found[1] if found else None


def _skipped(root: LexborNode, page: int) -> int | None:
    for link in root.css(_OWN_ADDRESS):
        if start := re.search(r"[?&]start=(\d{1,9})", attribute(link, "href")):
            return int(start[1])
    for name in ("data-ipspagination-perpage", "data-per-page"):
        if size := digits(attribute(root.css_first(f"[{name}]"), name)):
            return (page - 1) * size
    return 0 if page == 1 else None


def _link_named_next(root: LexborNode) -> str:
    links = root.css(".pagination a, td.gensmall > b > a, .PageNav a")
    named = (link for link in links if link.text().strip(" >›»").casefold() == "next")
    return attribute(next(named, None), "href")
