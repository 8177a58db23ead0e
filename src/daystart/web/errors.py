"""Refusals as replies: JSON with `detail` for programs, a page for people."""

from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from daystart.errors import BadInput
from daystart.service.refusals import NotSignedIn, TooMany
from daystart.store.failures import Unavailable, log_failure
from daystart.web.pages.base import refusal_page, wants_json
from daystart.web.requests import NOT_JSON, explain, status_of


def handle(app: FastAPI) -> None:
    kinds = (BadInput, Unavailable, HTTPException, RequestValidationError, ValidationError)
    for kind in (*kinds, ClientDisconnect):
        app.add_exception_handler(kind, reply_to)


async def reply_to(request: Request, error: Exception) -> Response:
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
            return 422, NOT_JSON, {}  # bad UTF-8, or too deep or long to read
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
