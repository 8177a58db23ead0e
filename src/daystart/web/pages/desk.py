"""The host's desk. All of its state travels in the form: nothing is stored, fetched or opened."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from starlette.concurrency import run_in_threadpool

from daystart import effort
from daystart.assistant import briefings, desk_acts, editing, pages, rulings
from daystart.assistant.answers import menus
from daystart.assistant.desk import Desk, is_day
from daystart.counting.report import count_notes, count_post
from daystart.errors import BadInput
from daystart.narration import Format, render, story
from daystart.service.limits import Rate
from daystart.web.event_stream import hang_up
from daystart.web.pages import desk_deal, desk_form, desk_steps
from daystart.web.pages.base import Page, Posted, Visit
from daystart.web.pages.desk_deal import DealDraft, from_the_lab, start_page
from daystart.web.requests import status_of

router = APIRouter(prefix="/desk")

STEPS = Rate("steps at the desk", 60, 60)
STEP_SECONDS = 5  # of CPU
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


@router.post("/deal")
async def deal(page: Posted) -> Response:
    return await _in_turn(page, _deal)


@router.post("/open")
async def open_sheet(page: Posted) -> Response:
    return await _in_turn(page, _open)


@router.post("")
async def step(page: Posted) -> Response:
    return await _in_turn(page, _step)


@router.post("/sheet")
async def download(page: Posted) -> Response:
    return await _in_turn(page, _download)


async def _in_turn(page: Visit, work: Callable[[Visit], Response]) -> Response:
    state = page.request.app.state
    if not hasattr(state, "desk_turns"):
        state.desk_turns, state.desk_senders = asyncio.Semaphore(_AT_ONCE), WeakValueDictionary()
    gone = asyncio.create_task(hang_up(page.request.receive))

    def within_limit() -> Response:
        with effort.limited(STEP_SECONDS, gone.done):
            return work(page)

    try:
        # One turn for each address, so that no sender can hold the desk for everyone.
        async with state.desk_senders.setdefault(page.address, asyncio.Lock()), state.desk_turns:
            return await run_in_threadpool(within_limit)
    finally:
        gone.cancel()
        await page.form.close()


def _deal(page: Visit) -> Response:
    draft = desk_deal.draft_of(page)
    try:
        page.site.limiter.spend(STEPS, page.address)
        dealt = desk_deal.deal(page, draft)
    except BadInput as error:
        return start_page(page, draft, error)
    return _show(page, Desk(dealt), unsaved=True) if isinstance(dealt, str) else dealt


def _open(page: Visit) -> Response:
    try:
        page.site.limiter.spend(STEPS, page.address)
        text = desk_form.text_or_file(page, "sheet", "sheet_file")
        if not text.strip():
            raise BadInput("Choose the sheet's file, or paste its text.")
    except BadInput as error:
        return start_page(page, DealDraft(), error)
    return _show(page, Desk(text), unsaved=False)


def _step(page: Visit) -> Response:
    desk = desk_form.desk_of(page)
    try:
        page.site.limiter.spend(STEPS, page.address)
    except BadInput as error:
        return _render(page, desk, error, unsaved=True)
    refusal = desk_steps.take_fields(page, desk)
    try:
        # Undo is the way back from a sheet that cannot be read.
        if refusal is None or page.text("do") == "undo":
            refusal = None
            desk_steps.press(page, desk)
    except BadInput as error:
        refusal = error
    with suppress(BadInput):  # the page tells of it
        desk.record()
    unsaved = bool(page.text("unsaved")) or desk_form.mark(desk.text) != page.text("mark")
    return _show(page, desk, refusal, unsaved=unsaved)


def _download(page: Visit) -> Response:
    """With all that the form holds. A sheet that cannot be read goes as it is, to be mended."""
    desk = desk_form.desk_of(page)
    if desk_form.has_news(page):
        try:
            page.site.limiter.spend(STEPS, page.address)
        except BadInput as error:
            return _render(page, desk, error, unsaved=True)
        if refusal := _take_in(page, desk):
            return _show(page, desk, refusal, unsaved=True)
    headers = {"Content-Disposition": 'attachment; filename="game-sheet.txt"'}
    return PlainTextResponse(desk.text, headers=headers)


def _take_in(page: Visit, desk: Desk) -> BadInput | None:
    """Why a sheet that can be read could not take what the form holds."""
    try:
        desk.read()
    except BadInput:
        return None
    refusal = desk_steps.take_fields(page, desk)
    try:
        desk.record()
    except BadInput as error:
        return refusal or error
    return refusal


def _show(page: Visit, desk: Desk, refusal: BadInput | None = None, *, unsaved: bool) -> Response:
    values: dict[str, Any] = {}
    try:
        sheet = desk.read()
        game = sheet.game
        values |= {"sheet": sheet, "briefings": briefings(sheet), "story": story(game)}
        values |= {"menus": menus(game), "nicknames": partial(editing.nicknames, sheet)}
        values |= {"actions": desk_acts.actions(game), "waiting": rulings.waiting(game)}
        values["winners"] = rulings.winners(game)
        if is_day(game):
            day = values["day"] = desk.day()
            values["posts"] = pages.listed(desk.posts(), day)
            if counted := desk.count():
                count = counted.count
                values |= {"counted": counted, "count_doc": count_post(count, game.phase.name)}
                doubts = [words for words, _ in desk.given.doubts]
                values["notes"] = [*doubts, *count_notes(count), *counted.notes]
    except BadInput as error:
        refusal = refusal or error
    return _render(page, desk, refusal, unsaved=unsaved, **values)


def _render(page: Visit, desk: Desk, refusal: BadInput | None, **values: Any) -> Response:
    sheet = values.get("sheet")
    chosen = (sheet.forum.markup or Format.BBCODE) if sheet else desk_form.format_of(page)
    at_once = sheet and (sheet.game.ending or sheet.game.phase.kind != "night")
    with_news = _BRINGS_NEWS + (_BRINGS_NEWS_BY_DAY if at_once else ())
    same_phase = sheet and sheet.game.phase.name == page.text("phase")
    return page.render(
        "desk/desk.html",
        status_of(refusal) if refusal else 200,
        error=refusal and str(refusal),
        desk=desk,
        # In the middle of a count or a night's orders, the last phase's messages are old news.
        fresh=page.text("do") in with_news and not refusal,
        kept=desk_form.kept(desk),
        unentered=desk_steps.unentered(page) if same_phase else [],
        chosen_format=chosen.value,
        source=lambda doc: render(doc, chosen),
        **{"sheet": None, "day": None, "counted": None, "posts": [], "notes": []} | values,
    )
