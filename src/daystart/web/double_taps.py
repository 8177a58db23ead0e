"""A form that is sent twice acts once, and the second tap gets the reply to the first.

A browser shows only the last reply, so the first one's new token or session would be lost. Every
form holds a random `key`, which only its browser knows. Each server remembers its own replies.
"""

import asyncio
import hashlib
import re
from collections.abc import Callable
from weakref import WeakValueDictionary

from cachetools import TTLCache
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from daystart.web.pages.base import wants_json

_SECONDS = 30
_LARGEST, _BYTES = 200_000, 8_000_000  # of one reply that is kept, and of all together
_KEYED = re.compile(rb"(?:^|&)key=[^&]")


def _size(reply: list[Message]) -> int:
    return 1000 + sum(len(message.get("body", b"")) for message in reply)


class DoubleTaps:
    def __init__(self, app: ASGIApp, clock: Callable[[], float]) -> None:
        self.app = app
        self._replies: TTLCache[bytes, list[Message]] = TTLCache(_BYTES, _SECONDS, clock, _size)
        self._turns = WeakValueDictionary[bytes, asyncio.Lock]()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or scope["path"].startswith("/api/"):
            return await self.app(scope, receive, send)
        request = Request(scope, receive)
        is_plain = request.headers.get("content-type", "").startswith("application/x-www-form")
        # The game's script waits for its answer, and uploads keep nothing.
        if wants_json(request) or not is_plain:
            return await self.app(scope, receive, send)
        body = await request.body()
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def read_again() -> Message:
            return unread.pop() if unread else await receive()

        if not _KEYED.search(body):
            return await self.app(scope, read_again, send)
        form = hashlib.sha256(scope["raw_path"] + b"?" + scope["query_string"] + b" " + body)
        async with self._turns.setdefault(form.digest(), asyncio.Lock()):
            return await self._answer(form.digest(), scope, read_again, send)

    async def _answer(self, form: bytes, scope: Scope, receive: Receive, send: Send) -> None:
        """A refusal changes nothing, and a download can be made again, so neither is kept."""
        if reply := self._replies.get(form, []):
            for message in reply:
                await send(dict(message))
            return

        async def keep_and_send(message: Message) -> None:
            if _size(reply) < _LARGEST:
                reply.append(dict(message))
            await send(message)

        await self.app(scope, receive, keep_and_send)
        is_page = bool(reply) and b"content-disposition" not in dict(reply[0]["headers"])
        if is_page and reply[0]["status"] < 400 and _size(reply) < _LARGEST:
            self._replies[form] = reply
