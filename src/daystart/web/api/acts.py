"""A route for each action on a game."""

from asyncio import wrap_future
from typing import Any

from fastapi import APIRouter, Request
from fastapi.responses import JSONResponse

from daystart.web.actions import ACTIONS, Action
from daystart.web.api.base import Caller, Key
from daystart.web.replies import Done
from daystart.web.requests import once, site_of

router = APIRouter()


def _add_route(name: str, action: Action) -> None:
    async def endpoint(
        request: Request, id: str, caller: Caller, *, body: Any = None, key: Key = None
    ) -> JSONResponse:
        body = body or action.body()
        just_once = once(caller, key, id, name, repr(body)) if key else None
        reply = await wrap_future(action.perform(site_of(request), id, caller, body, just_once))
        return JSONResponse(reply)

    # FastAPI reads the body's shape, and whether it may be left out, from the signature.
    if any(field.is_required() for field in action.body.model_fields.values()):
        endpoint.__annotations__["body"], endpoint.__kwdefaults__ = action.body, {"key": None}
    else:
        endpoint.__annotations__["body"] = action.body | None
    router.add_api_route(
        f"/games/{{id}}/{name}",
        endpoint,
        methods=["POST"],
        name=action.act.__name__,
        description=action.act.__doc__,
        tags=[action.tag],
        response_model=Done,
    )


# Routes are tried in order, so the busiest come first.
for _name, _action in sorted(ACTIONS.items(), key=lambda named: named[1].tag != "Playing"):
    _add_route(_name, _action)
