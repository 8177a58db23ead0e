"""A sheet's lines, without the blanks, comments and decoration that people add."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from daystart.errors import BadInput
from daystart.setups.role_words import NUMBERS
from daystart.sheets.quoting import masked
from daystart.user_text import fold, tidy, without_list_mark

MAX_BYTES = 2_000_000
MAX_LINES = 50_000
MAX_LINE = 4_000  # an announcement and a line of a setup may be longer

_RULE = re.compile(r"[-=_*~–— ]{3,}|```\w*|\[/?(?:code|list(?:=\w)?)\]", re.IGNORECASE)
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")
_MORE_MARKS = re.compile(r"\[\*\] ?|[0-9]{1,3} [-–] ")
_DECORATION = re.compile(r"\[/?[biu]\]")
_PLAYERS = re.compile(r"(?:players|player ?list)(?: ?\(\d+\))?")
_PHASE = re.compile(r"(?:pre-? ?game|(day|night|d|n) ?#?([0-9]{1,6}))( ?\(open\))?")
_IN_FIGURES = {
    f"{kind} {w}": f"{kind} {n}" for n, w in enumerate(NUMBERS, 1) for kind in ("day", "night")
}


class Line(NamedTuple):
    number: int
    text: str  # tidied
    raw: str


class PhaseHeading(NamedTuple):
    phase: str
    open: bool


def rows_of(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


def lines_of(text: str) -> list[Line]:
    if len(text) > MAX_BYTES:
        raise BadInput(f"A sheet may hold {MAX_BYTES:,} characters at most.")
    if _NOT_TEXT.search(text):
        raise BadInput("This is not text. Save the sheet as plain text, in UTF-8.")
    rows = rows_of(text)
    if len(rows) > MAX_LINES:
        raise BadInput(f"A sheet may have {MAX_LINES:,} lines at most.")
    lines = (Line(number, tidy(raw), raw) for number, raw in enumerate(rows, 1))
    return [line for line in lines if line.text[:1] not in "#" and not _RULE.fullmatch(line.text)]


@contextmanager
def at(line: Line) -> Iterator[None]:
    """Give this line's number to any error that has no place yet."""
    try:
        yield
    except BadInput as error:
        raise error.at(line=line.number) from None


def content(text: str) -> str:
    """A line without the comment at its end."""
    if len(text) > MAX_LINE:
        raise BadInput(f"A line may hold {MAX_LINE:,} characters at most.")
    return text.removesuffix(comment_on(text))


def comment_on(text: str) -> str:
    """The comment at a line's end, with the space before it."""
    start = masked(text).find(" # ")
    return text[start:] if start > 0 else ""


def unlisted(text: str) -> str:
    """A line without its number or bullet."""
    mark = _MORE_MARKS.match(text)
    return text[mark.end() :] if mark else without_list_mark(text)


def is_players_heading(line: Line) -> bool:
    return bool(_PLAYERS.fullmatch(_undecorated(line)))


def phase_heading(line: Line) -> PhaseHeading | None:
    words = _undecorated(line)
    found = _PHASE.fullmatch(_IN_FIGURES.get(words, words))
    if not found:
        return None
    kind, number, left_open = found.groups()
    name = f"{'Day' if kind[0] == 'd' else 'Night'} {int(number)}" if kind else "Pregame"
    return PhaseHeading(name, bool(left_open))


def with_lines(
    text: str, phase: str, lines: Iterable[str], *, still_open: bool, without: Collection[int] = ()
) -> str:
    """The sheet with more lines under this phase, which is its last or the next.

    `without` are the numbers of the lines that they replace.
    """
    rows, heading = rows_of(text.rstrip()), phase + " (open)" * still_open
    last = next((line for line in reversed(lines_of(text)) if phase_heading(line)), None)
    if last and phase_heading(last) == (phase, not still_open):
        rows[last.number - 1] = heading + comment_on(last.text)
    elif not last or phase_heading(last) != (phase, still_open):
        rows += ["", heading]
    kept = (row for number, row in enumerate(rows, 1) if number not in without)
    return "\n".join([*kept, *lines, ""])


def heading_in_a_comment(text: str, fault: int) -> str:
    """A hint for a fault that follows a Markdown heading, such as `## Day 1`, or else nothing."""
    above = rows_of(text)[: fault - 1]
    for number, raw in reversed(list(enumerate(above, 1))):
        line = Line(number, tidy(raw).lstrip("# "), raw)
        if is_players_heading(line) or phase_heading(line):
            hint = f" The # on line {number} makes that heading a comment."
            return hint if tidy(raw).startswith("#") else ""
    return ""


def _undecorated(line: Line) -> str:
    words = line.text.partition(" # ")[0]
    return "" if len(words) > 100 else _DECORATION.sub("", fold(words)).strip("-=*_~[]:.• ")
