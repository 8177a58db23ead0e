"""The address that the operator gave a venue, and what lies under it."""

from contextlib import suppress

import httpx

MAX_ADDRESS_LENGTH = 2000


def read_address(text: str) -> httpx.URL | None:
    """A whole web address with no user in it, without its fragment."""
    if len(text) <= MAX_ADDRESS_LENGTH and len(text.split()) == 1:
        with suppress(httpx.InvalidURL, ValueError):
            url = httpx.URL(text.strip())
            whole = url.host and (url.port is None or 0 < url.port < 2**16)
            if url.scheme in ("http", "https") and whole and not url.userinfo:
                return url.copy_with(fragment=None)
    return None


def lies_under(url: httpx.URL, home: httpx.URL) -> bool:
    """`home` ends in a slash."""
    # httpx has resolved plain dots. A server may also resolve those that were disguised.
    climbs = any(part.startswith("..") for part in url.path.replace("\\", "/").split("/"))
    return (
        (url.scheme, url.host, url.port) == (home.scheme, home.host, home.port)
        and f"{url.path}/".startswith(home.path)
        and not (climbs or url.userinfo)
    )


def without_session(url: httpx.URL) -> httpx.URL:
    """phpBB and vBulletin write the session into their links until they have seen a cookie."""
    for name in ("sid", "s"):
        if name in url.params:
            url = url.copy_remove_param(name)
    return url
