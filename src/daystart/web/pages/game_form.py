"""The form for a game's settings."""

from typing import Any, Literal, get_args, get_origin, get_type_hints

from fastapi import APIRouter, Response
from pydantic import ValidationError

from daystart import setups
from daystart.errors import BadInput
from daystart.hosting import pace
from daystart.hosting.acts import new_games
from daystart.rules.setup import Options
from daystart.web import bodies
from daystart.web.pages.base import Page, Posted, Visit
from daystart.web.requests import explain

router = APIRouter()
_LIVE_DAY, _LIVE_NIGHT = 600, 180
_UNITS = {"minutes": 60, "hours": 3600, "days": 86_400}
_PACE = ("day_seconds", "night_seconds")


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
        game_id = new_games.create(
            page.site, host, body.plan(), page.once("new", repr(body))
        ).result()
    except BadInput as error:
        return page.refuse("new.html", error, **_choices())
    return page.redirect(f"/games/{game_id}")


def _planned(page: Visit) -> bodies.NewGame:
    """A setting's field has its name. A length drops `_seconds`; a list has an item a line."""
    more: dict[str, object] = {
        "options": {
            name: value for name in _option_values() if (value := page.text(f"option.{name}"))
        },
    }
    for name, spec in bodies.NewGame.model_fields.items():
        if name.endswith("_seconds") and name not in _PACE:
            more[name] = _length(page, name.removesuffix("_seconds"), spec.title or name)
        elif _is_list(spec.annotation) and page.text(name).strip():
            more[name] = [line for line in page.text(name).splitlines() if line.strip()]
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


def _is_list(kind: object) -> bool:
    return any(get_origin(one) is list for one in (kind, *get_args(kind)))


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
