"""The operator's forms that connect, check, change and disconnect a forum."""

from dataclasses import fields
from typing import Any

from fastapi import APIRouter, Response

from daystart.errors import BadInput
from daystart.hosting.at_venue import connecting
from daystart.hosting.at_venue.connecting import VenueForm
from daystart.web.pages.base import Visit
from daystart.web.pages.operator import KINDS, OperatorPage, OperatorPosted, change, show

router = APIRouter(prefix="/operator")


@router.post("/identify")
def identify_forum(page: OperatorPosted) -> Response:
    try:
        draft, software, doubt = connecting.new_draft(page.site, page.text("thread"))
    except BadInput as error:
        return show(page, error)
    return _form(page, draft, software=software, error=doubt)


@router.get("/venue")
def venue_form(page: OperatorPage, name: str = "") -> Response:
    return _form(page, connecting.draft_of(page.site, name), changing=True)


@router.post("/venue")
def connect(page: OperatorPosted) -> Response:
    draft = VenueForm(**{field.name: page.text(field.name) for field in fields(VenueForm)})
    changing = bool(page.text("changing"))
    try:
        name, found = connecting.connect(page.site, draft, changing=changing)
    except BadInput as error:
        return _form(page, draft, error, changing=changing)
    if name is None:
        return _form(page, draft, status=422, changing=changing, found=found)
    return show(page, done=f"{name} is connected.", checked=name, found=found)


@router.post("/check")
def check(page: OperatorPosted) -> Response:
    name = page.text("venue")
    return show(page, checked=name, found=connecting.check(page.site, name))


@router.post("/disconnect")
def disconnect(page: OperatorPosted) -> Response:
    return change(page, lambda: connecting.disconnect(page.site, page.text("venue")))


def _form(
    page: Visit, draft: VenueForm, refusal: BadInput | None = None, **values: Any
) -> Response:
    usual: dict[str, Any] = {"changing": False, "software": None, "found": []}
    return page.render("operator/connect.html", refusal, draft=draft, kinds=KINDS, **usual | values)
