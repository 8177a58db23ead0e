"""A route for each action on a game."""

import json
import re
from asyncio import wrap_future
from collections.abc import Callable, Coroutine
from concurrent.futures import Future
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from fastapi.routing import APIRoute

from daystart.errors import BadInput
from daystart.web.actions import ACTIONS
from daystart.web.actions.base import Reply
from daystart.web.api.base import PREFIX, REFUSALS, Caller, Key, caller_with, token_of
from daystart.web.bodies import Body
from daystart.web.replies import Done
from daystart.web.requests import NOT_JSON, once, site_of

_JSON = re.compile(r"\s*application/([^;/]*\+)?json\s*(;|$)|$", re.IGNORECASE)


async def _answer(name: str, request: Request) -> Response:
    site, game_id, headers = site_of(request), request.path_params["id"], request.headers
    sent, token = await request.body(), await token_of(request)

    def perform() -> Future[Reply]:
        caller, action = caller_with(site, token), ACTIONS[name]
        body = _read(action.body, sent, headers.get("content-type", ""))
        key = headers.get("idempotency-key")
        just_once = once(caller, key, game_id, name, repr(body)) if key else None
        return action.perform(site, game_id, caller, body, just_once)

    return JSONResponse(await wrap_future(site.start(perform)))


def _read(shape: type[Body], sent: bytes, kind: str) -> Body:
    try:
        given = json.loads(sent) if sent and _JSON.match(kind) else sent or None
    except (ValueError, RecursionError):
        raise BadInput(NOT_JSON) from None
    return shape() if given is None and _is_optional(shape) else shape.model_validate(given)


def _is_optional(shape: type[Body]) -> bool:
    return not any(field.is_required() for field in shape.model_fields.values())


class _Route(APIRoute):
    """FastAPI only documents an act. To solve its parameters would cost more than to perform it."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return partial(_answer, self.path.rpartition("/")[2])


router = APIRouter(prefix=PREFIX, responses=REFUSALS, route_class=_Route)
# Routes are tried in order, so the busiest come first.
for _name, _action in sorted(ACTIONS.items(), key=lambda named: named[1].tag != "Playing"):

    def _parameters(id: str, caller: Caller, *, body: Any = None, key: Key = None) -> None:
        """FastAPI reads the body's shape, and whether it may be left out, from this signature."""

    if _is_optional(_action.body):
        _parameters.__annotations__["body"] = _action.body | None
    else:
        _parameters.__annotations__["body"] = _action.body
        _parameters.__kwdefaults__ = {"key": None}
    router.add_api_route(
        f"/games/{{id}}/{_name}",
        _parameters,
        methods=["POST"],
        name=_action.act.__name__,
        description=_action.act.__doc__,
        tags=[_action.tag],
        response_model=Done,
    )
