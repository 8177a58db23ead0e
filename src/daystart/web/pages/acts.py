"""The forms of a game's page. Its script sends the same forms, and asks for JSON in reply."""

import re
from asyncio import wrap_future

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse
from starlette.concurrency import run_in_threadpool

from daystart import user_text
from daystart.errors import BadInput
from daystart.hosting.acts import place_keeping
from daystart.hosting.game import meanings
from daystart.rules.talk import THREAD
from daystart.web import bodies
from daystart.web.actions import ACTIONS, AreYouSure, GameAct, Reply
from daystart.web.api import games as api
from daystart.web.heavy_requests import IN_TURN_TO_RENDER
from daystart.web.pages import near_misses
from daystart.web.pages.base import Posted, Visit, wants_json
from daystart.web.pages.game import channel_link, game_values, invitation_page
from daystart.web.requests import status_of

router = APIRouter(prefix="/games/{id}")


@router.post("/preview", dependencies=[IN_TURN_TO_RENDER])
def preview(page: Posted, id: str) -> Response:
    me = page.require_account()
    try:
        shown = api.preview_post(page.site, id, me, page.body(bodies.NewPost))
    except BadInput as error:
        return _send_back(page, id, error)
    offers = near_misses.offers(page, id) if shown.hint else []
    html = page.html("game/preview.html", shown=shown, offers=offers)
    if wants_json(page.request):
        return JSONResponse(
            {"preview": html, "reading": page.html("game/bots_reading.html", shown=shown)}
        )
    values = game_values(page, id, _channel(page))
    values.update(draft=page.text("text"), preview=html)
    return page.render("game/game.html", **values)


@router.post("/notes")
def save_notes(page: Posted, id: str) -> Response:
    me, body = page.require_account(), page.body(bodies.NewNotes, text=page.text("notes"))
    try:
        saved = api.save_notes(page.site, id, me, body)
    except place_keeping.NotesChanged as error:
        if not wants_json(page.request):
            raise
        theirs = {"text": error.stored.text, "version": error.stored.version}
        return JSONResponse({"detail": error.cause, "theirs": theirs}, status_of(error))
    return _done(page, id, {"receipt": "Your notes are saved.", "version": saved.version})


@router.post("/bookmarks")
def move_bookmark(page: Posted, id: str) -> Response:
    me, body = page.require_account(), page.body(bodies.Bookmark)
    api.move_bookmark(page.site, id, me, body)
    if page.text("onward"):
        return page.redirect(f"/games/{id}/unread?channel={body.channel}")
    return _done(page, id, {})


def _add_route(name: str, action: GameAct) -> None:
    async def act(page: Posted, id: str) -> Response:
        # No thread waits for the game's turn, or one slow game could take them all.
        me = page.require_account()
        try:
            body = _body(page, action)
            once, sure = page.once(), bool(page.text("sure"))
            reply = await wrap_future(action.perform(page.site, id, me, body, once, sure=sure))
        except AreYouSure as question:
            return await run_in_threadpool(_ask, page, id, question.cause)
        except BadInput as error:
            return await run_in_threadpool(_send_back, page, id, error)
        if name == "leave" and not wants_json(page.request):
            return page.redirect("/")
        return _done(page, id, reply)

    router.add_api_route(f"/{name}", act, methods=["POST"], name=f"{name} form")


for _name, _action in ACTIONS.items():
    _add_route(_name, _action)


def _body(page: Visit, action: GameAct) -> bodies.Body:
    more: dict[str, object] = {}
    if action.body is bodies.NewPost:
        more["text"] = near_misses.text(page) or meanings.in_words(page.text("means"))
    if action.body is bodies.Start and page.text("numbers").strip():
        rolled = re.findall(r"[^\s,;]+", page.text("numbers"))
        more["numbers"] = [user_text.whole_number(one, "Each of the numbers") for one in rolled]
    return page.body(action.body, **more)


def _channel(page: Visit) -> str:
    return page.text("channel") or THREAD


def _done(page: Visit, game_id: str, reply: Reply) -> Response:
    if wants_json(page.request):
        return JSONResponse(reply)
    number = reply.get("number")
    return page.redirect(channel_link(game_id, _channel(page)) + (f"#p{number}" if number else ""))


def _ask(page: Visit, game_id: str, question: str) -> Response:
    offers = near_misses.offers(page, game_id)
    if wants_json(page.request):
        return JSONResponse({"question": question, "offers": offers})
    back = channel_link(game_id, _channel(page))
    return page.render("game/confirm.html", question=question, offers=offers, back=back)


def _send_back(page: Visit, game_id: str, error: BadInput) -> Response:
    """The game's page again, with the cause on top and the draft as it was."""
    if wants_json(page.request):
        if status_of(error) == 422 and (offers := near_misses.offers(page, game_id)):
            return JSONResponse({"detail": str(error), "offers": offers}, 422)
        raise error
    if invited := invitation_page(page, game_id, page.text("invitation"), error):
        return invited
    values = game_values(page, game_id, _channel(page))
    if page.request.url.path.endswith(("/posts", "/preview")):
        values["draft"] = page.text("text")
    return page.render("game/game.html", error, **values)
