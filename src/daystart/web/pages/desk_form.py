"""The desk's state, into its form and back out. Anything in a form may have been altered."""

import hashlib
import re

from starlette.datastructures import UploadFile

from daystart import user_text
from daystart.assistant.desk import MAX_SHEET, Counting, Desk
from daystart.errors import BadInput
from daystart.web.pages.base import Visit

_NO_VOTE = "void"
_RULING = re.compile(rf"\b([0-9]{{1,9}})=(-?[0-9]{{1,2}}|{_NO_VOTE})\b")
_MAX_RULINGS_LENGTH = 10_000


def kept(desk: Desk) -> dict[str, str]:
    """The hidden fields that `desk_of` reads."""
    counting = desk.counting
    rulings = (f"{p}={_NO_VOTE if c is None else c}" for p, c in counting.rulings.items())
    return {
        "before": desk.before,
        "mark": mark(desk.text),
        "day": counting.day,
        "packed": counting.packed,
        "rulings": " ".join(rulings),
    }


def desk_of(page: Visit) -> Desk:
    written = _RULING.findall(page.text("rulings")[:_MAX_RULINGS_LENGTH])
    rulings = {int(post): choice(meant) for post, meant in written}
    counting = Counting(page.text("day"), page.text("packed"), rulings=rulings)
    return Desk(lines(page, "sheet"), lines(page, "before"), counting)


def read_range(page: Visit, desk: Desk) -> None:
    desk.counting.from_post = number(page, "from_post", "The first post")
    desk.counting.to_post = number(page, "to_post", "The last post")


def mark(sheet: str) -> str:
    """Tells whether the sheet has changed since the page was made."""
    return hashlib.sha256(sheet.encode(errors="replace")).hexdigest()[:16]


def lines(page: Visit, name: str) -> str:
    return page.text(name).replace("\r\n", "\n")


def number(page: Visit, name: str, label: str) -> int | None:
    text = user_text.fold(page.text(name)[:100]).removeprefix("#")
    if text and not re.fullmatch("[0-9]{1,15}|[0-9]{1,3}(?:,[0-9]{3}){1,4}", text):
        raise BadInput(f'{label} must be a whole number, and "{text[:20]}" is not.')
    return int(text.replace(",", "")) if text else None


def choice(text: str) -> int | None:
    if text == _NO_VOTE:
        return None
    if not re.fullmatch("-?[0-9]{1,2}", text):
        raise BadInput("Choose whom the vote was for.")
    return int(text)


def answers(page: Visit) -> dict[int, list[str]]:
    found: dict[int, list[str]] = {}
    for name, value in page.form.multi_items():
        if (seat := re.fullmatch("answer-([0-9]{1,2})", name)) and isinstance(value, str):
            found.setdefault(int(seat[1]), []).append(value)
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
