"""A pasted post as lines of plain text.

Of its BBCode, HTML, Markdown and wiki marks, only what can carry a meaning in a list is kept: `~~`
around what is struck out, `STRESS` around bold and the like, `• ` before an item, `## ` before a
heading, tabs between cells, and a box as its title with a colon, its lines and `END_OF_BOX`.
"""

import html
import re
from collections.abc import Iterator

from daystart.errors import BadInput
from daystart.markup.tags import Tag, parse

END_OF_BOX = "[/box]"
STRESS = "\x01"
MAX_LINES = 1_000

_BREAK = "\x1e"  # a new row that is not a new line, so that line numbers stay the file's
_ROW_START, _ROW_END = "\x02", "\x03"
# The tags that `markup` does not know, and HTML's: what stands for the opener, and for the closer.
_RESPELT = {
    word: spelling
    for words, spelling in {
        "spoileralt spoiler_alt area fieldset collapse box": ("[spoiler{}]", "[/spoiler]"),
        "tr": (_ROW_START, _ROW_END),
        "td th": ("", "\t"),
        "li": (f"{_BREAK}• ", ""),
        "h h1 h2 h3 h4 h5 h6 heading": (f"{_BREAK}## ", _BREAK),
        "br p div ul ol hr": (_BREAK, _BREAK),
        "member centre align indent sup sub table thead tbody anchor goto glow code": ("", ""),
    }.items()
    for word in words.split()
}
_HTML = _RESPELT | {
    word: spelling
    for words, spelling in {
        "s strike del": ("[s]", "[/s]"),
        "b i u em strong": (STRESS, STRESS),
        "summary": (_BREAK, f":{_BREAK}"),
        "details": ("", f"{_BREAK}{END_OF_BOX}{_BREAK}"),
        "a span font img pre small blockquote": ("", ""),
    }.items()
    for word in words.split()
}
_UNPRINTED = re.compile(r"[\ufeff\0-\3]|\x1b\[[\d;]*+m")  # a terminal's colours too
_TAG = re.compile(r"\[(/?)(\w++)(=[^\[\]\n]*+| \w++=[^\[\]\n]*+)?\]")
_HTML_TAG = re.compile(r"<(/?)(\w++)( [^<>\n=]*+=[^<>\n]*+| ?/)?>")
_STRUCK_BY_STYLE = re.compile(
    r"<span (?=[^<>\n]*?(?:line-through|strike))[^<>\n]*+>([^<]*+)</span>"
)
_WIKI_CELL_STYLE = re.compile(r"^ *+\w++=[^|\[]*+\|")
_MARKDOWN = [
    (re.compile(pattern, re.IGNORECASE | re.MULTILINE), plain)
    for pattern, plain in (
        (r"^ *+spoiler(?: for|:) ([^\n:]++):? *+$", r"\1:"),
        (r"\[([^\[\]\n]++)\]\((?:https?://|/)[^()\n]*+\)", r"\1"),
        (r"\[\[(?:[^\[\]|\n]++\|)?([^\[\]\n]++)\]\]", r"\1"),
        (r"'''([^'\n]++)'''", rf"{STRESS}\1{STRESS}"),
        (r"\*\*(?=\S)\*?([^*\n]++)\*?\*\*", rf"{STRESS}\1{STRESS}"),
        (r"\|\|([^|\n]++)\|\|(?!\|)", r" \1"),
        (r"(?<![\w`])`([^`\n|]++)`(?![\w`])", r"\1"),
        # Around one word at the start, these may be part of a name.
        (
            rf"(?<![\w*])(__|[*_])(?=[^\s*_])([^*_\n| (:{STRESS}]*+[ (:{STRESS}][^*_\n|]*+)"
            r"(?<=\S)\1(?![\w*])",
            rf"{STRESS}\2{STRESS}",
        ),
        (r"(?<=[^\s\d.)|*•+-] )(__|[*_])([^\W_]++)\1(?![\w*])", rf"{STRESS}\2{STRESS}"),
        (r"\\([_*.\[\]#-])", r"\1"),
        ("((?:[^\u0336\n]\u0336)++)", r"~~\1~~"),
        ("\u0336", ""),
    )
]


