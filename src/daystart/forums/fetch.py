"""A thread's pages, fetched politely from any address in it. For the command line only."""

import time
from collections.abc import Iterator
from contextlib import closing, suppress
from urllib.request import getproxies, proxy_bypass

import httpx
from httpx_retries import Retry, RetryTransport

from daystart.errors import BadInput
from daystart.forums import MAX_PAGE_LENGTH, Page
from daystart.forums.browser import Browser
from daystart.forums.files import read_file
from daystart.forums.thread_addresses import joined, start_of

MAX_PAGES = 2000
MAX_WAIT = 120
TIMEOUT = 30
_ACCEPTED = {"Accept": "*/*", "Accept-Encoding": "gzip"}
_POSTS_A_REQUEST = 20


class _PoliteRetry(Retry):
    def sleep(self, response: httpx.Response | Exception) -> None:
        """Give up, rather than come back sooner than the forum asked."""
        if isinstance(response, httpx.Response):
            with suppress(ValueError, OverflowError):
                if self.parse_retry_after(response.headers.get("Retry-After", "")) > MAX_WAIT:
                    raise _refusal(response)
        super().sleep(response)


_RETRY = _PoliteRetry(
    total=3,
    retry_on_exceptions=[httpx.RemoteProtocolError],
    backoff_factor=1,
    backoff_jitter=0,
    max_backoff_wait=MAX_WAIT,
)


def fetch_thread(
    address: str, pause: float = 1, timeout: float = TIMEOUT
) -> Iterator[tuple[str, bytes]]:
    """Each page as (address, content), from the first to the last, on that host only."""
    try:
        url = httpx.URL(address).copy_with(fragment=None)
        proxy = None if proxy_bypass(url.host) else getproxies().get(url.scheme)
        transport = RetryTransport(httpx.HTTPTransport(proxy=proxy), _RETRY)
        browser = Browser(transport, _same_host, timeout, MAX_PAGE_LENGTH, _ACCEPTED)
        with closing(browser):
            yield from _pages(browser, url, pause)
    except httpx.TimeoutException:
        raise BadInput(f"did not answer within {timeout:g} seconds", address) from None
    except (httpx.HTTPError, httpx.InvalidURL, ValueError) as error:
        raise BadInput(f"cannot be fetched: {error}", address) from None
    except BadInput as error:
        raise error.at(address) from None


def _pages(browser: Browser, url: httpx.URL, pause: float) -> Iterator[tuple[str, bytes]]:
    seen: set[httpx.URL] = set()
    ids: set[int | None] = set()
    stream: frozenset[int] = frozenset()
    for count in range(MAX_PAGES):
        seen.add(url)
        reply = browser.ask("GET", url)
        if not reply.is_success:
            raise _refusal(reply).at(str(reply.url))
        url, data = reply.url, reply.content
        page = read_file(data, str(url))
        if not isinstance(page, Page):
            yield str(url), data
            return
        link = None if count else _way_to_the_start(page, url)
        if link:
            seen.clear()
        else:
            seen.add(url)
            yield str(url), data
            link = page.pager.next_link
        if page.pager.number is None and not link:
            stream = stream or page.outline.ids
            ids.update(entry.id for entry in page.shown)
            link = _more_of_the_topic(page, url, sorted(stream - ids))
        if not link or (url := _same_host(url, link)) in seen:
            return
        time.sleep(pause)
    raise BadInput(f"has over {MAX_PAGES:,} pages. Save those that you need, and give the files.")


def _way_to_the_start(page: Page, url: httpx.URL) -> str | None:
    """None if this is the start, or if nothing says where that is."""
    numbers = [entry.number for entry in page.shown if entry.number is not None]
    within = (
        (page.pager.number or 1) > 1
        or page.pager.skipped
        or min(numbers, default=0) > page.forum.opening_number
        or httpx.URL(joined("", str(url))) != url
    )
    link = page.pager.first_link or start_of(str(url))
    return link if within and httpx.URL(link) != url else None


def _more_of_the_topic(page: Page, url: httpx.URL, ids: list[int]) -> str | None:
    """Discourse's JSON lists every post's id, and gives the posts when asked for them."""
    if not ids:
        return None
    path = f"{url.path.partition('/t/')[0]}/t/{page.thread}/posts.json"
    wanted = {"post_ids[]": ids[:_POSTS_A_REQUEST]}
    return str(url.copy_with(path=path, params=wanted))


def _same_host(here: httpx.URL, link: str) -> httpx.URL:
    there = here.join(link).copy_with(fragment=None)
    schemes = (here.scheme, "https")
    if (there.host, there.port) != (here.host, here.port) or there.scheme not in schemes:
        cause = f"leads on to another site, {there}. If that is the thread, give its address."
        raise BadInput(cause, str(here))
    return there


def _refusal(reply: httpx.Response) -> BadInput:
    return BadInput(
        f"answered {reply.status_code} {reply.reason_phrase}. "
        "Try later, or save the pages in your browser and give the files."
    )
