"""The pages that open a game and edit one. Sent with `look`, the form is only drawn again."""

from dataclasses import replace

from fastapi import APIRouter, Response

from daystart.accounts import operators
from daystart.assistant.list_draft import needs_a_review
from daystart.errors import BadInput
from daystart.hosting.acts import plan_checks, replanning
from daystart.hosting.changes import dealing
from daystart.hosting.game import pace
from daystart.hosting.game.rights import require_power
from daystart.hosting.game.rooms import Room
from daystart.rules.setup import Options
from daystart.service import limits
from daystart.service.settings import is_public
from daystart.web.api import plans
from daystart.web.api.games import open_signups
from daystart.web.pages import option_fields
from daystart.web.pages.base import Page, Posted, Visit
from daystart.web.pages.plan_draft import UNITS, PlanDraft

router = APIRouter()
_FOR_BEGINNERS = "c9"
# While the host is still at work, it is no fault that one of these is empty.
_STILL_TO_COME = ("title", "roles", "setup_file", "thread")


@router.get("/new")
def new_game_form(page: Page, venue: str = "", thread: str = "") -> Response:
    if page.account is None or page.account.guest:
        return page.redirect(f"/{'register' if page.account else 'login'}?next=/new")
    return _show(page, PlanDraft.blank(title=_title(page), venue=venue, thread=thread))


@router.post("/new/roles")
def form_for_a_list(page: Posted) -> Response:
    """The form as a newcomer gets it, but for the role list and what that needs."""
    given = {"title": _title(page), "setup": "list", "roles": page.text("roles")}
    draft = PlanDraft.blank(**given)
    if draft.setup and needs_a_review(draft.setup):
        draft = PlanDraft.blank(**given, informed="yes", review="2 hours")
    return _show(page, draft)


@router.post("/new")
def new_game(page: Posted) -> Response:
    host = page.require_account()
    draft = _sent(page)
    if page.text("look"):
        return _look(page, draft)
    try:
        _require_sound(draft)
        return page.redirect(f"/games/{open_signups(page.site, host, draft.plan, page.key).id}")
    except BadInput as refusal:
        return _show(page, draft, refusal=refusal)


@router.get("/games/{id}/settings")
def settings_form(page: Page, id: str) -> Response:
    room = _own_game(page, id)
    require_power(room, page.require_account(), "edit")
    return _show(page, PlanDraft.of_game(room.plan, room.setup), room)


@router.post("/games/{id}/settings")
def change_settings(page: Posted, id: str) -> Response:
    room = _own_game(page, id)
    draft = _sent(page, room)
    if page.text("look") or (_deals_at_once(page, draft, room) and not page.text("sure")):
        return _look(page, draft, room)
    try:
        _require_sound(draft)
        plans.change_settings(page.site, id, page.require_account(), draft.plan, page.key)
    except BadInput as refusal:
        return _show(page, draft, room, refusal=refusal)
    return page.redirect(f"/games/{id}")


@router.post("/games/{id}/again")
def run_again(page: Posted, id: str) -> Response:
    host, room = page.require_account(), _own_game(page, id)
    try:
        return page.redirect(f"/games/{plans.run_again(page.site, id, host, None, page.key).id}")
    except BadInput as refusal:
        plan = replanning.plan_again(room, host, page.site.clock())
        return _show(page, PlanDraft.of_game(plan, room.setup), refusal=refusal, like=id)


def _title(page: Visit) -> str:
    return f"{page.require_account().name}’s game"


def _own_game(page: Visit, game_id: str) -> Room:
    host = page.require_account()
    room = page.site.read_room(game_id, host)
    replanning.own_plan(room, host)
    return room


def _sent(page: Visit, editing: Room | None = None) -> PlanDraft:
    """A game that is run again keeps what the form lacks, such as flavour, from the one `like`."""
    page.site.limiter.spend(limits.MOVES, page.require_account().id)
    earlier = editing or (_own_game(page, page.text("like")) if page.text("like") else None)
    return PlanDraft.sent(page.form, earlier.plan if earlier else None)


def _require_sound(draft: PlanDraft) -> None:
    if draft.faults:
        raise draft.faults[0]


def _deals_at_once(page: Visit, draft: PlanDraft, room: Room) -> bool:
    if draft.setup is None or draft.faults or room.record.status != "signups":
        return False
    if draft.plan.start_at and draft.plan.time_zone not in pace.time_zones():
        return False
    edited = replace(room, plan=draft.plan, setup=draft.setup)
    return len(edited.players) <= edited.seats and dealing.is_time(edited, page.site.clock())


def _look(page: Visit, draft: PlanDraft, editing: Room | None = None) -> Response:
    try:
        plan, _ = plan_checks.checked(draft.plan)
        plan_checks.check_start(plan, page.site.clock(), editing.plan if editing else None)
    except BadInput as fault:
        draft.faults.append(fault)
    untyped = [name for name in _STILL_TO_COME if not draft.shown[name].strip()]
    draft.faults = [fault for fault in draft.faults if fault.field not in untyped]
    return _show(page, draft, editing)


def ways_for_secrets(page: Visit, allowed: list[str], chosen: str) -> list[str]:
    """The best first. Without a public address, the site is offered only as the last resort."""
    site, names = page.site, [chosen] if chosen in allowed else allowed
    if not any(site.venues[name].venue.mailbox for name in names):
        return ["site"]
    return ["messages", "site"] if is_public(site.settings.public_url) else ["messages"]


def _show(
    page: Visit,
    draft: PlanDraft,
    editing: Room | None = None,
    *,
    refusal: BadInput | None = None,
    like: str = "",
) -> Response:
    site, setup = page.site, draft.setup
    faults = [*filter(None, [refusal]), *draft.faults]
    allowed = operators.venues_for(site, page.require_account(), site.venues)
    ways = ways_for_secrets(page, allowed, draft.shown["venue"])
    if draft.shown["secrets"] not in ways:
        draft.shown["secrets"] = ways[0]
    return page.render(
        "new.html",
        refusal,
        faults={(f.field or "").removesuffix("_seconds"): str(f) for f in reversed(faults)},
        **{name: getattr(draft, name) for name in ("shown", "usual", "plan", "setup")},
        options=setup.options if setup else Options(),
        option_fields=option_fields,
        pointless=option_fields.pointless(setup),
        editing=editing and editing.record,
        like=like or page.text("like"),
        deals_at_once=editing and _deals_at_once(page, draft, editing),
        for_beginners=_FOR_BEGINNERS,
        zones=pace.time_zones(),
        dawn=draft.dawn,
        venues=[site.venues[name].venue.settings for name in allowed],
        has_venues=bool(site.venues),
        ways=ways,
        is_public=is_public(site.settings.public_url),
        units=UNITS,
    )
