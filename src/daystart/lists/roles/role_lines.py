"""A role list's lines, without their marks and comments. A table's row becomes a plain line."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from daystart.lists.pasted import END_OF_BOX, STRESS, plain_lines
from daystart.lists.reading import ItemKind, Reading
from daystart.lists.roles.headings import TEAM_WORD
from daystart.lists.roles.phrases import read_phrase
from daystart.setups.role_words import words_in
from daystart.user_text import fold, tidy, without_list_mark

_RULE = re.compile(r"[-=_*~|:+ ─━═—]++|```\w*+")
_PICTURES = re.compile(r"[\u2190-\u21ff\u2500-\u2bff\U0001f000-\U0001faff\ufe0f\u200d]|:[a-z_]++:")
_FRAME = "=-~*_ "
_NUMBERED = re.compile(r"\(?(\d{1,3})[.):]")
_COLUMNS = {
    "role": re.compile(r"roles?(?: name)?"),
    "count": re.compile(r"count|number|amount|qty|quantity|seats|slots|copies|how many"),
    "side": re.compile(r"side|alignment|team|faction"),
    "shots": re.compile(r"(?:x-)?shots?|uses|charges"),
    "modifiers": re.compile(r"modifiers?"),
    "": re.compile(r"#|no|seat|slot|players?|name|character|flavou?r|status|fate"),
    "description": re.compile(r"description|abilit(?:y|ies)|powers?|actions?|notes?"),
}


@dataclass
class RoleLine:
    number: int
    text: str
    typed: str  # with its marks
    after_gap: bool = False
    indent: int = 0
    place: int | None = None  # its number in a numbered list
    stands_out: bool = False  # it is set as a heading, in bold or in a frame
    is_comment: bool = False


def lines_of(text: str, reading: Reading) -> Iterator[RoleLine]:
    """The lines that may say something of the roles. The others go straight into the reading."""
    gap = False
    columns: list[str] = []
    for number, raw in _sides_in_turn(plain_lines(text)):
        row = re.sub(r"^(?:> ?)++", "", raw.replace(STRESS, ""))
        line = RoleLine(number, tidy(re.sub(r"~~[^~]++~~", "", row)), tidy(row), gap)
        if "~~" in row and not re.search(r"[^\W\d]", line.text.partition(" - ")[0]):
            reading.add(number, tidy(row), ItemKind.LEFT_OUT, "Left out, as struck through")
        elif not line.text or line.text == END_OF_BOX or _RULE.fullmatch(line.text):
            gap = gap or "|" not in line.text
        elif header := _header(row):
            columns = header
            reading.add(number, line.text, ItemKind.HEADING, "The header of a table")
        else:
            line.text = _from_cells(row, columns) or line.text
            line.indent = len(row) - len(row.lstrip())
            _take_marks_off(line, stressed=raw.rstrip(": ").endswith(STRESS))
            gap = False
            yield line


def _sides_in_turn(rows: list[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The same rows, but a table with a column for each side becomes a heading for each."""
    for _, group in groupby(rows, key=lambda row: next((m for m in "\t|" if m in row[1]), "")):
        table = list(group)
        (top, header), *body = table
        sides = _cells(header.replace(STRESS, "").strip(), "\t|")
        if not (body and _are_sides(sides)):
            yield from table
            continue
        # An empty first cell must keep its place.
        mark, edge = "\t" if "\t" in header else "|", "|" * header.lstrip().startswith("|")
        cells = [(n, row.strip(" ").removeprefix(edge).split(mark)) for n, row in body]
        for column, side in enumerate(sides):
            yield top, f"{side.rstrip(':')}:"
            held = ((n, row[column].strip()) for n, row in cells if column < len(row))
            yield from ((n, cell) for n, cell in held if cell.strip("-:"))
        yield top, ""  # the last column's heading ends with the table
        yield from ((n, " ".join(row[len(sides) :])) for n, row in cells)


