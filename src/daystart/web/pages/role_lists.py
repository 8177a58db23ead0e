"""Making a role list. It travels in the form: nothing is stored, and no address holds it."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from daystart import effort, setups
from daystart.assistant.list_draft import look_over
from daystart.errors import BadInput
from daystart.service import limits
from daystart.setups.catalogue import standard
from daystart.setups.role_words import MODIFIERS
from daystart.web.heavy_requests import IN_TURN
from daystart.web.pages.base import Page, Posted

router = APIRouter(prefix="/role-list")
_PICKERS = {
    "side": ("Side", "Its usual side", tuple(standard().sides)),
    "modifier": ("Modifier", "None", ("1-Shot", "2-Shot", "3-Shot", *MODIFIERS, "Backup")),
    "role": ("Role", None, ("Vanilla", "Goon", *sorted({*standard().parts, "Universal Backup"}))),
}


@router.get("")
def blank_list(page: Page) -> Response:
    return page.render("role_list/list.html", text="", draft=None, pickers=_PICKERS)


@router.post("", dependencies=[IN_TURN])
def look_at_list(page: Posted) -> Response:
    page.site.limiter.spend(limits.MOVES, page.address)
    text, refusal = page.text("roles").replace("\r\n", "\n"), None
    if page.text("do") == "add":
        try:
            role = setups.read_role(" ".join(page.text(name) for name in _PICKERS))
            text = f"{text.rstrip()}\n{setups.role_text(role)}\n".lstrip()
        except BadInput as error:
            refusal = error
    draft = effort.PAGE.run(look_over, text) if text.strip() else None
    if page.text("do") == "typing":
        return HTMLResponse(page.html("role_list/cards.html", text=text, draft=draft))
    return page.render("role_list/list.html", refusal, text=text, draft=draft, pickers=_PICKERS)
