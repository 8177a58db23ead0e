"""What the desk's form asks for: whatever was picked or typed, and then the button's own step."""

import re

from daystart.assistant import desk_form
from daystart.assistant.desk import Desk, is_day
from daystart.assistant.desk_form import Form, changed, choice, post
from daystart.errors import BadInput

# What waits for a button of its own, by that button's step: its name, its label and its fields.
_ENTRIES = {
    "act": ("An action", "Enter the action", ("action", "action_text")),
    "rule": ("A ruling", "Rule", ("ruled", "ruling_text", "ruling_role")),
    "replace": ("A replacement", "Replace", ("leaver", "newcomer")),
    "modkill": ("A modkill", "Modkill", ("player",)),
    "end game": ("A winner", "End the game", ("winner",)),
}


def unentered(form: Form) -> list[str]:
    """The steps that are filled in, and whose button was not the one pressed."""
    return [
        step
        for step, (*_, fields) in _ENTRIES.items()
        if step != form.text("do")
        if any(form.text(field).strip() and changed(form, field) for field in fields)
    ]


def take_fields(form: Form, desk: Desk) -> BadInput | None:
    """Put all that was picked or typed on the sheet. One fault does not cost the host the rest."""
    faults = []
    for take in (_forum, _answers, _range, _votes, _pages):
        try:
            take(form, desk)
        except BadInput as fault:
            faults.append(fault)
    return next(iter(faults), None)


def press(form: Form, desk: Desk) -> None:
    phase = form.text("phase")
    act, _, rest = form.text("do").partition(":")
    which, _, detail = rest.partition(":")
    if act in ("end", "end day"):
        _check_that_nothing_is_left(form)
    if re.fullmatch("[0-9]{1,9}", which):
        _press_in_a_list(form, desk, act, int(which), detail)
    elif act == "end":
        desk.end_night(phase)
    elif act == "end day":
        desk.end_day(phase)
    elif act == "forget":
        desk.forget_pages()
    elif act == "skip unread":
        desk.skip_unread()
    elif act == "replace":
        desk.replace(phase, form.text("leaver"), form.text("newcomer"), post(form, "leaver_post"))
    elif act == "modkill":
        desk.modkill(phase, form.text("player"), post(form, "at_post"))
    elif act == "act":
        desk.act(phase, form.text("action"), form.text("action_text"), post(form, "action_post"))
    elif act == "rule":
        said = form.text("ruling_text"), form.text("ruling_role")
        desk.rule(phase, form.text("ruling"), form.text("ruled"), *said, post(form, "ruling_post"))
    elif act == "end game":
        desk.end_game(phase, form.text("winner"))
    elif act == "undo":
        desk.undo()


def _check_that_nothing_is_left(form: Form) -> None:
    """A phase does not end past something that the host has filled in, or has not yet seen."""
    for step in unentered(form):
        what, button, _ = _ENTRIES[step]
        raise BadInput(
            f"{what} is filled in, but not on the sheet. Press “{button}”, or empty it, first."
        )
    if any(name.startswith("other-") and value for name, value in form.fields):
        raise BadInput("A vote is picked, but not on the sheet. Press “Settle” beside it first.")
    if desk_form.has_pages(form):
        raise BadInput("The day was not ended, since you gave more pages. Check their count first.")


def _press_in_a_list(form: Form, desk: Desk, act: str, which: int, detail: str) -> None:
    match act:
        case "settle":
            meant = choice(form.text(f"other-{which}") if detail == "other" else detail)
            desk.settle(which, meant, remember=bool(form.text(f"remember-{which}")))
        case "unvote":
            desk.settle_as_unvote(which)
        case "unsettle":
            desk.unsettle(which)
        case "recognise":
            desk.recognise(form.text(f"author-{which}"), form.text(f"seat-{which}"))
        case "unname":
            desk.drop_nickname(which, detail)
        case "first":
            desk.set_range(which, desk.day().notes.last_post)
        case "take back":
            desk.take_back(which)
        case "place step" | "place handover":
            at = post(form, f"{act}-{which}")
            if at is None:
                raise BadInput("Give the number of the post.")
            (desk.place_step if act == "place step" else desk.place_handover)(which, at)


def _forum(form: Form, desk: Desk) -> None:
    desk.set_forum(desk_form.forum_of(form, desk.read().forum))


def _answers(form: Form, desk: Desk) -> None:
    if answers := desk_form.answers(form):
        desk.answer(form.text("phase"), answers, desk_form.newest(form))


def _range(form: Form, desk: Desk) -> None:
    if is_day(desk.read().game) and (changed(form, "from_post") or changed(form, "to_post")):
        first, last = desk.day().notes.first_post, desk.day().notes.last_post
        if changed(form, "from_post"):
            first = post(form, "from_post", "The first post")
        if changed(form, "to_post"):
            last = post(form, "to_post", "The last post")
        desk.set_range(first, last)


def _votes(form: Form, desk: Desk) -> None:
    if votes := desk_form.votes(form):
        desk.set_votes(form.text("phase"), votes)


def _pages(form: Form, desk: Desk) -> None:
    if given := desk_form.pages_given(form):
        desk.add_pages(given)
