"""A thread's pages, fetched politely from the address of the first. For the command line only."""

import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from importlib.metadata import version

import httpx
from selectolax.lexbor import LexborHTMLParser

from daystart.errors import BadInput
from daystart.forums import MAX_PAGE_LENGTH, read_page
from daystart.forums.thread import decode_page

MAX_PAGES = 2000
MAX_WAIT = 120
TIMEOUT = 30
_TRIES = 4
_REDIRECTS = 5


def fetch_thread(
    address: str,
    pause: float = 1,
    sleep: Callable[[float], None] = time.sleep,
    timeout: float = TIMEOUT,
) -> Iterator[tuple[str, bytes]]:
    """Each page as (address, content), following next-page links on the same host."""
    headers = {"User-Agent": f"Daystart/{version('daystart')} (Mafia vote counter)"}
    seen: set[httpx.URL] = set()
    try:
        url = httpx.URL(address).copy_with(fragment=None)
        with httpx.Client(headers=headers, timeout=timeout) as client:
            while True:
                seen.add(url)
                url, data = _get(client, url, sleep, timeout)
                seen.add(url)
                html = decode_page(data)
                link = read_page(html).pager.next_link
                yield str(url), data
                if not link:
                    return
                base = LexborHTMLParser(html).css_first("base[href]")
                following = url.join((base and base.attrs["href"]) or "").join(link)
                url = _same_host(url, following.copy_with(fragment=None))
                if url in seen:
                    return
                if len(seen) > MAX_PAGES:
                    raise BadInput(f"has over {MAX_PAGES:,} pages. Start from a later one.")
                sleep(pause)
    except httpx.TimeoutException:
        raise BadInput(f"did not answer within {timeout:g} seconds", address) from None
    except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
        raise BadInput(f"cannot be fetched: {error}", address) from None
    except BadInput as error:
        raise error.at(address) from None


def _same_host(here: httpx.URL, there: httpx.URL) -> httpx.URL:
    schemes = (here.scheme, "https")
    if (there.host, there.port) != (here.host, here.port) or there.scheme not in schemes:
        cause = f"leads on to another site, {there}. If that is the thread, give its address."
        raise BadInput(cause, str(here))
    return there


def _get(
    client: httpx.Client, url: httpx.URL, sleep: Callable[[float], None], timeout: float
) -> tuple[httpx.URL, bytes]:
    tries = redirects = 0
    while True:
        with client.stream("GET", url) as reply:
            if reply.is_success:
                return url, _body(reply, timeout)
        if reply.next_request is not None and redirects < _REDIRECTS:
            url, redirects = _same_host(url, reply.next_request.url), redirects + 1
            continue
        tries += 1
        wait = _retry_after(reply.headers.get("Retry-After", ""), 2.0**tries)
        if reply.status_code not in (429, 502, 503, 504) or tries == _TRIES or wait > MAX_WAIT:
            raise BadInput(
                f"answered {reply.status_code} {reply.reason_phrase}. "
                "Try later, or save the pages in your browser and give the files.",
                str(url),
            )
        sleep(wait)


def _body(reply: httpx.Response, timeout: float) -> bytes:
    # The client's time-out is for each read, so a trickle needs one of its own.
    data, give_up = bytearray(), time.monotonic() + 2 * timeout
    for chunk in reply.iter_bytes():
        data += chunk
        if len(data) > MAX_PAGE_LENGTH:
            raise BadInput(f"is over the limit of {MAX_PAGE_LENGTH:,} bytes", str(reply.url))
        if time.monotonic() > give_up:
            raise httpx.ReadTimeout("The page came too slowly.")
    return bytes(data)


def _retry_after(header: str, otherwise: float) -> float:
    if header.isdecimal():
        return float(header)
    try:
        return max((parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds(), 0)
    except (TypeError, ValueError):
        return otherwise
