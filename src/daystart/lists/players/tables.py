"""A table from a spreadsheet, a form or a post. No cell but a name leaves this module."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from daystart.errors import BadInput
from daystart.lists.players.remarks import EMAIL, Fate, fate_of, is_surely_death
from daystart.lists.players.rows import Row, rows_of
from daystart.lists.players.sections import is_around_a_list
from daystart.user_text import fold, tidy

Lines = list[tuple[int, str]]
Records = list[tuple[int, list[str]]]

_DELIMITERS = "\t,;|"
_MAX_ABOVE_HEADER = 30
# Best first: a thread knows its players by their forum names.
_NAME_COLUMNS = [
    re.compile(pattern)
    for pattern in (
        r".*\b(?:forum|mafiascum|site|mu|smogon|board) ?(?:user ?)?(?:name|handle|account"
        r"|nick\w*)\b.*|.*name.* on (?:the|this) (?:forum|site).*",
        r"(?!.*discord).*\b(?:user ?names?|screen ?name|handle|ign)\b.*|users?|account|login",
        r"(?:living |alive )?(?:players?|participants?|members?)(?:'?s? ?names?)?|spieler"
        r"|joueur|jugador",
        r"(?:(?:what is|what's) )?(?:your |display |preferred |in-game )?names?|who|nom"
        r"|nombre|naam",
        r".*\bdiscord\b(?! id).*",
        r"nick(?:name)?|alias|pseudo",
    )
]
_NICKNAMES = re.compile(r"nick(?:name)?s?|alias(?:es)?|aka|replac(?:ed|es|ing)|earlier holders?")
_STATUS = re.compile(r"(?:\w+ )?status|state|fate|(?:dead|alive) ?(?:/|or) ?(?:dead|alive)")
_LIVING = re.compile(r"(?:is |still )?(?:alive|living)")
_DYING = re.compile(r"(?:is )?dead|died(?: on)?|(?:cause of |day of )?death|eliminated|killed|out")
_PLAYING = re.compile(r"(?:are you )?(?:playing|in)")
_OTHER_COLUMN = re.compile(
    r".*\b(?:e-?mail|time ?stamp|time ?zone|pronouns?|notes?|comments?"
    r"|(?:real|full|first|last) name)\b.*"
    r"|#|no|nr|number|seat|slot|id|role|alignment|date|time|tz|phone|confirmed"
    r"|experience|replaced by"
)
_YES = re.compile(r"y(?:es)?|true|1|x|[✅✔✓☑]\ufe0f?")
_NO = re.compile(r"no?|false|0|[❌✖✗]\ufe0f?")
_TOTAL = re.compile(r"(?:total|count|sum)(?: players)?:?(?: \d+)+")
_BLANK = re.compile(r"-*|n/a")
_NO_NAME = re.compile(rf"{EMAIL}|[\d\W]*|\d[\d/.: t-]+.{{0,12}}")


def read_table(lines: Lines) -> tuple[list[Row], list[str]] | None:
    """The rows and a note of the column that was read, or None if the text holds no table."""
    lines = _with_tabs(lines)
    filled = [index for index, (_, text) in enumerate(lines) if text.strip()]
    for index in filled[:_MAX_ABOVE_HEADER]:
        for delimiter in _DELIMITERS:
            if _is_header(lines[index : index + 2], delimiter):
                (line, header), *records = _records(lines[index:], delimiter)
                titles = [_title(cell) for cell in header]
                column = _name_column(titles, line)
                above = [(n, text.strip(delimiter + " ")) for n, text in lines[:index]]
                rows = [*rows_of(above), *_rows(records, titles, column)]
                return rows, [_note(column)]
    return _without_header([lines[index] for index in filled])


def _with_tabs(lines: Lines) -> Lines:
    """Columns that are lined up with spaces, under a header."""
    tabbed = [(line, re.sub(" {2,}", "\t", text.strip(" "))) for line, text in lines]
    for index, (_, text) in enumerate(lines[:_MAX_ABOVE_HEADER]):
        spaced = not any(delimiter in text for delimiter in _DELIMITERS)
        if spaced and _is_header(tabbed[index : index + 2], "\t"):
            return lines[:index] + tabbed[index:]
    return lines


def _note(column: int) -> str:
    return f"The list is a table, and the names are taken from column {column + 1}."


def _title(cell: str) -> str:
    return re.sub(r" ?\([^()]*\)", "", fold(cell[:200]).replace("_", " ")).strip(' ?:.*"')


def _is_header(lines: Lines, delimiter: str) -> bool:
    text, below = lines[0][1], lines[-1][1]
    if delimiter not in text:
        return False
    titles = [_title(cell) for cell in text.split(delimiter) if cell.strip()]
    if (
        delimiter == "|"
        and len(lines) > 1
        and re.fullmatch(r"[ |:]*-[-|: ]*", below)
        and "|" in below
    ):
        return True
    if re.search(EMAIL, text) or re.match(r"\s*(?:\d+[.)]|[-*•]) ", text):
        return False
    kinds = (*_NAME_COLUMNS, _NICKNAMES, _STATUS, _LIVING, _DYING, _OTHER_COLUMN)
    known = [title for title in titles if any(kind.fullmatch(title) for kind in kinds)]
    named = any(kind.fullmatch(title) for title in known for kind in _NAME_COLUMNS)
    # A sentence may have a comma and speak of usernames, but the row under it is not as wide.
    as_wide = below.count(delimiter) >= text.count(delimiter) and len(lines) > 1
    if len(known) > 1 or {"email", "e-mail", "email address", "timestamp"} & set(known):
        return as_wide or (named and text.rstrip()[-1] not in ".!") or len(known) == len(titles)
    return named and as_wide and (delimiter != "|" or known[0] == "name" or text.startswith("|"))


def _records(lines: Lines, delimiter: str) -> Records:
    texts = [text + "\n" for _, text in lines]
    if delimiter == "|":
        texts = [text.strip().removeprefix("|").removesuffix("|") for text in texts]
    reader = csv.reader(
        texts,
        delimiter=delimiter,
        quoting=csv.QUOTE_NONE if delimiter == "|" else csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=True,
    )
    records, start = [], 0
    try:
        for cells in reader:
            records.append((lines[start][0], [tidy(cell) for cell in cells]))
            start = reader.line_num
    except csv.Error:
        cause = "A quote mark in this row does not enclose a whole cell. Close it or delete it."
        raise BadInput(cause, line=lines[start][0]) from None
    return records


def _name_column(titles: list[str], line: int) -> int:
    for kind in _NAME_COLUMNS:
        columns = [
            column
            for column, title in enumerate(titles)
            if kind.fullmatch(title) and not re.search(r"e-?mail|real|partner|friend", title)
        ]
        if len(columns) > 1:
            cause = f"Columns {columns[0] + 1} and {columns[1] + 1} could both hold the players."
            raise BadInput(f"{cause} Put them all in one, and delete the other.", line=line)
        if columns:
            return columns[0]
    unknown = [n for n, title in enumerate(titles) if title and not _OTHER_COLUMN.fullmatch(title)]
    if len(unknown) == 1 and not re.search("name|role|status", titles[unknown[0]]):
        return unknown[0]
    raise BadInput('No column is headed as the players\' names. Head it "Username".', line=line)


def _rows(records: Records, titles: list[str], column: int) -> Iterator[Row]:
    for line, cells in records:
        filled = [cell for cell in cells if not re.fullmatch(r"[-=: ]*|```", cell)]
        if not filled or [_title(cell) for cell in cells] == titles:
            continue
        alone = len(filled) == 1 and filled[0] == cells[0]
        if (alone or len(cells) < len(titles)) and is_around_a_list(text := ", ".join(filled)):
            yield Row(line, text if alone else "", after_gap=True)
            continue
        name = cells[column] if column < len(cells) else ""
        if not name and all(re.fullmatch(r"\d+\.?|FALSE", cell) for cell in filled):
            continue
        if line == records[-1][0] and _TOTAL.fullmatch(fold(" ".join(filled))):
            continue
        if not name or re.search(EMAIL, name.lower()):
            cause = f"This row has no name in column {column + 1}. Add it, or delete the row."
            raise BadInput(cause, line=line)
        if any(cells[len(titles) :]) and not re.search("note|comment", titles[-1]):
            cause = (
                "This row has more cells than the header. Put quote marks around a cell with a"
                " comma."
            )
            raise BadInput(cause, line=line)
        if name.isalpha() and any(re.fullmatch(EMAIL, cell) for cell in cells):
            name = f'"{name}"'  # with an address, even "Open" is somebody
        fates = set()
        for other, (title, cell) in enumerate(zip(titles, cells, strict=False)):
            if other == column:
                continue
            if title == "replaced by" and not _BLANK.fullmatch(fold(cell)):
                name += f" (replaced by {cell})"
            elif _NICKNAMES.fullmatch(title):
                if not any(kind.fullmatch(fold(cell)) for kind in (_YES, _NO, _BLANK)):
                    name += " | " + re.sub("[,;]", "|", cell)
            elif (fate := _fate(title, cell)) is Fate.UNSURE:
                cause = f"Column {other + 1} does not say whether this player is in the game."
                raise BadInput(f'{cause} Write "alive", "dead" or "reserve" there.', line=line)
            else:
                fates.add(fate)
        telling = (Fate.NO_SEAT, Fate.DEAD, Fate.REPLACED, Fate.STANDING_BY)
        fate = next((fate for fate in telling if fate in fates), None)
        for row in rows_of([(line, name)]):
            yield replace(row, marked=True, number=None, fate=fate)


def _fate(title: str, cell: str) -> Fate | None:
    words, fate = fold(cell), fate_of(cell[:200])
    if _BLANK.fullmatch(words):
        return None
    if _LIVING.fullmatch(title):
        return (
            None
            if _YES.fullmatch(words)
            else Fate.DEAD
            if _NO.fullmatch(words)
            else fate or Fate.UNSURE
        )
    if _DYING.fullmatch(title):
        return None if _NO.fullmatch(words) or words in ("alive", "survived") else Fate.DEAD
    if _PLAYING.fullmatch(title) and _NO.fullmatch(words):
        return Fate.NO_SEAT
    if _STATUS.fullmatch(title):
        if words in ("💀", "☠", "☠\ufe0f"):
            return Fate.DEAD
        if fate is None and _YES.fullmatch(words):
            return None
        return Fate.UNSURE if fate in (None, Fate.ROLE_SHOWN) else fate
    if re.search(r"\b(?:role|type|as|sign\w*|play\w*|join\w*|notes?)\b|^$", title):
        if fate in (Fate.NO_SEAT, Fate.STANDING_BY):
            return fate
        return Fate.DEAD if is_surely_death(cell[:200]) else None
    return None


def _without_header(lines: Lines) -> tuple[list[Row], list[str]] | None:
    """Rows of cells are read if only one column can hold names."""
    for delimiter in _DELIMITERS:
        # People put a space after a comma, and spreadsheets do not.
        cell = r"[^\s\d.)|•*-]\S* *\t\s*[^\s|(\[-]" if delimiter == "\t" else rf"\S\{delimiter}\S"
        wide = [
            (line, text)
            for line, text in lines
            if (delimiter != "|" and re.search(cell, text[:300]))
            or (delimiter in text.strip().strip(delimiter) and re.search(EMAIL, text))
            or (delimiter == "|" and re.fullmatch(r"\|.+\|", text.strip()))
        ]
        if len(wide) < max(2, len(lines) * 0.7) or re.match(r"\s*(?:\d+[.)]|[-*•]) ", wide[0][1]):
            continue
        start = lines.index(wide[0])
        records = _records(lines[start:], delimiter)
        width = max(len(cells) for _, cells in records)
        columns = [column for column in range(min(width, 50)) if _holds_names(records, column)]
        if len(columns) != 1:
            cause = 'This is a table without a header. Add one, with "Username" over the names.'
            raise BadInput(cause, line=wide[0][0])
        rows = [*rows_of(lines[:start]), *_rows(records, [""] * width, columns[0])]
        return rows, [_note(columns[0])]
    return None


def _holds_names(records: Records, column: int) -> bool:
    cells = [cells[column][:200] for _, cells in records if column < len(cells) and cells[column]]
    names = {cell for cell in cells if not _NO_NAME.fullmatch(fold(cell)) and not fate_of(cell)}
    return len(names) > len(cells) / 2
