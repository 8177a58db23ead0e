"""A game's deadlines for a calendar, from a page's address or the API's."""

from fastapi import Request, Response

from daystart.accounts.tokens import Account
from daystart.hosting.game.rooms import no_such_game
from daystart.hosting.reading import deadlines
from daystart.web.requests import origin_of, site_of


class CalendarResponse(Response):
    media_type = "text/calendar"


def respond(request: Request, game_id: str, viewer: Account | None, key: str) -> Response:
    site = site_of(request)
    room = site.current(game_id)
    if not (room.admits(viewer) or deadlines.opens(room, key)):
        raise no_such_game()
    return CalendarResponse(deadlines.feed(room, origin_of(request), site.clock()))
