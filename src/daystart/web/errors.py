"""Refusals as replies: JSON with `detail` for programs, a page for people."""

from collections.abc import Awaitable, Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from daystart.errors import BadInput
from daystart.service.refusals import NotSignedIn, TooMany
from daystart.store.failures import Unavailable, log_failure
from daystart.web.pages.base import refusal_page, wants_json
from daystart.web.requests import explain, status_of


def handle(app: FastAPI) -> None:
    kinds = (BadInput, Unavailable, HTTPException, RequestValidationError, ValidationError)
    for kind in (*kinds, ClientDisconnect):
        app.add_exception_handler(kind, _reply)
    app.user_middleware.append(Middleware(_LastResort))  # inside the others, to get their headers


class _LastResort:
    """A handler for `Exception` would hand it on to the server, which logs its message."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started = False

        def noting_start(message: Message) -> Awaitable[None]:
            nonlocal started
            started = True
            return send(message)

        try:
            return await self.app(scope, receive, noting_start)
        except Exception as error:
            if started:
                return log_failure("A reply broke off", error)
            reply = await _reply(Request(scope), error)
        return await reply(scope, receive, send)


async def _reply(request: Request, error: Exception) -> Response:
    status, detail, headers = _describe(error)
    detail = detail.encode(errors="replace").decode()
    if request.url.path.startswith("/api/") or wants_json(request):
        return JSONResponse({"detail": detail}, status, headers)
    page = await run_in_threadpool(refusal_page, request, status, detail)
    page.headers.update(headers)
    return page


def _describe(error: Exception) -> tuple[int, str, Mapping[str, Any]]:
    match error:
        case TooMany():
            return 429, str(error), {"Retry-After": str(error.wait)}
        case NotSignedIn():
            return 401, str(error), {"WWW-Authenticate": "Bearer"}
        case BadInput():
            return status_of(error), str(error), {}
        case Unavailable():
            return 503, str(error), {"Retry-After": "5"}
        case HTTPException(status_code=400, __cause__=ValueError() | RecursionError()):
            return 422, "The body is not valid JSON.", {}  # bad UTF-8, or too deep or long to read
        case HTTPException():
            missing = error.status_code == 404
            detail = "There is nothing at this address." if missing else error.detail
            return error.status_code, detail, error.headers or {}
        case RequestValidationError() | ValidationError():
            return 422, explain(error.errors()), {}
        case ClientDisconnect():
            return 400, "The request was cut off.", {}
    log_failure("A request failed", error)
    return 500, "Something broke on our side. The operator's log says where.", {}
