"""A game's settings: reading them, changing them, and running the game again."""

from fastapi import APIRouter
from pydantic import Field

from daystart.hosting.acts import new_games, replanning
from daystart.store.plans import Plan
from daystart.web import bodies
from daystart.web.api.base import Caller, Key, TheSite
from daystart.web.api.games import Created
from daystart.web.requests import once

router = APIRouter(prefix="/games/{id}", tags=["Hosting"])


class Rerun(bodies.Body):
    thread: str | None = Field(None, description="The new one, for a game at a venue")


@router.get("/settings")
def read_settings(site: TheSite, id: str, caller: Caller) -> Plan:
    """The settings as they were given. Only for the host who opened the game."""
    return replanning.own_plan(site.read_room(id, caller), caller)


@router.post("/settings", response_model_exclude_none=True)
def change_settings(site: TheSite, id: str, caller: Caller, body: Plan, key: Key = None) -> Created:
    """Replace the settings during sign-ups. One that is left out goes back to its default."""
    just_once = once(caller, key, id, "settings", repr(body))
    return Created(id=replanning.revise(site, id, caller, body, just_once).result())


@router.post("/again", response_model_exclude_none=True)
def run_again(
    site: TheSite, id: str, caller: Caller, body: Rerun | None = None, key: Key = None
) -> Created:
    """Open a new game with this one's settings. Only for the host who opened it."""
    thread = body.thread if body else None
    plan = replanning.plan_again(site.read_room(id, caller), caller, site.clock(), thread)
    just_once = once(caller, key, id, "again", thread or "")
    return Created(id=new_games.create(site, caller, plan, just_once).result())
