"""The page that takes over a running game. Its host sees the reading before anything is posted."""

from dataclasses import replace
from datetime import datetime
from typing import Any

from fastapi import APIRouter, Response
from pydantic import TypeAdapter, ValidationError
from starlette.datastructures import FormData

from daystart import effort, user_text
from daystart.accounts import operators
from daystart.assistant import desk_form, desk_page
from daystart.assistant.position import Position, WrittenUp, write_up
from daystart.errors import BadInput
from daystart.hosting.at_venue import taking_over
from daystart.hosting.at_venue.taking_over import Handover
from daystart.hosting.game import pace
from daystart.rules.recalling import limits_of
from daystart.service import limits
from daystart.store.plans import Plan
from daystart.web.heavy_requests import IN_TURN
from daystart.web.pages.base import Page, Posted, Visit
from daystart.web.pages.desk_deal import sent
from daystart.web.pages.game_form import ways_for_secrets

router = APIRouter()


@router.get("/take-over")
def take_over_form(page: Page) -> Response:
    if page.account is None or page.account.guest:
        return page.redirect(f"/{'register' if page.account else 'login'}?next=/take-over")
    return _show(page)


@router.post("/desk/take-over", dependencies=[IN_TURN])
def from_the_desk(page: Posted) -> Response:
    """The form, with the desk's sheet in it."""
    page.site.limiter.spend(limits.MOVES, page.require_account().id)
    sheet = effort.UPLOAD.run(desk_page.for_take_over, sent(page))
    return _show(replace(page, form=FormData(sheet=sheet)))


@router.post("/take-over", dependencies=[IN_TURN])
def take_over(page: Posted) -> Response:
    host, written = page.require_account(), None
    try:
        page.site.limiter.spend(limits.MOVES, host.id)
        if not (sheet := page.text("sheet").strip()):
            written = effort.PAGE.run(write_up, _position(page))
            if written.fault:
                raise written.fault
            if not _was_asked(page, written):
                return _show(page, written=written)
            sheet = written.sheet
        handover = Handover(sheet, page.text("first_post").strip(), _ends_at(page))
        plan = _plan(page)
        worked_out = taking_over.work_out(page.site, host, plan, handover)
        # So that no game is taken over on a reading that its host has not seen.
        mark = desk_form.mark(repr((plan, handover, worked_out.ends_the_day)))
        if page.text("do") == "go" and page.text("seen") == mark:
            game_id = taking_over.go_ahead(page.site, worked_out, page.once()).result()
            return page.redirect(f"/games/{game_id}")
    except BadInput as refusal:
        return _show(page, refusal, written=written)
    return _show(page, written=written, reading=worked_out, seen=mark)


def _position(page: Visit) -> Position:
    picks = {name: page.text(name) for name in page.form if " " in name}
    setup, pot, players, phase = map(page.text, ("setup", "pot", "players", "phase"))
    if not players.strip():
        raise BadInput("List the players with their roles, or paste the game's sheet.")
    return Position(setup, pot, players, phase, picks)


def _was_asked(page: Visit, written: WrittenUp) -> bool:
    """Whether the form had every question, so that none is answered by its default unseen."""
    picks = [f"fate {row.name}" for row in written.rows]
    picks += [f"choice {row.name}" for row in written.rows if row.choices]
    picks += [use.pick for row in written.rows for use in row.uses]
    return all(pick in page.form for pick in picks)


def _plan(page: Visit) -> Plan:
    def seconds(name: str) -> int | None:
        typed = page.text(name).strip()
        return (
            user_text.whole_number(typed, f"The hours of a {name}") * pace.HOUR if typed else None
        )

    lengths = {"day_seconds": seconds("day"), "night_seconds": seconds("night")}
    # The fields of these names have gone into the sheet.
    return page.body(Plan, setup=None, pot=None, players=None, **lengths)


def _ends_at(page: Visit) -> datetime | None:
    try:
        return TypeAdapter(datetime | None).validate_python(page.text("ends_at").strip() or None)
    except ValidationError:
        raise BadInput(
            "Give the phase's end as a date and a time, like 2030-01-07 20:00."
        ) from None


def _show(page: Visit, refusal: BadInput | None = None, **values: Any) -> Response:
    site = page.site
    allowed = operators.venues_for(site, page.require_account(), site.venues)
    values = {"written": None, "reading": None, **values}
    return page.render(
        "take_over.html",
        refusal,
        venues={name: site.venues[name].venue.settings.address for name in allowed},
        zones=pace.time_zones(),
        sheet=page.text("sheet"),
        limits_of=limits_of,
        ways=ways_for_secrets(page, allowed, page.text("venue")),
        **values,
    )