def plain_lines(text: str) -> list[tuple[int, str]]:
    """Each row of text, with the number of the line that it starts on. Blank lines are kept."""
    text = re.sub(r"\r\n?", "\n", _UNPRINTED.sub("", text))
    text = "\n".join(_wiki_tables_respelt(text.split("\n")))
    text = _STRUCK_BY_STYLE.sub(r"[s]\1[/s]", text)
    text = _HTML_TAG.sub(lambda tag: _respelt(tag, _HTML), text)
    text = _TAG.sub(lambda tag: _respelt(tag, _RESPELT), text)
    text = _plain(parse(text, markdown=False))
    text = re.sub(f"{_ROW_START}[^{_ROW_START}{_ROW_END}]*+{_ROW_END}", _on_one_line, text)
    for pattern, plain in _MARKDOWN:
        text = pattern.sub(plain, text)
    text = re.sub(r"&#?\w++;", lambda entity: html.unescape(entity[0]).replace("\n", " "), text)
    lines = list(_rows(re.sub(f"[{_ROW_START}{_ROW_END}]", "", text)))
    if sum(bool(row.strip(" \t,;")) for _, row in lines) > MAX_LINES:
        raise BadInput(f"A list may have {MAX_LINES:,} lines at most.")
    return lines


def _wiki_tables_respelt(lines: list[str]) -> Iterator[str]:
    """The same lines, with the rows and cells of each MediaWiki table marked as any table's."""
    in_table = in_row = False
    for line in lines:
        in_table |= line.startswith("{|")
        if in_table and line.startswith(("{|", "|+", "|-", "|}")):
            yield _ROW_END * in_row
            in_table, in_row = not line.startswith("|}"), False
        elif in_table and line.startswith(("|", "!")):
            cells = (_WIKI_CELL_STYLE.sub("", cell) for cell in re.split(r"\|\||!!", line[1:]))
            yield _ROW_START * (not in_row) + "".join(f"{cell.strip()}\t" for cell in cells)
            in_row = True
        else:
            yield line


def _respelt(tag: re.Match[str], spellings: dict[str, tuple[str, str]]) -> str:
    spelling = spellings.get(tag[2].lower())
    return spelling[bool(tag[1])].format(tag[3] or "") if spelling else tag[0]


def _plain(tag: Tag) -> str:
    inner = "".join(part if isinstance(part, str) else _plain(part) for part in tag.children)
    match tag.kind:
        case "s" if tag.closed:
            return re.sub(rf"(• )?([^\n{_BREAK}]++)", _struck, inner)
        case "b" | "i" | "u" | "colour":
            return f"{STRESS}{inner}{STRESS}"
        case "image":
            return "" if tag.closed else inner
        case "*":
            return f"{_BREAK}• {inner}"
        case "list":
            return inner + _BREAK
        case "spoiler" if tag.value or "\n" in inner:
            title = f"{tag.value.rstrip(':')}:" if tag.value else ""
            return _BREAK.join(["", title, inner, END_OF_BOX * tag.closed, ""])
        case "vote" | "unvote":
            return tag.source
    return inner.replace("[*]", f"{_BREAK}• ")


def _struck(row: re.Match[str]) -> str:
    return f"{row[1] or ''}~~{row[2]}~~" if row[2].strip(f" •{STRESS}") else row[0]


def _on_one_line(row: re.Match[str]) -> str:
    return row[0].replace("\n", "") + _BREAK + "\n" * row[0].count("\n")


def _rows(text: str) -> Iterator[tuple[int, str]]:
    was_blank = False
    for number, line in enumerate(text.split("\n"), 1):
        rows = [row for row in line.split(_BREAK) if row.replace(STRESS, "").strip()]
        if rows or not was_blank:
            yield from ((number, row) for row in rows or [""])
        was_blank = not rows
