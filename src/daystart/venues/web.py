"""A venue's HTTP requests. None leaves the venue's address, and none sleeps."""

import math
import ssl
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from functools import cache
from typing import Any

import httpx
from httpx_retries import Retry

from daystart.forums.browser import Browser, TooLong
from daystart.venues.address import lies_under
from daystart.venues.failures import Down, OtherAddress, Wait

TIMEOUT = 20
MAX_ANSWER_BYTES = 4_000_000
_CLOCKS_AGREE = 2  # seconds, since a Date has whole ones
_USUAL_WAIT = 60
_LONGEST_WAIT = 86_400

_trust = cache(ssl.create_default_context)


class Web:
    def __init__(
        self, home: httpx.URL, clock: Callable[[], float], headers: Mapping[str, str] | None = None
    ) -> None:
        self._home, self._clock = home, clock
        transport = httpx.HTTPTransport(verify=home.scheme == "https" and _trust())
        self._browser = Browser(transport, self.resolve, TIMEOUT, MAX_ANSWER_BYTES, headers or {})
        self.cookies = self._browser.cookies
        self._not_before = 0.0
        self.ahead = 0.0  # the forum's clock less ours, as of its last answer

    def ask(
        self, method: str, address: httpx.URL | str, follow: bool = True, **body: Any
    ) -> httpx.Response:
        """The reply after redirects. Raises `Down`, `Wait` or `OtherAddress`."""
        asked = self._clock()
        if (left := self._not_before - asked) > 0:
            raise Wait("The forum asked for a pause.", left)
        try:
            reply = self._browser.ask(method, self.resolve(self._home, address), follow, **body)
        except TooLong as error:
            raise Down(f"The forum cannot be read: {error}.") from None
        except httpx.HTTPError as error:
            # Only its kind: an error's own words may repeat a header.
            raise Down(f"{self._home.host} did not answer ({type(error).__name__}).") from None
        if follow and reply.has_redirect_location:
            raise Down("The forum redirects in a circle.")
        self._compare_clocks(reply, asked)
        return self._usable(reply)

    def resolve(self, here: httpx.URL, link: httpx.URL | str) -> httpx.URL:
        try:
            url = here.join(link).copy_with(fragment=None)
            allowed = lies_under(url, self._home)
        except (httpx.InvalidURL, ValueError):
            raise Down("The forum gave a link that is not an address.") from None
        if not allowed:
            raise OtherAddress(
                f"The forum leads to {url.scheme}://{url.netloc.decode()}{url.path[:80]}, which is "
                f"not under {self._home}. If it has moved, change its address in the venues file."
            )
        return url

    def close(self) -> None:
        self._browser.close()

    def _compare_clocks(self, reply: httpx.Response, asked: float) -> None:
        with suppress(ValueError, OverflowError):
            made = parsedate_to_datetime(reply.headers.get("Date", "")).timestamp()
            theirs, now = made + int(reply.headers.get("Age", 0)), self._clock()
            agree = asked - _CLOCKS_AGREE <= theirs <= now + _CLOCKS_AGREE
            self.ahead = 0 if agree else theirs - now

    def _usable(self, reply: httpx.Response) -> httpx.Response:
        status = reply.status_code
        if status == 429:
            seconds = self._asked_wait(reply) or _USUAL_WAIT
            self._not_before = self._clock() + seconds
            raise Wait("The forum asked for a pause.", seconds)
        if status == 408 or status >= 500:
            raise Down(f"The forum is down: it answered {status}.", self._asked_wait(reply))
        return reply

    def _asked_wait(self, reply: httpx.Response) -> float | None:
        header = reply.headers.get("Retry-After", "")
        ways: list[Callable[[], float]] = [
            lambda: Retry().parse_retry_after(header),
            lambda: float(reply.json()["extras"]["wait_seconds"]),
        ]
        for way in ways:
            with suppress(ValueError, TypeError, LookupError, RecursionError):
                if math.isfinite(seconds := way()):
                    return min(max(seconds, 1), _LONGEST_WAIT)
        return None
