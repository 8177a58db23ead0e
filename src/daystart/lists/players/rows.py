"""A pasted list as rows of plain text. Of its markup, only striking out is kept, as `~~`."""

import html
import re
from dataclasses import dataclass, replace

from daystart.lists.players.remarks import DIED, Fate, fate_of
from daystart.user_text import tidy, without_list_mark, without_row_number

END_OF_BOX = "[/box]"

_BREAK = "\x1e"  # a new row that is not a new line, so that line numbers stay the file's
_BOX = "spoiler|spoilers|spoiler_?alt|area|details|hide|fieldset|collapse|box"
_BBCODE = (
    "b|i|u|colou?r|size|font|url|user|mention|member|center|centre|left|right|align|indent|quote"
    "|code|highlight|h[1-6]?|hr|sup|sub|table|thead|tbody|tr|td|th|anchor|goto|glow|i?spoiler|list"
    "|ul|ol|li|plain"
)
_HTML = "a|b|i|u|em|strong|span|font|p|div|ul|ol|li|h[1-6]|hr|img|code|pre|table|thead|tbody|t[dhr]"
_STRUCK = re.compile(
    r"[\[<](s|strike|del)[\]>]((?:(?![\[<]\1[\]>]).){0,2000}?)[\[<]/\1[\]>]",
    re.IGNORECASE | re.DOTALL,
)
_STRUCK_BY_STYLE = re.compile(
    r"<span [^<>\n]{0,200}(?:line-through|strike)[^<>\n]{0,200}>(.{0,200}?)</span>", re.IGNORECASE
)
_TABLE_ROW = re.compile(
    r"[\[<]tr\b(?:(?![\[<]tr\b).){0,2000}?[\[<]/tr[\]>]", re.IGNORECASE | re.DOTALL
)
_MARKUP = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), plain)
    for pattern, plain in (
        # Stress sets a mark of death apart from the name, as brackets would.
        (
            rf"(?<=[^\W\d]|\]) (?:[*_]{{1,2}}|\[(?:[biu]"
            rf"|color=[^\[\]\n]+)\])+({DIED})(?:[*_]{{1,2}}|\[/\w+\])+$",
            r" (\1)",
        ),
        (r"\[img\b[^\[\]\n]*\][^\[\n]*\[/img\]", ""),
        (rf"\[(?:{_BOX})=\"?([^\[\]\n\"]+?):?\"?\]", rf"{_BREAK}\1:{_BREAK}"),
        (r"^ *spoiler(?: for|:) ([^\n:]+):? *$", r"\1:"),
        (r"<summary>([^<\n]+?):?</summary>", rf"{_BREAK}\1:{_BREAK}"),
        (r"\[spoiler\]([^\[\n]*)\[/spoiler\]", r"\1"),
        (rf"\[/(?:{_BOX})\]|</details>", f"{_BREAK}{END_OF_BOX}{_BREAK}"),
        (r"(?:\[\*\]|\[li\]|<li\b[^<>\n]*>) *", f"{_BREAK}• "),
        (r"<br ?/?>|\[br\]|</(?:p|div|h[1-6]|[uo]l)>|\[/list\]", _BREAK),
        (r"[\[<]/t[dh][\]>] *", "\t"),
        (r"<h[1-6]\b[^<>\n]*>|\[h[1-6]\]", "## "),
        (rf"\[/?(?:{_BBCODE})(?:=[^\[\]\n]*| \w+=[^\[\]\n]*)?\]|\[/\*\]|\[(?:{_BOX})\]", ""),
        (rf"</?(?:{_HTML}|details|small|sup|blockquote)(?: [^<>\n]*=[^<>\n]*)? ?/?>", ""),
        (r"\[([^\[\]\n]+)\]\((?:https?://|/)[^()\n]*\)", r"\1"),
        (r"\*\*(?=\S)\*?([^*\n]+)\*?\*\*", r"\1"),
        (r"\|\|([^|\n]+)\|\|(?!\|)", r" \1"),
        (r"(?<![\w`])`([^`\n|]+)`(?![\w`])", r"\1"),
        # Around one word at the start, these may be part of a name.
        (r"(?<![\w*])(__|[*_])(?=[^\s*_])([^*_\n|]*[ (:][^*_\n|]*)(?<=\S)\1(?![\w*])", r"\2"),
        (r"(?<=[^\s\d.)|*•+-] )(__|[*_])(\w+)\1(?![\w*])", r"\2"),
        (r"\\([_*.\[\]#-])", r"\1"),
        ("((?:[^\u0336\n]\u0336)+)", r"~~\1~~"),
        ("\u0336", ""),
    )
]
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


def plain_lines(text: str) -> list[tuple[int, str]]:
    """Each line with its number, without markup. The cells of a table are parted by tabs."""
    text = re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")
    text = _STRUCK_BY_STYLE.sub(r"<s>\1</s>", text)
    text = _STRUCK.sub(lambda struck: re.sub(r"(?:(?!\[\*\])[^\n])+", _strike, struck[2]), text)
    text = _TABLE_ROW.sub(_on_one_line, text)
    for pattern, plain in _MARKUP:
        text = pattern.sub(plain, text)
    text = re.sub(r"&#?\w+;", lambda entity: html.unescape(entity[0]).replace("\n", " "), text)
    return [
        (number, part)
        for number, line in enumerate(text.split("\n"), 1)
        for part in [part for part in line.split(_BREAK) if part.strip()] or [""]
    ]


def _strike(words: re.Match[str]) -> str:
    return f"~~{words[0]}~~" if words[0].strip() not in ("", "*]") else words[0]


def _on_one_line(row: re.Match[str]) -> str:
    return row[0].replace("\n", "") + _BREAK + "\n" * row[0].count("\n")


def rows_of(lines: list[tuple[int, str]]) -> list[Row]:
    rows: list[Row] = []
    gap = False
    for number, line in lines:
        text = re.sub(r"^(?:> )+", "", _in_one_cell(line))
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
