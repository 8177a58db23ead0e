"""Which thread a page is of, and where it stands among that thread's pages."""

import re

from selectolax.lexbor import LexborNode

from daystart.forums.finding import attribute, digits, first, text
from daystart.forums.page import Pager
from daystart.forums.thread_addresses import joined, page_in, start_of, thread_in
from daystart.user_text import tidy

_OWN_ADDRESS = (
    "link[rel=canonical]",
    "h2 a[href*=viewtopic]",
    "a.titles",
    "meta[property='og:url']",
    "#topic-title h1 a",
)
_PAGER = ".pagination, .PageNav, .pageNav, .pagenav, .ipsPagination, .pagelinks, td.nav"
_LINKS = f"{_PAGER.replace(',', ' a,')} a, td.gensmall > b > a, a.navPages, a.js-pagenav-button"
_NUMBER = (
    ".pagination .active",
    ".pagination_current",
    ".pagination .selected",
    ".pagination strong",
    ".pageNav-page--current",
    ".PageNav .currentPage",
    ".pagenav .alt2 strong",
    ".ipsPagination_active",
    ".ipsPagination__active",
    ".pagelinks .current_page",
    ".pagelinks > strong",
    "td.nav strong",
)
_NEXT = (
    # SMF gives the next thread as the next page.
    "link[rel=next]:not([href*=prev_next])",
    "a[rel~=next]:not(.disabled *, .ipsPagination_inactive *)",
    ".pagination .next:not(.disabled) a",
    "a.pagination_next",
    "a.pageNav-jump--next",
    ".ipsPagination_next:not(.ipsPagination_inactive) a",
    "a.right-box.right[href*=start]",
)
_PREVIOUS = ("link[rel=prev]:not([href*=prev_next])", ".pagination .previous a", "a[rel~=prev]")
_LAST = ("link[rel=last]", ".ipsPagination_last a", ".pagenav a[title^=Last]", "a[title^='Last P']")
_PAGE_OF = re.compile(r"Page (\d{1,6}) of (\d{1,6})\b", re.IGNORECASE)


def read_thread_id(root: LexborNode, address: str) -> str | None:
    links = (attribute(link, "href") for link in root.css(f"{_LINKS}, a[href*=newreply]"))
    key = attribute(root, "data-content-key")
    in_form = attribute(first(root, "input[name=tid]", "input[name=topic]"), "value")
    named = next(filter(None, map(thread_in, [*_own_addresses(root), address, *links])), None)
    return named or next(filter(str.isdecimal, (key.removeprefix("thread-"), in_form)), None)


def read_pager(root: LexborNode, address: str, thread: str | None) -> Pager:
    """Links are whole addresses if the page's own `address` is given."""
    base = joined(address, attribute(root.css_first("base[href]"), "href"))

    def target(link: LexborNode | None) -> str | None:
        href = attribute(link, "href")
        if not href or href.startswith(("#", "javascript:")):
            return None
        return joined(base, href) or None

    own = _own_addresses(root)
    labelled = {
        tidy(link.text()).strip(" <>«‹›»").casefold().replace(",", ""): href
        for link in reversed(root.css(_LINKS))
        # A list of similar threads has pagers too.
        if (href := target(link)) and (not thread or thread_in(href) in (None, thread))
    }
    numbered = {
        int(label): labelled[label] for label in labelled if re.fullmatch(r"\d{1,6}", label)
    }
    page_of = _PAGE_OF.search(" ".join(tidy(box.text(separator=" ")) for box in root.css(_PAGER)))
    number = (
        page_in(attribute(root.css_first("link[rel=canonical]"), "href"))
        or digits(text(root, *_NUMBER))
        or (int(page_of[1]) if page_of else page_in(address))
        or 1
    )
    following = target(first(root, *_NEXT)) or labelled.get("next") or numbered.get(number + 1)
    last = max(
        number + bool(following),
        *numbered,
        int(page_of[2]) if page_of else 0,
        digits(text(root, ".pagenav .pagetotal")) or 0,
        digits(attribute(root.css_first(".ipsPagination"), "data-pages")) or 0,
    )
    starts = [start_of(address), *(_on_site(base, start_of(link)) for link in own)]
    start = next(filter(thread_in, starts), None)
    return Pager(
        number,
        last,
        _skipped(root, own, number),
        (numbered.get(1) or labelled.get("first") if number > 1 else None) or start,
        following,
        (numbered.get(last) or target(first(root, *_LAST))) if last > number else None,
        (numbered.get(number - 1) or target(first(root, *_PREVIOUS))) if number > 1 else None,
    )


def _own_addresses(root: LexborNode) -> list[str]:
    links = filter(None, map(root.css_first, _OWN_ADDRESS))
    return [attribute(link, "href") or attribute(link, "content") for link in links]


def _on_site(base: str, link: str) -> str:
    """A forum behind a proxy may give another name for itself than the one that it answers to."""
    return joined(base, re.sub(r"^https?://[^/]*", "", link) if base else link)


def _skipped(root: LexborNode, own: list[str], page: int) -> int | None:
    for address in own:
        if start := re.search(r"[?&]start=(\d{1,9})", address):
            return int(start[1])
    for name in ("data-ipspagination-perpage", "data-per-page"):
        if size := digits(attribute(root.css_first(f"[{name}]"), name)):
            return (page - 1) * size
    return 0 if page == 1 else None
