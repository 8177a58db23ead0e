"""Links to Discourse's topics."""

import re
from collections.abc import Sequence

import httpx

from daystart.venues.reading import VenuePost

_TOPIC = re.compile(r"t/(?:(?!\d+(?:/|$))[^/]+/)?(\d{1,18})(?:/([^/]*)|\.json)?/?", re.ASCII)
_LINK = re.compile(r'href="(?:https?://[^/"]{1,300})?(/[^"?#]{1,2000})')


def topic_at(path: str, home: httpx.URL) -> tuple[str, int] | None:
    """The topic's own address, and the number of the post that the path names in it."""
    found = _TOPIC.fullmatch(path.removeprefix(home.path))
    if found is None:
        return None
    number = found[2] if re.fullmatch(r"[0-9]{1,9}", found[2] or "") else "1"
    return f"{home}t/{int(found[1])}", int(number)


def linked_topic(posts: Sequence[VenuePost], thread: str, home: httpx.URL) -> str | None:
    """Where a full topic goes on. The forum's own account says so, under a name nobody can take."""
    own = topic_at(httpx.URL(thread).path, home)
    for post in reversed(posts):
        for path in _LINK.findall(post.html) if post.author == "system" else ():
            if (linked := topic_at(path, home)) and own and linked[0] != own[0]:
                return linked[0]
    return None
