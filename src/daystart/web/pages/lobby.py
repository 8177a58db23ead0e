"""The front page, the lists of games, and opening one."""

from typing import Any, Literal, get_args, get_origin, get_type_hints

from fastapi import APIRouter, Response
from pydantic import ValidationError

from daystart import setups
from daystart.accounts import people
from daystart.errors import BadInput
from daystart.hosting import pace
from daystart.hosting.acts import signups
from daystart.hosting.reading import lobby
from daystart.rules.setup import Options
from daystart.store.games import Status
from daystart.web import bodies
from daystart.web.pages.base import THEME_COOKIE, Page, Posted, Visit
from daystart.web.requests import explain

router = APIRouter()
_LIVE_DAY, _LIVE_NIGHT = 600, 180
_UNITS = {"minutes": 60, "hours": 3600, "days": 86_400}


@router.get("/")
def front(page: Page) -> Response:
    with page.site.database.read() as connection:
        lists = {status: lobby.public_games(connection, status) for status in get_args(Status)}
        mine = lobby.my_games(connection, page.account) if page.account else []
    return page.render("lobby.html", lists=lists, mine=mine, page_size=lobby.PAGE)


@router.get("/games")
def more_games(page: Page, status: Status = "signups", before: float | None = None) -> Response:
    with page.site.database.read() as connection:
        games = lobby.public_games(connection, status, before)
    return page.render("games.html", status_shown=status, games=games, page_size=lobby.PAGE)


@router.post("/play")
def play_now(page: Posted) -> Response:
    setup = page.body(bodies.Practice).setup
    setups.find_setup(setup, None)
    if page.account is None:
        page.account, page.session = people.add_guest(page.site, "session", page.address)
    game_id = signups.practise(page.site, page.account, setup, page.once("play", setup)).result()
    return page.redirect(f"/games/{game_id}")


@router.get("/new")
def new_game_form(page: Page) -> Response:
    if page.account is None or page.account.guest:
        return page.redirect(f"/{'register' if page.account else 'login'}?next=/new")
    return page.render("new.html", **_choices())


@router.post("/new")
def new_game(page: Posted) -> Response:
    host = page.require_account()
    try:
        body = _planned(page)
        game_id = signups.create(
            page.site, host, body.plan(), page.once("new", repr(body))
        ).result()
    except BadInput as error:
        return page.refuse("new.html", error, **_choices())
    return page.redirect(f"/games/{game_id}")


@router.get("/players/{name:path}")
def profile(page: Page, name: str) -> Response:
    with page.site.database.read() as connection:
        found = lobby.profile(connection, name, page.account)
    return page.render("profile.html", profile=found)


@router.post("/theme")
def choose_theme(page: Posted) -> Response:
    response = page.redirect(page.text("next"))
    if page.text("theme") in ("light", "dark"):
        page.set_cookie(response, THEME_COOKIE, page.text("theme"))
    else:
        response.delete_cookie(THEME_COOKIE)
    return response


def _planned(page: Visit) -> bodies.NewGame:
    more: dict[str, object] = {
        "options": {
            name: value for name in _option_values() if (value := page.text(f"option.{name}"))
        },
        "prod_seconds": _length(page, "prod", "The silence before a prod"),
    }
    if page.text("pace") == "live":
        more |= {"day_seconds": _LIVE_DAY, "night_seconds": _LIVE_NIGHT}
    elif page.text("pace") == "own":
        day, night = (
            _length(page, "day", "A day's length"),
            _length(page, "night", "A night's length"),
        )
        if not (day and night):
            raise BadInput("For a pace of your own, give the length of a day and of a night.")
        more |= {"day_seconds": day, "night_seconds": night}
    if page.text("setup") != "own":
        more["setup_file"] = None
    elif not page.text("setup_file").strip():
        raise BadInput("Paste your setup file, or pick one of the built-in setups.")
    try:
        return page.body(bodies.NewGame, **more)
    except ValidationError as error:
        raise BadInput(explain(error.errors())) from None


def _length(page: Visit, name: str, what: str) -> int | None:
    if not (amount := page.text(name).strip()):
        return None
    try:
        return round(float(amount) * _UNITS[page.text(f"{name}_unit")])
    except (ValueError, OverflowError, KeyError):
        raise BadInput(f"{what} must be a number of minutes, hours or days.") from None


def _option_values() -> dict[str, tuple[str, ...]]:
    """What the form offers for each option. With nothing listed, the host types a value."""
    offered: dict[str, tuple[str, ...]] = {}
    for name, kind in get_type_hints(Options).items():
        if kind is bool:
            offered[name] = ("yes", "no")
        elif get_origin(kind) is tuple:
            offered[name] = ("night", "pregame, night", "pregame, day, night", "none")
        elif not name.startswith("_"):
            offered[name] = get_args(kind) if get_origin(kind) is Literal else ()
    return offered


def _choices() -> dict[str, Any]:
    return {
        "setups": [setups.built_in(name) for name in setups.BUILT_IN],
        "options": _option_values(),
        "zones": pace.time_zones(),
        "units": list(_UNITS),
    }
