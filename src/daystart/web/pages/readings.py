"""The reading of a list, for any page's script as the host types. Nothing is stored."""

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse

from daystart import effort
from daystart.assistant.list_draft import reading_of
from daystart.service import limits
from daystart.web.heavy_requests import IN_TURN
from daystart.web.pages.base import Posted

router = APIRouter()


@router.post("/reading", dependencies=[IN_TURN])
def read_list(page: Posted) -> Response:
    page.site.limiter.spend(limits.MOVES, page.address)
    shown = effort.PAGE.run(reading_of, page.text("list"), page.text("text"))
    return HTMLResponse(page.html("lists/items.html", shown=shown))
