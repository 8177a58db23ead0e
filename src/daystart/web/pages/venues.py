"""A game at a venue: taking one's seat, and the host's page of its thread."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Response

from daystart.accounts import people
from daystart.accounts.tokens import LIFETIME
from daystart.errors import BadInput
from daystart.hosting.at_venue import codes, seat_codes, venue_view
from daystart.hosting.at_venue.state import CODE_SECONDS
from daystart.hosting.reading.site_view import site_view
from daystart.service.refusals import NotNow
from daystart.store import threads
from daystart.web import bodies
from daystart.web.pages.base import Page, Posted, Visit

router = APIRouter(prefix="/games/{id}")


@router.get("/seat")
def seat(page: Page, id: str, again: bool = False) -> Response:
    values = _seat_values(page, id)
    if values["held"] and not again:
        return page.redirect(f"/games/{id}")
    values["code"] = None if again else values["code"]
    return page.render("game/seat.html", **values)


@router.post("/confirm")
def confirm(page: Posted, id: str) -> Response:
    try:
        _, session = seat_codes.new_code(
            page.site, id, page.text("name"), page.account, "session", page.address
        )
    except NotNow:
        raise
    except BadInput as error:
        values = _seat_values(page, id)
        values["code"] = None
        return page.render("game/seat.html", error, **values)
    page.session = session or page.session
    return page.redirect(f"/games/{id}/seat")


@router.post("/device")
def new_device(page: Posted, id: str) -> Response:
    me = page.require_account()
    link = page.site.settings.public_url + seat_codes.device_link(page.site, id, me)
    game = site_view(page.site.read_room(id, me), me, page.site.clock())
    return page.render("game/device.html", game=game, link=link, lasts=LIFETIME["device"])


# A chat's preview opens a link, so only the POST uses it up.
@router.get("/device/{token}")
def device_form(page: Page, id: str, token: str) -> Response:
    page.site.read_room(id, page.account)
    return page.render(
        "account/link.html", title="Use your seat here too", button="Add this device"
    )


@router.post("/device/{token}")
def add_device(page: Posted, id: str, token: str) -> Response:
    page.site.read_room(id, page.account)
    page.session = people.add_device(page.site, token)
    return page.redirect(f"/games/{id}")


@router.get("/thread")
def thread(
    page: Page, id: str, before: Annotated[bodies.Number | None, Query()] = None
) -> Response:
    me = page.require_account()
    with page.site.reading(id, me) as (connection, room):
        messages = venue_view.to_post(connection, room, me)
        remarks = venue_view.remarks(connection, room, me, before)
    venue_view.require_venue(room, me)
    game = site_view(room, me, page.site.clock())
    return page.render("game/thread.html", game=game, messages=messages, remarks=remarks)


def _seat_values(page: Visit, game_id: str) -> dict[str, Any]:
    me, now = page.account, page.site.clock()
    with page.site.reading(game_id, me) as (connection, room):
        code = me and threads.latest_code(connection, game_id, me.id)
    venue_view.require_venue(room, me)
    listed = seat_codes.may_confirm(room)
    return {
        "game": site_view(room, me, now),
        "names": [member.name for member in listed],
        "held": room.member(me) in listed,
        "code": code if code and now < code.at + CODE_SECONDS else None,
        "line": code and codes.in_words(code.code),
        "lasts": CODE_SECONDS,
    }
