"""The host's desk. All of its state travels in the form: nothing is stored, fetched or opened."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from starlette.concurrency import run_in_threadpool

from daystart import effort
from daystart.assistant import desk_form, desk_page, desk_steps
from daystart.assistant.desk import Desk
from daystart.assistant.desk_form import Form
from daystart.assistant.desk_page import DeskPage
from daystart.errors import BadInput
from daystart.narration import Format, render
from daystart.service.limits import Rate
from daystart.web.pages import desk_deal
from daystart.web.pages.base import Page, Posted, Visit
from daystart.web.pages.desk_deal import DealDraft, from_the_lab, sent, start_page

T = TypeVar("T")
router = APIRouter(prefix="/desk")

STEPS = Rate("steps at the desk", 60, 60)
_AT_ONCE = 2  # so that large uploads cannot take every thread from the games
_BRINGS_NEWS = ("", "deal", "look", "read", "end", "end day", "replace", "modkill")
_BRINGS_NEWS_BY_DAY = ("act", "rule", "end game")


@router.get("")
def start(page: Page) -> Response:
    return start_page(page, from_the_lab(page.request.query_params))


@router.post("/setup")
def bring_setup(page: Posted) -> Response:
    draft = from_the_lab({name: page.text(name) for name in page.form})
    refusal = None if draft.setup_text else BadInput("Paste the text of a setup file.")
    return start_page(page, draft, refusal)


def _in_turn(work: Callable[[Visit, Form], Response]) -> Callable[[Visit], Awaitable[Response]]:
    async def wait_and_work(page: Posted) -> Response:
        state = page.request.app.state
        if not hasattr(state, "desk_turns"):
            state.desk_turns, state.senders = asyncio.Semaphore(_AT_ONCE), WeakValueDictionary()
        try:
            # One turn for each address, so that no sender can hold the desk for everyone.
            async with state.senders.setdefault(page.address, asyncio.Lock()), state.desk_turns:
                if await page.request.is_disconnected():
                    return Response(status_code=204)  # nobody waits for it any more
                return await run_in_threadpool(lambda: work(page, sent(page)))
        finally:
            await page.form.close()

    return wait_and_work


@router.post("/deal")
@_in_turn
def deal(page: Visit, form: Form) -> Response:
    draft = desk_deal.draft_of(form)
    try:
        page.site.limiter.spend(STEPS, page.address)
        dealt = desk_deal.deal(page, form, draft)
    except BadInput as error:
        return start_page(page, draft, error)
    if not isinstance(dealt, str):
        return dealt
    return _render(page, form, _as_it_is(Desk(dealt)), unsaved=True)


@router.post("/open")
@_in_turn
def open_sheet(page: Visit, form: Form) -> Response:
    try:
        page.site.limiter.spend(STEPS, page.address)
        text = desk_form.text_or_file(form, "sheet", "sheet_file")
        if not text.strip():
            raise BadInput("Choose the sheet's file, or paste its text.")
    except BadInput as error:
        return start_page(page, DealDraft(), error)
    return _render(page, form, _as_it_is(Desk(text)), unsaved=False)


@router.post("")
@_in_turn
def take_step(page: Visit, form: Form) -> Response:
    shown = _capped(page, form, desk_page.after_step)
    changed = desk_form.mark(shown.desk.text) != form.text("mark")
    return _render(page, form, shown, unsaved=changed or bool(form.text("unsaved")))


@router.post("/sheet")
@_in_turn
def download(page: Visit, form: Form) -> Response:
    sheet: str | DeskPage = desk_form.desk_of(form).text
    if desk_form.has_news(form):
        sheet = _capped(page, form, desk_page.for_download)
    if isinstance(sheet, DeskPage):
        return _render(page, form, sheet, unsaved=True)
    headers = {"Content-Disposition": 'attachment; filename="game-sheet.txt"'}
    return PlainTextResponse(sheet, headers=headers)


def _capped(page: Visit, form: Form, step: Callable[[Form], T]) -> T | DeskPage:
    """What the step gives, or else the desk as it was, with the reason."""
    try:
        page.site.limiter.spend(STEPS, page.address)
        return effort.UPLOAD.run(step, form)
    except effort.TooMuchWork as error:
        return _as_it_is(desk_form.desk_of(form), error)
    except BadInput as error:
        return DeskPage(desk_form.desk_of(form), error)


def _as_it_is(desk: Desk, refusal: BadInput | None = None) -> DeskPage:
    try:
        return effort.UPLOAD.run(desk_page.page_of, desk, refusal)
    except effort.TooMuchWork as error:
        return DeskPage(desk, error)


def _render(page: Visit, form: Form, shown: DeskPage, *, unsaved: bool) -> Response:
    game, forum, refusal = shown.game(), shown.forum, shown.refusal
    chosen = (forum.markup or Format.BBCODE) if forum else desk_form.format_of(form)
    at_once = game and (game.ending or game.phase.kind != "night")
    with_news = _BRINGS_NEWS + (_BRINGS_NEWS_BY_DAY if at_once else ())
    same_phase = game and game.phase.name == form.text("phase")
    return page.render(
        "desk/desk.html",
        refusal,
        game=game,
        unsaved=unsaved,
        # In the middle of a count or a night's orders, the last phase's messages are old news.
        fresh=form.text("do") in with_news and not refusal,
        kept=desk_form.kept(shown.desk),
        unentered=desk_steps.unentered(form) if same_phase else [],
        chosen_format=chosen.value,
        source=lambda doc: render(doc, chosen),
        # A message is known by its words, so that one that changes has to be sent again.
        tick_of=lambda one: desk_form.mark(one.label + one.title + render(one.doc, Format.TEXT)),
        **vars(shown),
    )
