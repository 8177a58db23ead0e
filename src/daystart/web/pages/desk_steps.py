"""What the desk's form asks for: whatever was picked or typed, and then the button's own step."""

import re

from daystart.assistant.desk import Desk, is_day
from daystart.errors import BadInput
from daystart.web.pages import desk_form
from daystart.web.pages.base import Visit
from daystart.web.pages.desk_form import changed, choice, post

# What waits for a button of its own, by that button's step: its name, its label and its fields.
_ENTRIES = {
    "act": ("An action", "Enter the action", ("action", "action_text")),
    "rule": ("A ruling", "Rule", ("ruled", "ruling_text", "ruling_role")),
    "replace": ("A replacement", "Replace", ("newcomer",)),
}


def unentered(page: Visit) -> list[str]:
    """The steps that are filled in, and whose button was not the one pressed."""
    return [
        step
        for step, (*_, fields) in _ENTRIES.items()
        if step != page.text("do")
        if any(page.text(field).strip() and changed(page, field) for field in fields)
    ]


def take_fields(page: Visit, desk: Desk) -> BadInput | None:
    """Put all that was picked or typed on the sheet. One fault does not cost the host the rest."""
    faults = []
    for take in (_forum, _answers, _range, _votes, _pages):
        try:
            take(page, desk)
        except BadInput as fault:
            faults.append(fault)
    return next(iter(faults), None)


def press(page: Visit, desk: Desk) -> None:
    phase = page.text("phase")
    act, _, rest = page.text("do").partition(":")
    which, _, detail = rest.partition(":")
    if act in ("end", "end day") and (left := unentered(page)):
        what, button, _ = _ENTRIES[left[0]]
        raise BadInput(
            f"{what} is filled in, but not on the sheet. Press “{button}”, or empty it, first."
        )
    if re.fullmatch("[0-9]{1,9}", which):
        _press_in_a_list(page, desk, act, int(which), detail)
    elif act == "end":
        desk.end_night(phase)
    elif act == "end day":
        desk.end_day(phase)
    elif act == "forget":
        desk.forget_pages()
    elif act == "replace":
        desk.replace(phase, page.text("player"), page.text("newcomer"), post(page, "at_post"))
    elif act == "modkill":
        desk.modkill(phase, page.text("player"), post(page, "at_post"))
    elif act == "act":
        desk.act(phase, page.text("action"), page.text("action_text"), post(page, "action_post"))
    elif act == "rule":
        said = page.text("ruling_text"), page.text("ruling_role")
        desk.rule(phase, page.text("ruling"), page.text("ruled"), *said, post(page, "ruling_post"))
    elif act == "end game":
        desk.end_game(phase, page.text("winner"))
    elif act == "undo":
        desk.undo()


def _press_in_a_list(page: Visit, desk: Desk, act: str, which: int, detail: str) -> None:
    match act:
        case "settle":
            meant = choice(page.text(f"other-{which}") if detail == "other" else detail)
            desk.settle(which, meant, remember=bool(page.text(f"remember-{which}")))
        case "unvote":
            desk.settle_as_unvote(which)
        case "unsettle":
            desk.unsettle(which)
        case "recognise":
            desk.recognise(page.text(f"author-{which}"), page.text(f"seat-{which}"))
        case "unname":
            desk.drop_nickname(which, detail)
        case "first":
            desk.set_range(which, desk.day().notes.last_post)
        case "take back":
            desk.take_back(which)
        case "place step" | "place handover":
            at = post(page, f"{act}-{which}")
            if at is None:
                raise BadInput("Give the number of the post.")
            (desk.place_step if act == "place step" else desk.place_handover)(which, at)


def _forum(page: Visit, desk: Desk) -> None:
    desk.set_forum(desk_form.forum_of(page, desk.read().forum))


def _answers(page: Visit, desk: Desk) -> None:
    if answers := desk_form.answers(page):
        desk.answer(page.text("phase"), answers)


def _range(page: Visit, desk: Desk) -> None:
    if is_day(desk.read().game) and (changed(page, "from_post") or changed(page, "to_post")):
        first, last = desk.day().notes.first_post, desk.day().notes.last_post
        if changed(page, "from_post"):
            first = post(page, "from_post", "The first post")
        if changed(page, "to_post"):
            last = post(page, "to_post", "The last post")
        desk.set_range(first, last)


def _votes(page: Visit, desk: Desk) -> None:
    if votes := desk_form.votes(page):
        desk.set_votes(page.text("phase"), votes)


def _pages(page: Visit, desk: Desk) -> None:
    if given := desk_form.pages_given(page):
        desk.add_pages(given)
