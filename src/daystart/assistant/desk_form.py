"""The desk's state, into its form and back out. Anything in a form may have been altered."""

import hashlib
import re
from dataclasses import dataclass, replace

from daystart import user_text
from daystart.assistant.desk import MAX_SHEET, DayPages, Desk
from daystart.errors import BadInput, within
from daystart.narration import Format
from daystart.sheets.header import ForumStyle, read_words

_NO_VOTE = "void"
_MAX_DOUBTS = 20
_DOUBT = re.compile("([0-9]{1,19}) ([0-9]{1,19}) (.+)")


@dataclass(frozen=True)
class Form:
    """A form as it was sent."""

    fields: list[tuple[str, str]]
    uploads: list[tuple[str, str, bytes]]  # the field, the file's name and its content

    def text(self, name: str) -> str:
        return next((value for field, value in reversed(self.fields) if field == name), "")

    def files(self, name: str) -> list[tuple[str, bytes]]:
        return [(file[:100], data) for field, file, data in self.uploads if field == name]


def kept(desk: Desk) -> dict[str, str]:
    """The hidden fields that `desk_of` reads."""
    return {
        "before": desk.before,
        "mark": mark(desk.text),
        "day": desk.given.day,
        "packed": desk.given.packed,
        "doubts": "\n".join(f"{at.start} {at.stop} {words}" for words, at in desk.given.doubts),
    }


def desk_of(form: Form) -> Desk:
    found = map(_DOUBT.fullmatch, form.text("doubts").splitlines()[-_MAX_DOUBTS:])
    doubts = tuple((one[3], range(int(one[1]), int(one[2]))) for one in found if one)
    given = DayPages(form.text("day"), form.text("packed"), doubts)
    return Desk(lines(form, "sheet"), lines(form, "before"), given)


def changed(form: Form, name: str) -> bool:
    """Whether the host changed this field. If not, the sheet's own word stands, edited or not."""
    return name in dict(form.fields) and form.text(name) != form.text(f"was-{name}")


def has_news(form: Form) -> bool:
    """Whether the form holds something that its sheet does not."""
    fields = {name.removeprefix("was-") for name, _ in form.fields if name.startswith("was-")}
    picked = answers(form) or _by_seat(form, "vote")
    return bool(picked) or has_pages(form) or any(changed(form, name) for name in fields)


def has_pages(form: Form) -> bool:
    return bool(form.files("pages") or form.text("pasted").strip())


def forum_of(form: Form, forum: ForumStyle) -> ForumStyle:
    """The sheet's lines about its forum, with what the host has changed in the form."""
    if changed(form, "vote_words"):
        forum = replace(forum, vote_words=read_words(form.text("vote_words")))
    if changed(form, "unvote_words"):
        forum = replace(forum, unvote_words=read_words(form.text("unvote_words")))
    if changed(form, "plain_votes"):
        forum = replace(forum, plain_votes=form.text("plain_votes") == "yes")
    if changed(form, "coloured_votes"):
        forum = replace(forum, coloured_votes=form.text("coloured_votes") == "yes")
    return replace(forum, markup=format_of(form)) if changed(form, "format") else forum


def format_of(form: Form) -> Format:
    return next((one for one in Format if one == form.text("format")), Format.BBCODE)


def mark(sheet: str) -> str:
    """Tells whether the sheet has changed since the page was made."""
    return hashlib.sha256(sheet.encode(errors="replace")).hexdigest()[:16]


def lines(form: Form, name: str) -> str:
    return form.text(name).replace("\r\n", "\n")


def number(form: Form, name: str, label: str) -> int | None:
    text = user_text.fold(form.text(name)[:100]).removeprefix("#")
    if text.startswith("-"):
        raise BadInput(f"{label} must be a whole number, 0 or more.")
    return user_text.whole_number(text, label) if text else None


def post(form: Form, name: str, label: str = "The post") -> int | None:
    found = number(form, name, label)
    if found is not None and found >= 10**9:
        raise BadInput(f"{label} may have nine digits at most.")
    return found


def choice(text: str) -> int | None:
    if text == _NO_VOTE:
        return None
    if not re.fullmatch("-?[0-9]{1,2}", text):
        raise BadInput("Choose whom the vote was for.")
    return int(text)


def answers(form: Form) -> dict[int, list[str]]:
    """The orders and choices of each seat for which the host has picked a new one."""
    stood = _by_seat(form, "was-answer")
    return {seat: new for seat, new in _by_seat(form, "answer").items() if new != stood.get(seat)}


def newest(form: Form) -> list[int]:
    """The seats whose orders the host has said came last."""
    given = (value for name, value in form.fields if name == "newest")
    return [int(seat) for seat in given if re.fullmatch("[0-9]{1,2}", seat)]


def votes(form: Form) -> dict[int, int | None]:
    return {seat: choice(picked[0]) for seat, picked in _by_seat(form, "vote").items()}


def _by_seat(form: Form, field: str) -> dict[int, list[str]]:
    found: dict[int, list[str]] = {}
    for name, value in form.fields:
        if (seat := re.fullmatch(f"{field}-([0-9]{{1,2}})", name)) and value:
            found.setdefault(int(seat[1]), []).append(value)
    return found


def pages_given(form: Form) -> list[tuple[str, bytes]]:
    given = form.files("pages")
    if pasted := form.text("pasted").strip():
        if re.fullmatch(r"https?://\S+", pasted, re.IGNORECASE):
            raise BadInput("The desk never fetches an address. Save the page, or paste its source.")
        given.append(("The pasted page", pasted.encode(errors="replace")))
    return given


def text_or_file(form: Form, field: str, file: str) -> str:
    """The chosen file's text, or else what was pasted."""
    for name, data in form.files(file):
        with within(name):
            if len(data) > MAX_SHEET:
                raise BadInput(f"is over the limit of {MAX_SHEET:,} bytes")
            return user_text.decode(data)
    return lines(form, field)
