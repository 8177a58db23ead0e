"""How a sender posts to a web address, and how it says that it failed."""

from contextlib import suppress
from typing import Any

import httpx
from httpx_retries import Retry

TIMEOUT = 15  # seconds, for each step of a conversation


def post(
    transport: httpx.HTTPTransport, url: httpx.URL, silence: type["Undelivered"], **content: Any
) -> httpx.Response:
    """The reply, without its body. Raises `silence` if there is none."""
    # Not by a Client, which logs every URL. A transport follows no redirect, either.
    timeouts = {"timeout": httpx.Timeout(TIMEOUT).as_dict()}
    try:
        reply = transport.handle_request(httpx.Request("POST", url, extensions=timeouts, **content))
        reply.close()
    except httpx.TransportError as error:
        raise silence(type(error).__name__) from None
    return reply


def asked_wait(reply: httpx.Response) -> float | None:
    """The seconds that its `Retry-After` asks for, if it has one that can be read."""
    with suppress(ValueError):
        return Retry().parse_retry_after(reply.headers.get("Retry-After", ""))
    return None


class Undelivered(Exception):
    """This message may pass later. `cause` is logged, so it is never in the receiver's words."""

    def __init__(self, cause: str, wait: float | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.wait = wait  # seconds, if the receiver asked for a rest


class Refused(Undelivered):
    """This message will never pass."""


class RouteDown(Undelivered):
    """No message would pass just now."""


class NotAllowed(Undelivered):
    """The relay will not carry mail from us. Only the operator can mend that."""


class Gone(Refused):
    """The receiver is no more, and must not be called again."""
