"""Every HTTP request to a forum: with cookies and redirects, and bounded in time and size."""

import time
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field
from importlib.metadata import version
from typing import Any

import httpx

_AGENT = f"Daystart/{version('daystart')} (Mafia host)"
_REDIRECTS = 5


class TooLong(httpx.HTTPError):
    """The answer is over the limit."""


@dataclass
class Browser:
    """Not an `httpx.Client`, which logs every address: phpBB's addresses hold the session."""

    transport: httpx.BaseTransport
    # Where a redirect from the first address leads. It raises if that is not allowed.
    resolve: Callable[[httpx.URL, str], httpx.URL]
    timeout: float
    most_bytes: int
    headers: Mapping[str, str] = field(default_factory=dict)
    cookies: httpx.Cookies = field(default_factory=httpx.Cookies)

    def ask(self, method: str, url: httpx.URL, follow: bool = True, **body: Any) -> httpx.Response:
        """The whole reply, which is still a redirect if they never end. Raises `HTTPError`."""
        reply = self._exchange(method, url, body)
        for _ in range(_REDIRECTS if follow else 0):
            if not reply.has_redirect_location:
                break
            if reply.status_code not in (307, 308):
                method, body = "GET", {}
            reply = self._exchange(method, self.resolve(reply.url, reply.headers["Location"]), body)
        return reply

    def close(self) -> None:
        self.transport.close()

    def _exchange(self, method: str, url: httpx.URL, body: dict[str, Any]) -> httpx.Response:
        headers = {"User-Agent": _AGENT, **self.headers}
        timeouts = {"timeout": httpx.Timeout(self.timeout).as_dict()}
        request = httpx.Request(method, url, headers=headers, extensions=timeouts, **body)
        self.cookies.set_cookie_header(request)
        # The time-out is for each read, so a trickle needs one of its own.
        with closing(self.transport.handle_request(request)) as reply:
            data, give_up = bytearray(), time.monotonic() + 2 * self.timeout
            for chunk in reply.iter_bytes():
                data += chunk
                if len(data) > self.most_bytes:
                    raise TooLong(f"a page is over the limit of {self.most_bytes:,} bytes")
                if time.monotonic() > give_up:
                    raise httpx.ReadTimeout("The page came too slowly.")
        reply.headers.pop("Content-Encoding", None)
        whole = httpx.Response(
            reply.status_code, headers=reply.headers, content=bytes(data), request=request
        )
        self.cookies.extract_cookies(whole)
        return whole
