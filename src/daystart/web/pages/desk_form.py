"""The desk's state, into its form and back out. Anything in a form may have been altered."""

import hashlib
import re
from dataclasses import replace

from starlette.datastructures import UploadFile

from daystart import user_text
from daystart.assistant.desk import MAX_SHEET, DayPages, Desk
from daystart.errors import BadInput
from daystart.narration import Format
from daystart.sheets.header import ForumStyle, read_words
from daystart.web.pages.base import Visit

_NO_VOTE = "void"
_MAX_DOUBTS = 20
_DOUBT = re.compile("([0-9]{1,19}) ([0-9]{1,19}) (.+)")


def kept(desk: Desk) -> dict[str, str]:
    """The hidden fields that `desk_of` reads."""
    return {
        "before": desk.before,
        "mark": mark(desk.text),
        "day": desk.given.day,
        "packed": desk.given.packed,
        "doubts": "\n".join(f"{at.start} {at.stop} {words}" for words, at in desk.given.doubts),
    }


def desk_of(page: Visit) -> Desk:
    found = map(_DOUBT.fullmatch, page.text("doubts").splitlines()[-_MAX_DOUBTS:])
    doubts = tuple((one[3], range(int(one[1]), int(one[2]))) for one in found if one)
    given = DayPages(page.text("day"), page.text("packed"), doubts)
    return Desk(lines(page, "sheet"), lines(page, "before"), given)


def changed(page: Visit, name: str) -> bool:
    """Whether the host changed this field. If not, the sheet's own word stands, edited or not."""
    return name in page.form and page.text(name) != page.text(f"was-{name}")


def has_news(page: Visit) -> bool:
    """Whether the form holds something that its sheet does not."""
    fields = (name.removeprefix("was-") for name in page.form if name.startswith("was-"))
    picked = answers(page) or _by_seat(page, "vote")
    given = _uploads(page, "pages") or page.text("pasted").strip()
    return bool(picked or given) or any(changed(page, name) for name in fields)


def forum_of(page: Visit, forum: ForumStyle) -> ForumStyle:
    """The sheet's lines about its forum, with what the host has changed in the form."""
    if changed(page, "vote_words"):
        forum = replace(forum, vote_words=read_words(page.text("vote_words")))
    if changed(page, "unvote_words"):
        forum = replace(forum, unvote_words=read_words(page.text("unvote_words")))
    if changed(page, "plain_votes"):
        forum = replace(forum, plain_votes=page.text("plain_votes") == "yes")
    if changed(page, "coloured_votes"):
        forum = replace(forum, coloured_votes=page.text("coloured_votes") == "yes")
    return replace(forum, markup=format_of(page)) if changed(page, "format") else forum


def format_of(page: Visit) -> Format:
    return next((form for form in Format if form == page.text("format")), Format.BBCODE)


def mark(sheet: str) -> str:
    """Tells whether the sheet has changed since the page was made."""
    return hashlib.sha256(sheet.encode(errors="replace")).hexdigest()[:16]


def lines(page: Visit, name: str) -> str:
    return page.text(name).replace("\r\n", "\n")


def number(page: Visit, name: str, label: str) -> int | None:
    text = user_text.fold(page.text(name)[:100]).removeprefix("#")
    if text.startswith("-"):
        raise BadInput(f"{label} must be a whole number, 0 or more.")
    return user_text.whole_number(text, label) if text else None


def post(page: Visit, name: str, label: str = "The post") -> int | None:
    found = number(page, name, label)
    if found is not None and found >= 10**9:
        raise BadInput(f"{label} may have nine digits at most.")
    return found


def choice(text: str) -> int | None:
    if text == _NO_VOTE:
        return None
    if not re.fullmatch("-?[0-9]{1,2}", text):
        raise BadInput("Choose whom the vote was for.")
    return int(text)


def answers(page: Visit) -> dict[int, list[str]]:
    """The orders and choices of each seat for which the host has picked a new one."""
    stood = _by_seat(page, "was-answer")
    return {seat: new for seat, new in _by_seat(page, "answer").items() if new != stood.get(seat)}


def votes(page: Visit) -> dict[int, int | None]:
    return {seat: choice(picked[0]) for seat, picked in _by_seat(page, "vote").items()}


def _by_seat(page: Visit, field: str) -> dict[int, list[str]]:
    found: dict[int, list[str]] = {}
    for name, value in page.form.multi_items():
        if (seat := re.fullmatch(f"{field}-([0-9]{{1,2}})", name)) and value:
            found.setdefault(int(seat[1]), []).append(str(value))
    return found


def pages_given(page: Visit) -> list[tuple[str, bytes]]:
    given = [(_name(upload), upload.file.read()) for upload in _uploads(page, "pages")]
    if pasted := page.text("pasted").strip():
        if re.fullmatch(r"https?://\S+", pasted, re.IGNORECASE):
            raise BadInput("The desk never fetches an address. Save the page, or paste its source.")
        given.append(("The pasted page", pasted.encode(errors="replace")))
    return given


def text_or_file(page: Visit, field: str, file: str) -> str:
    """The chosen file's text, or else what was pasted."""
    for upload in _uploads(page, file):
        data = upload.file.read(MAX_SHEET + 1)
        try:
            if len(data) > MAX_SHEET:
                raise BadInput(f"is over the limit of {MAX_SHEET:,} bytes")
            return user_text.decode(data)
        except BadInput as error:
            raise error.at(_name(upload)) from None
    return lines(page, field)


def _uploads(page: Visit, name: str) -> list[UploadFile]:
    return [
        part for part in page.form.getlist(name) if isinstance(part, UploadFile) and part.filename
    ]


def _name(upload: UploadFile) -> str:
    return (upload.filename or "")[:100]
