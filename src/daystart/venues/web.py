"""Every HTTP request to a forum. None leaves the venue's address, and none sleeps."""

import math
import ssl
import time
from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import version
from typing import Any

import httpx
from httpx_retries import Retry

from daystart.venues.address import lies_under
from daystart.venues.failures import Down, OtherAddress, Wait

TIMEOUT = 20
MAX_ANSWER_BYTES = 4_000_000
_CLOCKS_AGREE = 2  # seconds, since a Date has whole ones
_REDIRECTS = 5
_USUAL_WAIT = 60
_LONGEST_WAIT = 86_400

_trust = cache(ssl.create_default_context)


class Web:
    def __init__(
        self, home: httpx.URL, clock: Callable[[], float], headers: Mapping[str, str] | None = None
    ) -> None:
        self.cookies = httpx.Cookies()
        self._home, self._clock = home, clock
        self._headers = {"User-Agent": f"Daystart/{version('daystart')}", **(headers or {})}
        self._not_before = 0.0
        self.ahead = 0.0  # the forum's clock less ours, as of its last answer
        # Not a Client, which logs every address, and phpBB's addresses hold the session.
        self._transport = httpx.HTTPTransport(verify=home.scheme == "https" and _trust())

    def ask(
        self, method: str, address: httpx.URL | str, follow: bool = True, **body: Any
    ) -> httpx.Response:
        """The reply after redirects. Raises `Down`, `Wait` or `OtherAddress`."""
        if (left := self._not_before - self._clock()) > 0:
            raise Wait("The forum asked for a pause.", left)
        for _ in range(_REDIRECTS + 1):
            url = self.resolve(self._home, address)
            asked = self._clock()
            reply = self._exchange(method, url, body)
            self._compare_clocks(reply, asked)
            if not (follow and reply.has_redirect_location):
                return self._usable(reply)
            address = self.resolve(url, reply.headers["Location"])
            if reply.status_code not in (307, 308):
                method, body = "GET", {}
        raise Down("The forum redirects in a circle.")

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
        self._transport.close()

    def _exchange(self, method: str, url: httpx.URL, body: dict[str, Any]) -> httpx.Response:
        request = httpx.Request(
            method,
            url,
            headers=self._headers,
            extensions={"timeout": httpx.Timeout(TIMEOUT).as_dict()},
            **body,
        )
        self.cookies.set_cookie_header(request)
        # The time-out is for each read, so a trickle needs one of its own.
        data, give_up = bytearray(), time.monotonic() + 2 * TIMEOUT
        try:
            with closing(self._transport.handle_request(request)) as reply:
                for chunk in reply.iter_bytes():
                    data += chunk
                    if len(data) > MAX_ANSWER_BYTES or time.monotonic() > give_up:
                        raise Down("The forum's answer is too long or too slow.")
        except httpx.HTTPError as error:
            # Only its kind: an error's own words may repeat a header.
            raise Down(f"{self._home.host} did not answer ({type(error).__name__}).") from None
        reply.headers.pop("Content-Encoding", None)
        whole = httpx.Response(
            reply.status_code, headers=reply.headers, content=bytes(data), request=request
        )
        self.cookies.extract_cookies(whole)
        return whole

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
