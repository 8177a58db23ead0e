"""What holds for every request: a limit on its size, security headers, and a failure kept quiet."""

from collections.abc import Awaitable, Callable

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from daystart.service import limits
from daystart.store.failures import log_failure

DESK_BYTES = 24_000_000  # saved forum pages are large

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' https:; "
    "connect-src 'self'; manifest-src 'self'; worker-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]


class Guard:
    def __init__(
        self, app: ASGIApp, reply_to: Callable[[Request, Exception], Awaitable[Response]]
    ) -> None:
        self.app, self._reply_to = app, reply_to

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        path = scope["path"]
        limit = DESK_BYTES if path.startswith("/desk") else limits.REQUEST_BYTES
        stated = next((value for name, value in scope["headers"] if name == b"content-length"), b"")
        too_long = stated.isdigit() and (len(stated) > 18 or int(stated) > limit)
        received, started = 0, False

        async def within_limit() -> Message:
            nonlocal received
            if not too_long:
                message = await receive()
                received += len(message.get("body", b""))
                if received <= limit:
                    return message
            raise HTTPException(413, f"A request may be at most {limit:,} bytes long.")

        def with_headers(message: Message) -> Awaitable[None]:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                # A page may hold a role, so no cache keeps one. Static files carry their version.
                static = path.startswith("/static/") and message["status"] < 400
                keep = b"max-age=86400" if static else b"no-store"
                own = [pair for pair in message["headers"] if pair[0] != b"cache-control"]
                message["headers"] = [*own, *_HEADERS, (b"cache-control", keep)]
            return send(message)

        try:
            return await self.app(scope, within_limit, with_headers)
        except Exception as error:  # FastAPI would hand it on to the server, which logs its message
            if started:
                return log_failure("A reply broke off", error)
            reply = await self._reply_to(Request(scope), error)
        return await reply(scope, within_limit, with_headers)
