"""The Lab page: odds, balance and tuning, for a built-in setup or a pasted one."""

import asyncio
import re
import secrets
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast, get_args

from fastapi import APIRouter, Response
from starlette.concurrency import run_in_threadpool

from daystart import user_text
from daystart.errors import BadInput
from daystart.lab import questions, tune
from daystart.lab.odds import Evidence
from daystart.lab.questions import Ask, LabAnswer, LabQuestion
from daystart.lab.runner import LabBusy, Runner
from daystart.lab.simulate import USUAL_GAMES, Policy
from daystart.rules.setup import MAX_PLAYERS, Setup
from daystart.service.limits import Rate
from daystart.service.refusals import TooMany
from daystart.setups import find_setup, read_options
from daystart.web.pages.base import Page, Posted, Visit
from daystart.web.requests import status_of

router = APIRouter(prefix="/lab")

QUESTIONS = Rate("lab questions", 20, 60)
_EVIDENCE = ("seen:", "flipped:", "absent:")
_FOR_A_LIST = {"ask": "simulate", "policy": "informed"}
_EXAMPLE_LIST = "7 Vanilla Townie\n2-Shot Cop\nBodyguard\nTracker\n2 Mafia Goon\nMafia Role Cop\n"
_LINE = re.compile(r"\bline (\d+):")  # as a refusal names its place
_SEED_LENGTH = 60
_WATCH_SECONDS = 0.2


@router.get("")
async def built_in_setup(page: Page, setup: str = "c9pp") -> Response:
    """A GET, so that an answer has an address to share."""
    known = await run_in_threadpool(find_setup, setup, None)
    # A setup without a roll has no odds to speak of.
    usual = "odds" if known.deal.numbers or known.deal.one_of else "solve"
    return await _ask(page, {"ask": usual, **page.request.query_params}, known)


@router.get("/own")
def own_setup(page: Page, kind: str = "") -> Response:
    fields = _FOR_A_LIST | {"text": _EXAMPLE_LIST} if kind == "list" else {"ask": "solve"}
    return _render(page, fields, None, LabAnswer(None, None))


@router.post("/own")
async def pasted_setup(page: Posted) -> Response:
    """A setup file or a role list. Never a GET, since a closed list is a secret."""
    fields = {name: page.text(name) for name in page.form}
    fields.setdefault("text", fields.get("roles", ""))  # as a new game's form names it
    usual = _FOR_A_LIST if questions.is_role_list(fields["text"]) else {}
    return await _ask(page, usual | fields, None)


async def _ask(page: Visit, fields: Mapping[str, str], known: Setup | None) -> Response:
    status, headers = 422, {}
    try:
        answer = await _answer(page, _question(fields, known))
    except BadInput as error:
        answer, status = LabAnswer(known, None, str(error)), status_of(error)
        if isinstance(error, TooMany):
            headers["Retry-After"] = str(error.wait)
    reply = await run_in_threadpool(_render, page, fields, known, answer, status)
    reply.headers.update(headers)
    return reply


def _render(
    page: Visit,
    fields: Mapping[str, str],
    known: Setup | None,
    answer: LabAnswer,
    status: int = 200,
) -> Response:
    return page.render(
        "lab/lab.html",
        status=status if answer.refusal else 200,
        pasted=known is None,
        listed=known is None and "text" in fields and questions.is_role_list(fields["text"]),
        tune_seconds=questions.TUNE_SECONDS,
        setup=known or answer.setup,
        fields=fields,
        report=answer.report,
        refusal=answer.refusal,
        faulty_line=next(iter(_LINE.findall(answer.refusal)), ""),
        any_seen=any(name.startswith(_EVIDENCE) and n.strip("0") for name, n in fields.items()),
        seed_length=_SEED_LENGTH,
        max_games=questions.MAX_GAMES,
        play_seconds=questions.PLAY_SECONDS,
    )


async def _answer(page: Visit, question: LabQuestion) -> LabAnswer:
    state = page.request.app.state
    if not hasattr(state, "lab"):
        state.lab = Runner()
    runner: Runner = state.lab
    if kept := runner.kept(question):
        return kept
    page.site.limiter.spend(QUESTIONS, page.address)
    work = asyncio.create_task(runner.answer(question))
    try:
        while not (await asyncio.wait([work], timeout=_WATCH_SECONDS))[0]:
            # The server waits for open requests before it exits, so this one must not linger.
            if state.hub.closed or await page.request.is_disconnected():
                raise TooMany("The lab was interrupted. Try again in a moment.", 10)
        return work.result()
    except LabBusy:
        raise TooMany("The lab is busy with other questions. Try again in a moment.", 10) from None
    finally:
        work.cancel()


def _question(fields: Mapping[str, str], known: Setup | None) -> LabQuestion:
    pasted = "" if known else fields.get("text", "")
    if not known and not pasted.strip():
        raise BadInput("Paste the text of a role list or a setup file.")
    options = read_options(fields.get("options", "").splitlines())
    options |= {name: fields[name] for name in ("mafia", "first") if fields.get(name, "").strip()}
    question = LabQuestion(
        cast(Ask, _one_of(fields, "ask", Ask)),
        known.name if known else "",
        pasted,
        _number(fields, "size", "Players", MAX_PLAYERS),
        tuple(options.items()),
    )
    if question.ask == "odds":
        return question._replace(evidence=Evidence(*(_roles(fields, kind) for kind in _EVIDENCE)))
    if question.ask == "solve":
        return question
    policy = cast(Policy, _one_of(fields, "policy", Policy))
    games = _number(fields, "games", "Games", questions.MAX_GAMES)
    seed = user_text.tidy(fields.get("seed", "")) or secrets.token_hex(4)
    if len(seed) > _SEED_LENGTH:
        raise BadInput(f"A seed may be {_SEED_LENGTH} characters long at most.")
    if games is None:
        games = tune.USUAL_GAMES if question.ask == "tune" else USUAL_GAMES[policy]
    return question._replace(games=games, policy=policy, seed=seed)


def _roles(fields: Mapping[str, str], kind: str) -> tuple[str, ...]:
    roles = {name.removeprefix(kind): name for name in fields if name.startswith(kind)}
    seen: list[str] = []
    for role, name in roles.items():
        seen += [role] * (_number(fields, name, role[:40], MAX_PLAYERS) or 0)
        if len(seen) > MAX_PLAYERS:
            raise BadInput(f"No game has more than {MAX_PLAYERS} players to be seen.")
    return tuple(seen)


def _one_of(fields: Mapping[str, str], name: str, words: Any) -> str:
    """The first of the words, where the field is left out."""
    known = get_args(words)
    return user_text.pick("choice", fields.get(name) or known[0], known)


def _number(fields: Mapping[str, str], name: str, label: str, most: int) -> int | None:
    text = user_text.fold(fields.get(name, ""))
    if not text:
        return None
    with suppress(BadInput):
        if 0 <= (number := user_text.whole_number(text, label)) <= most:
            return number
    raise BadInput(f"{label}: give a whole number, {most:,} at most.")