def _are_sides(cells: list[str]) -> bool:
    """Whether each cell names another side, as in "Town (7)" and "Mafia (2)"."""
    if not 1 < len(cells) < 10:
        return False
    titles = [read_phrase(0, cell) for cell in cells]
    teams = [one.name for one in titles if TEAM_WORD.fullmatch(one.name) and not one.count_leads]
    return len({tuple(words_in(name)) for name in teams}) == len(cells)


def _take_marks_off(line: RoleLine, *, stressed: bool) -> None:
    is_a_cells_error = re.match(r"#[A-Z/0]++[!?]|#N/A", line.text)
    text = line.text if is_a_cells_error else line.text.lstrip("#")
    hashes = len(line.text) - len(text)
    text = tidy(_PICTURES.sub(" ", text.replace("→", " - ").partition(" # ")[0])) or text
    bare = "" if _NUMBERED.fullmatch(text) else without_list_mark(text)
    if bare != text:
        line.indent += 1
        line.place = int(place[1]) if (place := _NUMBERED.match(text)) else None
    bare = re.sub(r"(?i)^role(?: name)?: (?=.)", "", bare)
    framed = bare[:1] in _FRAME and text[-1:] in _FRAME
    line.text = (bare.strip(_FRAME) if framed else bare).removesuffix(" #").strip(",; ")
    line.stands_out = hashes > 1 or framed or stressed
    line.is_comment = hashes > 0


def _cells(row: str, delimiters: str) -> list[str]:
    delimiter = next((mark for mark in delimiters if mark in row.strip()), "\n")
    row = row.strip(" ")
    cells = (row.strip("|") if delimiter == "|" else row).split(delimiter)
    return [tidy(cell).strip('"') for cell in cells]


def _header(row: str) -> list[str]:
    """What each column holds, if this row is the header of a table of roles."""
    titles = [fold(cell).strip(".:") for cell in _cells(row[:200], "\t|;,")]
    columns = [
        next((name for name, title in _COLUMNS.items() if title.fullmatch(cell)), "description")
        for cell in titles
    ]
    return columns if len(columns) > 1 and columns.count("role") == 1 else []


def _from_cells(row: str, columns: list[str]) -> str:
    """A row of a table as `2 Mafia Goon - description`, or nothing if it is no such row."""
    cells = _cells(row, "\t|;," if columns else "\t|")
    if sum(map(bool, cells)) < 2 or without_list_mark(f"{cells[0]} x") == "x" or ": " in cells[0]:
        return ""
    named = [cell for cell in cells if words_in(cell) and not TEAM_WORD.fullmatch(cell)]
    if not columns and len(named) > 2:
        return ", ".join(filter(None, cells))  # a seat a cell
    if len(cells) < len(columns) - 1 or not columns:
        columns = _columns_of(cells)
    held: dict[str, list[str]] = {name: [] for name in _COLUMNS}
    for name, cell in zip([*columns, *["description"] * len(cells)], cells, strict=False):
        held[name] += [cell] * bool(cell.strip("-"))
    shots = [re.sub(r"^x?(\d++)x?$", r"\1-Shot", cell) for cell in held["shots"] if cell != "0"]
    # What belongs in the name leads, where it is read as in "Roleblocker - Mafia, 1-Shot, blocks".
    limits = sorted(shots + held["modifiers"], key=lambda cell: not words_in(cell))
    description = ", ".join(held["side"] + limits + held["description"])
    name = " ".join(held["count"] + held["role"])
    return f"{name} - {description}" if held["role"] and description else name or description


def _columns_of(cells: list[str]) -> list[str]:
    columns: list[str] = []
    for cell in cells:
        kind = "side" if TEAM_WORD.fullmatch(cell) else "role" if cell else ""
        kind = "count" if re.fullmatch(r"\d{1,2}x?", cell) else kind
        columns.append("description" if kind in columns else kind)
    return columns if "role" in columns else [kind.replace("side", "role") for kind in columns]
