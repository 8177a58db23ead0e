"""What a phone needs to install the site, and to turn its pushes on and off."""

from functools import partial

from fastapi import APIRouter, Response
from fastapi.responses import FileResponse, JSONResponse

from daystart.accounts import tokens
from daystart.notices import push
from daystart.service import limits
from daystart.store import subscriptions
from daystart.store.rows import Subscription
from daystart.web.pages.base import Posted
from daystart.web.static_files import FOLDER, static

router = APIRouter()


@router.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {"src": static(f"icon-{size}.png"), "sizes": f"{size}x{size}", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": "/",
        "name": "Daystart",
        "short_name": "Daystart",
        "description": "Forum Mafia",
        "start_url": "/",
        "display": "standalone",
        "background_color": "#2b2350",
        "theme_color": "#2b2350",
        "icons": [icon | {"type": "image/png"} for icon in icons],
    }
    return JSONResponse(app, media_type="application/manifest+json")


@router.get("/service-worker.js")
def service_worker() -> Response:
    """At the root, since a worker serves only the addresses below its own."""
    return FileResponse(FOLDER / "service_worker.js", media_type="text/javascript")


@router.post("/push/key")
def push_key(page: Posted) -> Response:
    page.site.limiter.spend(limits.MOVES, page.require_account().id)
    return JSONResponse({"key": push.public_key(page.site)})


@router.post("/push/on")
def turn_on(page: Posted) -> Response:
    me = page.require_account()
    page.site.limiter.spend(limits.MOVES, me.id)
    wanted = Subscription(*map(page.text, Subscription._fields))
    push.subscribe(page.site, me.id, tokens.digest(page.session), wanted)
    return JSONResponse({})


@router.post("/push/off")
def turn_off(page: Posted) -> Response:
    page.site.limiter.spend(limits.MOVES, page.require_account().id)
    page.site.write(partial(subscriptions.drop, session=tokens.digest(page.session))).result()
    return JSONResponse({})
