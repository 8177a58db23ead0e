"""The host's desk. All of its state travels in the form: nothing is stored, fetched or opened."""

import asyncio
import re
import secrets
from collections.abc import Callable
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import PlainTextResponse
from starlette.concurrency import run_in_threadpool

from daystart import user_text
from daystart.assistant import brief, read_numbers, roll, sheet_for
from daystart.assistant.answers import menus
from daystart.assistant.desk import Counting, Desk
from daystart.counting.players import read_players
from daystart.counting.report import count_notes, count_post
from daystart.errors import BadInput
from daystart.narration import Format, render, story, vote_count
from daystart.rules import view
from daystart.service.limits import Rate
from daystart.setups import BUILT_IN, built_in, find_setup, read_options, read_setup, with_options
from daystart.web.pages import desk_form
from daystart.web.pages.base import Page, Posted, Visit
from daystart.web.pages.desk_form import number, text_or_file
from daystart.web.requests import status_of

router = APIRouter(prefix="/desk")

STEPS = Rate("steps at the desk", 60, 60)
_AT_ONCE = 2  # so that large uploads cannot take every thread from the games
_MAX_TITLE = 100
_BRINGS_NEWS = ("", "look", "read", "end", "end day", "replace", "modkill")


@router.get("")
def start(page: Page) -> Response:
    return page.render("desk/start.html", **_start_values())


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
def download(page: Posted) -> Response:
    """As it stands, readable or not, so that no work is lost."""
    headers = {"Content-Disposition": 'attachment; filename="game-sheet.txt"'}
    return PlainTextResponse(desk_form.lines(page, "sheet"), headers=headers)


async def _in_turn(page: Visit, work: Callable[[Visit], Response]) -> Response:
    state = page.request.app.state
    if not hasattr(state, "desk_turns"):
        state.desk_turns = asyncio.Semaphore(_AT_ONCE)
    try:
        async with state.desk_turns:
            return await run_in_threadpool(work, page)
    finally:
        await page.form.close()


def _start_values() -> dict[str, Any]:
    # The seed is made with the form, so that sending the form again cannot change the deal.
    return {"setups": [built_in(name) for name in BUILT_IN], "seed": secrets.token_hex(16)}


def _deal(page: Visit) -> Response:
    try:
        page.site.limiter.spend(STEPS, page.address)
        own = text_or_file(page, "", "setup_file")
        setup = read_setup(own) if own else find_setup(page.text("setup"), None)
        setup = with_options(setup, read_options(page.text("options").splitlines()))
        try:
            players = read_players(page.text("players"))
        except BadInput as error:
            raise error.at("The list of players") from None
        game = roll(
            setup,
            players,
            seed=page.text("seed") or None,
            numbers=read_numbers(page.text("numbers")) or None,
            pot=number(page, "pot", "The pot") or 0,
        )
    except BadInput as error:
        return page.refuse("desk/start.html", error, **_start_values())
    title = user_text.tidy(page.text("title"))[:_MAX_TITLE]
    return _show(page, Desk(sheet_for(game, players, title)), unsaved=True)


def _open(page: Visit) -> Response:
    try:
        page.site.limiter.spend(STEPS, page.address)
        text = text_or_file(page, "sheet", "sheet_file")
        if not text.strip():
            raise BadInput("Choose the sheet's file, or paste its text.")
    except BadInput as error:
        return page.refuse("desk/start.html", error, **_start_values())
    return _show(page, Desk(text), unsaved=False)


def _step(page: Visit) -> Response:
    desk = desk_form.desk_of(page)
    refusal = None
    try:
        page.site.limiter.spend(STEPS, page.address)
    except BadInput as error:
        return _render(page, desk, error, unsaved=True)
    try:
        desk_form.read_range(page, desk)
        _act(page, desk)
    except BadInput as error:
        refusal = error
    unsaved = bool(page.text("unsaved")) or desk_form.mark(desk.text) != page.text("mark")
    return _show(page, desk, refusal, unsaved=unsaved)


def _act(page: Visit, desk: Desk) -> None:
    phase = page.text("phase")
    if given := desk_form.pages_given(page):
        desk.add_pages(given)
    match page.text("do").split(":"):
        case ["orders" | "end" as how]:
            desk.answer(phase, desk_form.answers(page), close=how == "end")
        case ["end day"]:
            desk.end_day(phase)
        case ["settle", post, choice] if re.fullmatch("[0-9]{1,9}", post):
            meant = desk_form.choice(page.text(f"other-{post}") if choice == "other" else choice)
            desk.settle(int(post), meant, remember=bool(page.text(f"remember-{post}")))
        case ["unsettle", post] if re.fullmatch("[0-9]{1,9}", post):
            desk.counting.rulings.pop(int(post), None)
        case ["recognise", place]:
            desk.recognise(page.text(f"author-{place}"), page.text(f"seat-{place}"))
        case ["forget"]:
            desk.counting = Counting(desk.counting.day, from_post=desk.counting.from_post)
        case ["replace"]:
            desk.replace(phase, page.text("player"), page.text("newcomer"))
        case ["modkill"]:
            desk.modkill(phase, page.text("player"))
        case ["undo"]:
            desk.undo()


def _show(page: Visit, desk: Desk, refusal: BadInput | None = None, *, unsaved: bool) -> Response:
    values: dict[str, Any] = {}
    try:
        sheet = desk.read()
        game = sheet.game
        values |= {"sheet": sheet, "briefing": brief(sheet), "story": story(game)}
        values["menus"] = menus(game)
        if game.phase.kind == "day" and not game.ending:
            if count := desk.count():
                values |= {"count": count, "count_doc": count_post(count, game.phase.name)}
                values["notes"] = count_notes(count)
            elif game.votes:
                values["count_doc"] = vote_count(view(game, None))
    except BadInput as error:
        refusal = refusal or error
    return _render(page, desk, refusal, unsaved=unsaved, **values)


def _render(page: Visit, desk: Desk, refusal: BadInput | None, **values: Any) -> Response:
    chosen = next((form for form in Format if form == page.text("format")), Format.BBCODE)
    return page.render(
        "desk/desk.html",
        status_of(refusal) if refusal else 200,
        error=refusal and str(refusal),
        desk=desk,
        # In the middle of a count or a night's orders, the last phase's messages are old news.
        fresh=page.text("do") in _BRINGS_NEWS and not refusal,
        kept=desk_form.kept(desk),
        chosen_format=chosen,
        source=lambda doc: render(doc, chosen),
        **{"sheet": None, "count": None, "count_doc": None, "notes": []} | values,
    )
