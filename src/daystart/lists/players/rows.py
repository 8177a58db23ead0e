"""A list's lines as rows: each with its number or bullet taken off."""

import re
from dataclasses import dataclass, replace

from daystart.lists.pasted import STRESS, plain_lines
from daystart.lists.players.fates import DIED, Fate, fate_of
from daystart.user_text import tidy, without_list_mark, without_row_number

MAX_ROW = 1_000  # no pattern sees more of a row, which bounds the cost of each

_STRESSED_DEATH = re.compile(rf"(?<=[^\W\d]|{STRESS}) {STRESS}++({DIED}){STRESS}++$", re.IGNORECASE)
_MARK = re.compile(
    r"(?:#\d{1,3}[.):]? |\d{1,3} ?[-–—] |\d{1,3}\.[)-] ?|\d{1,3}[º°] |\d{1,3} [.)] ?|\[\d{1,3}\] "
    r"|(?:slot|seat|player) #?\d{1,3} ?[.):-] ?|\d\ufe0f?\u20e3 ?|[→➤►▸●○■◆] ?)",
    re.IGNORECASE,
)
_RULE = re.compile(r"[-=_*~ ─━═—]{3,}|```\w*")


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    text: str
    marked: bool = False
    """It has a number or a bullet, or is a row of a table."""
    number: int | None = None
    after_gap: bool = False
    underlined: bool = False
    fate: Fate | None = None
    """What a table's other columns say of the player."""
    remark: str = ""
    """Why the host should look at it, though it is given a seat."""


def lines_in(text: str) -> list[tuple[int, str]]:
    """Each line with its number, without markup. Stress sets a death apart, as brackets would."""
    lines = ((n, _STRESSED_DEATH.sub(r" (\1)", line)) for n, line in plain_lines(text))
    return [(number, line.replace(STRESS, "")) for number, line in lines]


def rows_of(lines: list[tuple[int, str]]) -> list[Row]:
    rows: list[Row] = []
    gap = False
    for number, line in lines:
        text = re.sub(r"^(?:> )+", "", _in_one_cell(line[:MAX_ROW]))
        if not text or _RULE.fullmatch(text):
            if rows and not gap and re.fullmatch("[-=]{3,}", text):
                rows[-1] = replace(rows[-1], underlined=True)
            gap = True
            continue
        rows.append(_row(number, text, gap))
        gap = False
    return _without_style(rows)


def _in_one_cell(line: str) -> str:
    """A tab follows a row's number, or comes before a remark, or is only a space."""
    cells = without_row_number(line)
    number = _number(line.removesuffix(cells))
    name, _, remark = map(tidy, cells.strip().partition("\t"))
    is_remark = name[-1:].isalnum() and remark[:1].isalnum() and (" " in remark or fate_of(remark))
    text = f"{name} - {remark}" if is_remark and "|" not in remark else tidy(cells)
    return text if number is None else f"{number}. {text}"


def _row(line: int, text: str, gap: bool) -> Row:
    if re.fullmatch(r"#?\d{1,3}[.):]|\d{1,3} -|[-*•]", text):
        return Row(line, "", True, _number(text), gap)
    # A strike or a symbol may stand before the number, and belongs to the name.
    before = re.match(r"~~|[^\w\s\x00-\x7f•·▪◦‣–—]{1,2} ?(?=\d{1,3}[.)] )|", text)
    lead = before[0] if before else ""
    body = text.removeprefix(lead)
    mark = _MARK.match(body)
    rest = body[mark.end() :] if mark else without_list_mark(body)
    if rest == body or not rest:
        return Row(line, text, after_gap=gap)
    number = _number(body.removesuffix(rest))
    if number is None and (inner := re.match(r"(\d{1,3})[.)] ", rest)):
        number, rest = int(inner[1]), rest[inner.end() :]
    return Row(line, lead + rest, True, number, gap)


def _number(mark: str) -> int | None:
    digits = re.search(r"\d{1,3}", mark)
    return int(digits[0]) if digits else None


def _without_style(rows: list[Row]) -> list[Row]:
    """One name may begin with a digit or stand in underscores. If many do, that is the style."""
    counted: list[int] = []
    for index, row in enumerate(rows):
        if not row.marked and re.match(rf"0?{len(counted) + 1} \S", row.text):
            counted.append(index)
    if len(counted) > 2 or len(counted) == len(rows) == 2:
        for number, index in enumerate(counted, 1):
            row = rows[index]
            rows[index] = replace(row, text=row.text.partition(" ")[2], marked=True, number=number)
    lettered = [i for i, row in enumerate(rows) if re.match(r"[a-zA-Z][.)] \S", row.text)]
    if "".join(rows[index].text[0] for index in lettered).lower().startswith("abc"):
        for number, index in enumerate(lettered, 1):
            rows[index] = replace(
                rows[index], text=rows[index].text[3:], marked=True, number=number
            )
    stressed = [re.match(r"(__|[*_])(\S+?)\1(?!\S)", row.text) for row in rows]
    if sum(map(bool, stressed)) > max(2, len(rows) / 2):
        return [
            replace(row, text=word[2] + row.text[word.end() :]) if word else row
            for row, word in zip(rows, stressed, strict=True)
        ]
    return rows
