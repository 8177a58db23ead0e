"""Putting the site together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext
from functools import cache, partial
from importlib.metadata import version

from fastapi import APIRouter, FastAPI
from fastapi.responses import PlainTextResponse
from starlette.routing import BaseRoute

from daystart.hosting.at_venue import rounds
from daystart.hosting.at_venue.commands import GameCommands
from daystart.hosting.clock import background
from daystart.hosting.site import Site
from daystart.web import api, errors, pages
from daystart.web.api import acts
from daystart.web.api.base import PREFIX, REFUSALS
from daystart.web.double_taps import DoubleTaps
from daystart.web.guard import Guard
from daystart.web.hub import Hub
from daystart.web.static_files import VersionedFiles


@cache
def _routes() -> list[BaseRoute]:
    """They hold nothing of a site, and take a fifth of a second to prepare, so apps share them."""
    every = APIRouter(strict_content_type=False)
    for router in api.ROUTERS:
        every.include_router(router, prefix=PREFIX, responses=REFUSALS)
    for router in pages.ROUTERS:
        every.include_router(router, include_in_schema=False)
    return acts.router.routes + every.routes  # an included route is matched twice


def create_app(site: Site, *, chores: bool = True) -> FastAPI:
    """Without `chores`, deadlines fire only when the caller sweeps."""
    hub = Hub(site)
    visits = (partial(rounds.attend, GameCommands(site)), 0.1)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with background.running(site, venues=visits) if chores else nullcontext():
            async with hub.running():
                yield

    app = FastAPI(
        title="Daystart",
        version=version("daystart"),
        description=api.DESCRIPTION,
        lifespan=lifespan,
        # FastAPI's own documentation pages load their scripts from another site.
        docs_url=None,
        redoc_url=None,
        # Traces would record who asks for what at night.
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.site, app.state.hub = site, hub
    app.add_middleware(DoubleTaps, site.clock)
    app.add_middleware(Guard, errors.reply_to)  # outermost
    errors.handle(app)
    app.router.routes += _routes()
    app.mount("/static", VersionedFiles())

    @app.get("/healthz", include_in_schema=False)
    def healthz() -> PlainTextResponse:
        site.database.check()
        return PlainTextResponse("ok")

    return app
