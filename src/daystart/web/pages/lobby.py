"""The front page, the lists of games, and profiles."""

from typing import get_args

from fastapi import APIRouter, Response

from daystart.hosting.reading import lobby
from daystart.hosting.reading.awaiting import awaiting
from daystart.hosting.reading.site_view import site_view
from daystart.store import accounts
from daystart.store.rows import Status
from daystart.web import bodies
from daystart.web.api.games import practise
from daystart.web.pages.base import THEME_COOKIE, Page, Posted
from daystart.web.pages.templating import profile_link

router = APIRouter()


@router.get("/")
def front(page: Page) -> Response:
    me = page.account
    with page.site.database.read() as connection:
        lists = {status: lobby.public_games(connection, status) for status in get_args(Status)}
        seeking = lobby.public_games(connection, "running", seeking=True)
        mine = lobby.my_games(connection, me) if me else []
        rooms = [page.site.rooms.load(connection, g.id) for g in mine if g.status == "running"]
        awaits = {
            room.record.id: awaiting(connection, room, me, site_view(room, me, page.site.clock()))
            for room in rooms
            if room and room.admits(me)
        }
    return page.render(
        "lobby.html", lists=lists, seeking=seeking, mine=mine, awaits=awaits, page_size=lobby.PAGE
    )


@router.get("/games")
def more_games(page: Page, status: Status = "signups", before: float | None = None) -> Response:
    games = page.site.database.read_one(lobby.public_games, status, before)
    return page.render("games.html", status_shown=status, games=games, page_size=lobby.PAGE)


@router.post("/play")
def play_now(page: Posted) -> Response:
    body = page.body(bodies.Practice)
    made = practise(page.request, page.account, body, page.key, "session")
    page.session = made.token or page.session
    return page.redirect(f"/games/{made.id}")


@router.get("/players/{name:path}")
def profile(page: Page, name: str) -> Response:
    found = page.site.database.read_one(lobby.profile, name, page.account)
    return page.render("profile.html", profile=found)


@router.get("/venues/{venue}/players/{name:path}")
def forum_profile(page: Page, venue: str, name: str) -> Response:
    found = page.site.database.read_one(lobby.forum_profile, venue, name)
    return page.render("profile.html", profile=found)


@router.get("/games/{id}/players/{name:path}")
def profile_of_a_member(page: Page, id: str, name: str) -> Response:
    """The name in a game may be the one that its holder had as a guest."""
    with page.site.reading(id, page.account) as (connection, room):
        for member in room.members:
            if member.name == name and member.shows_account and member.account_id:
                name = accounts.load(connection, member.account_id).name
                break
    return page.redirect(profile_link(name))


@router.post("/theme")
def choose_theme(page: Posted) -> Response:
    response = page.redirect(page.text("next"))
    if page.text("theme") in ("light", "dark"):
        page.set_cookie(response, THEME_COOKIE, page.text("theme"))
    else:
        response.delete_cookie(THEME_COOKIE)
    return response
