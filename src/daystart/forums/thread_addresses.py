"""What an address says: which thread, and where in it."""

import re
from urllib.parse import urljoin

_THREAD = re.compile(
    r"(?:[?&;](?:t|tid|topic|showtopic)=|/topic[/,]|/thread-|showthread\.php[/?]"
    r"|/t/(?:(?!\d+(?:[/?.]|$))[^/?]+/)?|[/?]threads/(?:[^/?]*\.(?=\d+(?:[/?&]|$)))?)(\d{1,18})"
    r"|/forum/[^?]*/(\d{1,18})-[^/?]*(?:/page\d+)?(?:\?|$)"
)
_PAGE = re.compile(r"(?:[/?&]page[-/=]?|-page-)(\d{1,6})(?![\w-])")
# Discourse and NodeBB end an address with the post that is in view, and count pages from there.
_POST_IN_VIEW = re.compile(
    r"(/topic/\d+/[^/?]+|/t/(?!\d+/)[^/?]+/\d+|/t/\d+)/(?:\d+|last)/?(?=(?:\.json)?(?:\?|$))"
)
_PLACE_IN_PATH = re.compile(
    r"(?<=/)(?:page[-/]?\d+|post-\d+|unread|latest)/?$|-(?:page|post)-\d+(?=\.html$)"
)
_PLACE_IN_QUERY = re.compile(
    r"(?:p|pid|page|start|st|sd|sk|sort|sortby|order|view|do|comment|action|goto|mode)=.*|viewfull=1"
    r"|(?:hilit|highlight|u)=.*"
)
_ZEROS = re.compile(r"(?<!\d)0+(?=\d+$)")
_SMF_PLACE = re.compile(r"(topic[=,]\d+)\.\w+")


def thread_in(address: str) -> str | None:
    found = _THREAD.search(address.partition("#")[0])
    return str(int(found[1] or found[2])) if found else None


def page_in(address: str) -> int | None:
    found = _PAGE.search(address)
    return int(found[1]) if found else None


def joined(base: str, link: str) -> str:
    """Where a link leads, without the post that was in view. Empty if it is no address."""
    try:
        return _POST_IN_VIEW.sub(r"\1", urljoin(base, link).partition("#")[0])
    except ValueError:
        return ""


def start_of(address: str) -> str:
    """The address without whatever picks a page, a post or an order."""
    address = _THREAD.sub(lambda found: _ZEROS.sub("", found[0]), joined("", address), count=1)
    path, _, query = _SMF_PLACE.sub(r"\1.0", address).partition("?")
    # Without rewriting, XenForo, vBulletin and Invision keep their path in the query.
    parts = (_PLACE_IN_PATH.sub("", part) for part in query.split("&"))
    query = "&".join(part for part in parts if part and not _PLACE_IN_QUERY.fullmatch(part))
    return _PLACE_IN_PATH.sub("", path) + (f"?{query}" if query else "")
