"""The opening post's page, where a host also writes it and the game's flavour."""

from typing import Any

from fastapi import APIRouter, Response

from daystart.errors import BadInput
from daystart.hosting.game import host_words, rights
from daystart.hosting.reading import house_view
from daystart.hosting.reading.site_view import SiteView, site_view
from daystart.service import limits
from daystart.web.actions import ACTIONS
from daystart.web.heavy_requests import IN_TURN_TO_RENDER
from daystart.web.pages.base import Page, Posted, Visit

router = APIRouter(prefix="/games/{id}")
_DAYS_AHEAD = 12


@router.get("/opening", dependencies=[IN_TURN_TO_RENDER])
def opening(page: Page, id: str) -> Response:
    return page.render("game/opening.html", **_values(page, id))


@router.post("/words", dependencies=[IN_TURN_TO_RENDER])
def write_words(page: Posted, id: str) -> Response:
    """Not the acts' own forms, which go back to the thread and would lose a refused draft."""
    me = page.require_account()
    name = "flavour" if page.text("occasion") else "opening"
    try:
        if page.text("preview"):
            page.site.limiter.spend(limits.MOVES, me.id)
            preview = host_words.as_html(page.text("text"), id)
            return page.render("game/opening.html", **_values(page, id), preview=preview)
        body = page.body(ACTIONS[name].body, **({"text": ""} if page.text("remove") else {}))
        ACTIONS[name].perform(page.site, id, me, body, page.once()).result()
    except BadInput as error:
        return page.render("game/opening.html", error, **_values(page, id))
    return page.redirect(f"/games/{id}/opening{'#flavour' if name == 'flavour' else ''}")


def _values(page: Visit, game_id: str) -> dict[str, Any]:
    room = page.site.read_room(game_id, page.account)
    game = site_view(room, page.account, page.site.clock())
    with page.site.database.read() as connection:
        text, html = house_view.opening(connection, room, page.account)
    writes_flavour = rights.flavour_refusal(room, page.account) is None
    flavour = house_view.flavour(room, page.account) if writes_flavour else None
    return {
        "game": game,
        "section": "opening",
        "opening": text,
        "opening_html": html,
        "flavour": flavour,
        "occasions": [one for one in _occasions(game) if one not in (flavour or ())],
    }


def _occasions(game: SiteView) -> list[str]:
    view = game.view
    if view:
        names = [view.names[seat] for seat in view.living]
    else:
        names = [] if game.house.rules.anonymous else [seated.name for seated in game.seated]
    first = 1 + (len(view.days) + (view.phase.kind == "day") if view else 0)
    return [
        host_words.DEATH,
        host_words.DAWN,
        *(f"death of {name}" for name in names),
        *(f"dawn of Day {day}" for day in range(first, first + _DAYS_AHEAD)),
    ]
