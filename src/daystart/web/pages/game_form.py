"""The form for a game's settings."""

from datetime import datetime
from typing import Any, Literal, get_args, get_origin, get_type_hints
from zoneinfo import ZoneInfo

from fastapi import APIRouter, Response
from starlette.datastructures import FormData

from daystart import setups
from daystart.assistant.list_draft import look_over
from daystart.errors import BadInput
from daystart.hosting.acts import replanning
from daystart.hosting.game import pace
from daystart.hosting.game.rights import require_power
from daystart.rules.setup import Options, Setup
from daystart.store.plans import Plan
from daystart.web.api import plans
from daystart.web.api.games import create_game
from daystart.web.pages.base import Page, Posted, Visit

router = APIRouter()
_LIVE_DAY, _LIVE_NIGHT = 600, 180
_UNITS = {"minutes": 60, "hours": 3600, "days": 86_400}
_PACE = ("day_seconds", "night_seconds")


@router.get("/new")
def new_game_form(page: Page) -> Response:
    if page.account is None or page.account.guest:
        return page.redirect(f"/{'register' if page.account else 'login'}?next=/new")
    return page.render("new.html", **_choices(page))


@router.post("/new")
def new_game(page: Posted) -> Response:
    host = page.require_account()
    try:
        game_id = create_game(page.site, host, _planned(page), page.key).id
    except BadInput as error:
        return page.refuse("new.html", error, **_choices(page))
    return page.redirect(f"/games/{game_id}")


@router.post("/new/roles")
def form_for_a_list(page: Posted) -> Response:
    """The form as a newcomer gets it, but for the role list and what that needs."""
    page.require_account()
    filled = {"setup": "list", "roles": page.text("roles")}
    if look_over(page.text("roles")).by_hand:
        filled |= {"informed": "yes", "review": "2", "review_unit": "hours"}
    page.form = FormData(filled)
    return page.render("new.html", **_choices(page))


@router.get("/games/{id}/settings")
def settings_form(page: Page, id: str) -> Response:
    host = page.require_account()
    room = page.site.read_room(id, host)
    plan = replanning.own_plan(room, host)
    require_power(room, host, "edit")
    page.form = _filled_in(plan, room.setup)
    return page.render("new.html", **_choices(page, editing=id))


@router.post("/games/{id}/settings")
def change_settings(page: Posted, id: str) -> Response:
    host = page.require_account()
    old = replanning.own_plan(page.site.read_room(id, host), host)
    try:
        plan = _planned(page).model_copy(update={"flavour": old.flavour})  # it has its own page
        plans.change_settings(page.site, id, host, plan, page.key)
    except BadInput as error:
        return page.refuse("new.html", error, **_choices(page, editing=id))
    return page.redirect(f"/games/{id}")


@router.post("/games/{id}/again")
def run_again(page: Posted, id: str) -> Response:
    host = page.require_account()
    room = page.site.read_room(id, host)
    plan = replanning.plan_again(room, host, page.site.clock())
    try:
        game_id = plans.run_again(page.site, id, host, None, page.key).id
    except BadInput as error:
        page.form = _filled_in(plan, room.setup)
        return page.refuse("new.html", error, **_choices(page))
    return page.redirect(f"/games/{game_id}")


def _filled_in(plan: Plan, setup: Setup) -> FormData:
    """The form that `_planned` reads as this plan."""
    lengths = plan.lengths(setup)
    values: dict[str, object] = vars(plan) | {"pace": "usual"}
    if plan.day_seconds or plan.night_seconds:
        waits = plan.seek_seconds or plan.skip_weekends
        live = lengths == (_LIVE_DAY, _LIVE_NIGHT) and not waits
        values |= dict(zip(_PACE, lengths, strict=True)) | {"pace": "live" if live else "own"}
    if plan.setup_file:
        values["setup"] = "own"
    elif plan.roles:
        values["setup"] = "list"
    if start := pace.start_time(plan):
        local = datetime.fromtimestamp(start, ZoneInfo(plan.time_zone))
        values["start_at"] = local.replace(tzinfo=None).isoformat().removesuffix(":00")
    form = {f"option.{name}": _option_text(value) for name, value in plan.options.items()}
    for name, value in values.items():
        if name.endswith("_seconds"):
            form |= _length_fields(name.removesuffix("_seconds"), value)
        elif isinstance(value, (list, tuple)):
            form[name] = "\n".join(value)
        elif isinstance(value, bool) or value is None:
            form[name] = "yes" if value else ""
        else:
            form[name] = str(value)
    return FormData(form)


def _option_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (", ".join(value) or "none") if isinstance(value, list) else str(value)


def _length_fields(name: str, seconds: object) -> dict[str, str]:
    if not isinstance(seconds, int):
        return {name: ""}
    unit = "minutes" if seconds % _UNITS["hours"] else "hours"
    if seconds > 3 * _UNITS["days"] and not seconds % _UNITS["days"]:
        unit = "days"
    return {name: f"{seconds / _UNITS[unit]:.10g}", f"{name}_unit": unit}


def _planned(page: Visit) -> Plan:
    """A setting's field has its name. A length drops `_seconds`; a list has an item a line."""
    more: dict[str, object] = {
        "options": {
            name: value for name in _option_values() if (value := page.text(f"option.{name}"))
        },
    }
    for name, spec in Plan.model_fields.items():
        if name.endswith("_seconds") and name not in _PACE:
            more[name] = _length(page, name.removesuffix("_seconds"), spec.title or name)
        elif _is_list(spec.annotation) and page.text(name).strip():
            more[name] = [line for line in page.text(name).splitlines() if line.strip()]
    if page.text("pace") == "live":
        more |= {"day_seconds": _LIVE_DAY, "night_seconds": _LIVE_NIGHT}
        more |= dict.fromkeys(("deadline_time", "skip_weekends", "seek_seconds"))
    elif page.text("pace") == "own":
        day, night = (
            _length(page, "day", "A day's length"),
            _length(page, "night", "A night's length"),
        )
        if not (day and night):
            raise BadInput("For a pace of your own, give the length of a day and of a night.")
        more |= {"day_seconds": day, "night_seconds": night}
        if day + night < _UNITS["days"]:
            more["deadline_time"] = None
    elif page.text("setup") in setups.BUILT_IN and setups.built_in(page.text("setup")).clock:
        more["deadline_time"] = None
    more |= (
        {"setup": "", "roles": page.text("roles")}
        if page.text("setup") == "list"
        else {"roles": None}
    )
    if page.text("setup") != "own":
        more["setup_file"] = None
    elif not page.text("setup_file").strip():
        raise BadInput("Paste your setup file, or pick one of the built-in setups.")
    return page.body(Plan, **more)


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


def _choices(page: Visit, editing: str | None = None) -> dict[str, Any]:
    return {
        "editing": editing,
        "setups": [setups.built_in(name) for name in setups.BUILT_IN],
        "options": _option_values(),
        "zones": pace.time_zones(),
        "venues": [link.venue.settings for link in page.site.venues.values()],
        "units": list(_UNITS),
    }
