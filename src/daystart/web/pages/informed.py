"""An informed host's page: every role and order, and the forms that act on them."""

from asyncio import wrap_future
from functools import partial
from typing import Any
from urllib.parse import urlencode

from fastapi import APIRouter, Response
from starlette.concurrency import run_in_threadpool

from daystart import user_text
from daystart.errors import BadInput
from daystart.hosting.reading.host_view import host_view
from daystart.hosting.reading.site_view import site_view
from daystart.narration import Format, render
from daystart.web.actions import ACTIONS, AreYouSure
from daystart.web.pages.base import Page, Posted, Visit

router = APIRouter(prefix="/games/{id}")
_ACTS = ("orders", "rulings", "end")
_MARKUPS = {Format.BBCODE: "BBCode", Format.MARKDOWN: "Markdown", Format.TEXT: "Plain text"}


@router.get("/host")
def everything(page: Page, id: str, player: str = "", format: Format = Format.BBCODE) -> Response:
    return page.render("game/informed.html", **_values(page, id, player, format))


@router.post("/host")
async def act(page: Posted, id: str, player: str = "", format: Format = Format.BBCODE) -> Response:
    """The same acts as the game's own forms, but they lead back here."""
    me, back = page.require_account(), f"/games/{id}/host"
    back += f"?{urlencode({'player': player, 'format': format.value})}" if player else ""
    values = await run_in_threadpool(_values, page, id, player, format)
    try:
        name = user_text.pick("act", page.text("do"), _ACTS)
        body = page.body(ACTIONS[name].body)
        once, sure = page.once(), bool(page.text("sure"))
        await wrap_future(ACTIONS[name].perform(page.site, id, me, body, once, sure=sure))
    except AreYouSure as question:
        ask = partial(page.render, "game/confirm.html", question=question.cause, back=back)
        return await run_in_threadpool(ask)
    except BadInput as error:
        return await run_in_threadpool(partial(page.render, "game/informed.html", error, **values))
    return page.redirect(back)


def _values(page: Visit, game_id: str, player: str, markup: Format) -> dict[str, Any]:
    me = page.require_account()
    room = page.site.read_room(game_id, me)
    seen = host_view(room, me)
    return {
        "game": site_view(room, me, page.site.clock()),
        "section": "host",
        "seen": seen,
        "chosen": seen.seat(player) if player else None,
        "markup": markup,
        "markups": _MARKUPS,
        "source": partial(render, form=markup),
    }
