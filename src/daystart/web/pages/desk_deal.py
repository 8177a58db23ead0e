"""The desk's first page: a setup and a list, the seats that they make, and then the deal."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from fastapi import Response
from starlette.datastructures import UploadFile

from daystart import effort, user_text
from daystart.assistant.dealing import read_numbers, roll, sheet_for
from daystart.assistant.desk_form import Form, lines, mark, number, text_or_file
from daystart.assistant.list_draft import reading_of
from daystart.errors import BadInput, within
from daystart.lab.questions import is_role_list
from daystart.lists.players.seats import PlayerList, read_player_list
from daystart.lists.reading import Reading
from daystart.lists.roles.setup import read_role_list
from daystart.rules import Setup
from daystart.setups import (
    BUILT_IN,
    find_setup,
    likely_slips,
    read_options,
    read_setup,
    with_options,
)
from daystart.web.pages.base import Visit

_OWN = "own"
_MAX_TITLE = 100


@dataclass
class DealDraft:
    """The setup as the form shows it. A file's text is kept, since a page cannot keep the file."""

    setup: str = "cb"
    setup_text: str = ""
    options: str = ""


def sent(page: Visit) -> Form:
    """The page's form as plain data. It reads the files, so call it once."""
    parts = page.form.multi_items()
    files = [(n, p.filename, p.file) for n, p in parts if isinstance(p, UploadFile) and p.filename]
    fields = [(name, value) for name, value in parts if isinstance(value, str)]
    return Form(fields, [(field, name, file.read()) for field, name, file in files])


def from_the_lab(fields: Mapping[str, Any]) -> DealDraft:
    text = str(fields.get("roles") or fields.get("text", ""))
    own_fields = (f"{name} = {fields[name]}" for name in ("mafia", "first") if fields.get(name))
    options = "\n".join([*str(fields.get("options", "")).splitlines(), *own_fields])
    name = str(fields.get("setup"))
    return DealDraft(_OWN if text else name if name in BUILT_IN else "cb", text, options)


def start_page(
    page: Visit, draft: DealDraft, refusal: BadInput | None = None, **values: Any
) -> Response:
    values.setdefault("seats", None)
    return page.render(
        "desk/start.html",
        refusal,
        draft=draft,
        roles=_reading("roles", draft.setup_text if draft.setup == _OWN else ""),
        players=_reading("players", page.text("players")),
        # The seed is made with the form, so that sending the form again cannot change the deal.
        seed=page.text("seed") or secrets.token_hex(16),
        **values,
    )


def _reading(kind: str, text: str) -> Reading | None:
    try:
        return effort.PAGE.run(reading_of, kind, text) if text.strip() else None
    except effort.TooMuchWork:
        return None  # the refusal says so


def draft_of(form: Form) -> DealDraft:
    return DealDraft(form.text("setup") or _OWN, lines(form, "setup_text"), lines(form, "options"))


def deal(page: Visit, form: Form, draft: DealDraft) -> str | Response:
    """The new sheet, or else the page with seats that the host has not seen yet."""
    if uploaded := text_or_file(form, "", "setup_file"):
        draft.setup, draft.setup_text = _OWN, uploaded
    setup, seats = _setup(draft), _seats(page)
    game = roll(
        setup,
        seats.players,
        seed=page.text("seed") or None,
        numbers=read_numbers(page.text("numbers")) or None,
        pot=number(form, "pot", "The pot") or 0,
    )
    seen = mark(repr((setup.title, setup.deal, seats.players)))
    if page.text("do") == "seats" or (page.text("do") and page.text("seen") != seen):
        return start_page(
            page, draft, seats=seats, chosen=setup, slips=likely_slips(setup), seen=seen
        )
    return sheet_for(game, seats.players, user_text.tidy(page.text("title"))[:_MAX_TITLE])


def _setup(draft: DealDraft) -> Setup:
    if draft.setup != _OWN:
        setup = find_setup(draft.setup, None)
    elif not draft.setup_text.strip():
        raise BadInput("Choose a setup, or give the text or the file of your own.")
    else:
        with within("The setup"):
            text = draft.setup_text
            setup = effort.PAGE.run(read_role_list if is_role_list(text) else read_setup, text)
    return with_options(setup, read_options(draft.options.splitlines()))


def _seats(page: Visit) -> PlayerList:
    with within("The list of players"):
        return effort.PAGE.run(read_player_list, page.text("players"), new_game=True)
