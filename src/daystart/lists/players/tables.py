"""A table from a spreadsheet, a form or a post. No cell but a name leaves this module."""

import csv
import re
from collections.abc import Iterator
from dataclasses import replace

from daystart.errors import BadInput
from daystart.lists.players.fates import EMAIL, Fate, fate_of, is_surely_death
from daystart.lists.players.rows import MAX_ROW, Row, rows_of
from daystart.lists.players.sections import is_around_a_list
from daystart.lists.reading import ItemKind, Reading
from daystart.user_text import fold, tidy

Lines = list[tuple[int, str]]
Records = list[tuple[int, list[str]]]

_DELIMITERS = "\t,;|"
_MAX_ABOVE_HEADER = 30
_MAX_CELL = 200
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
_DYING = re.compile(
    r"(?:is )?dead|died(?: on)?|(?:cause of |day of |phase )?(?:death|dead)|eliminated|killed|out"
)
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


def read_table(lines: Lines, reading: Reading) -> list[Row] | None:
    """A row for each name, or None if the text holds no table."""
    lines = _with_tabs(lines)
    filled = [index for index, (_, text) in enumerate(lines) if text.strip()]
    for index in filled[:_MAX_ABOVE_HEADER]:
        for delimiter in _DELIMITERS:
            if _is_header(lines[index : index + 2], delimiter):
                above = [(n, text.strip(delimiter + " ")) for n, text in lines[:index]]
                return [*rows_of(above), *_rows(_records(lines[index:], delimiter), reading)]
    return _without_header([lines[index] for index in filled], reading)


def _with_tabs(lines: Lines) -> Lines:
    """Columns that are lined up with spaces, under a header."""
    tabbed = [(line, re.sub(" {2,}", "\t", text.strip(" "))) for line, text in lines]
    for index, (_, text) in enumerate(lines[:_MAX_ABOVE_HEADER]):
        spaced = not any(delimiter in text for delimiter in _DELIMITERS)
        if spaced and _is_header(tabbed[index : index + 2], "\t"):
            return lines[:index] + tabbed[index:]
    return lines


def _title(cell: str) -> str:
    return re.sub(r" ?\([^()]*\)", "", fold(cell[:_MAX_CELL]).replace("_", " ")).strip(' ?:.*"')


def _is_header(lines: Lines, delimiter: str) -> bool:
    text, below = lines[0][1][:MAX_ROW], lines[-1][1][:MAX_ROW]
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
            records.append(
                (lines[start][0], [tidy(cell[:_MAX_CELL]) for cell in cells[:_MAX_CELL]])
            )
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


def _rows(records: Records, reading: Reading, width: int = 0, column: int = 0) -> Iterator[Row]:
    """Without a `width`, the first record is the header. A later table may have its own."""
    titles = [""] * width
    for line, cells in records:
        filled = [cell for cell in cells if not re.fullmatch(r"[-=: ]*|```", cell)]
        own = [_title(cell) for cell in cells]
        name = cells[column] if column < len(cells) else ""
        alone = len(filled) == 1 and filled[0] == cells[0]
        is_total = line == records[-1][0] and _TOTAL.fullmatch(fold(" ".join(filled)))
        if not titles or (titles[column] in own and titles[column] and len(filled) > 1):
            titles, column = own, _name_column(own, line)
            reading.add(
                line, "", ItemKind.HEADING, f"A table, with the names in column {column + 1}"
            )
        elif not filled:
            continue
        elif (alone or len(cells) < len(titles)) and is_around_a_list(text := ", ".join(filled)):
            yield Row(line, text[:MAX_ROW] if alone else "", after_gap=True)
        elif is_total or (not name and all(re.fullmatch(r"\d+\.?|FALSE", c) for c in filled)):
            reading.add(line, "", ItemKind.LEFT_OUT, "Left out, as no name")
        else:
            try:
                name, fate = _player(cells, titles, column)
            except BadInput as doubt:
                reading.ask(line, "", doubt)
                continue
            for row in rows_of([(line, name)]):
                yield replace(row, marked=True, number=None, fate=fate)


def _player(cells: list[str], titles: list[str], column: int) -> tuple[str, Fate | None]:
    """A row's name, written with any others that it gives, and what its other columns say."""
    name = cells[column] if column < len(cells) else ""
    if not name or re.search(EMAIL, name.lower()):
        raise BadInput(f"This row has no name in column {column + 1}. Add it, or delete the row.")
    if any(cells[len(titles) :]) and not re.search("note|comment", titles[-1]):
        cause = "This row has more cells than the header."
        raise BadInput(f"{cause} Put quote marks around a cell with a comma.")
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
            raise BadInput(f'{cause} Write "alive", "dead" or "reserve" there.')
        else:
            fates.add(fate)
    telling = (Fate.NO_SEAT, Fate.DEAD, Fate.REPLACED, Fate.STANDING_BY)
    return name, next((fate for fate in telling if fate in fates), None)


def _fate(title: str, cell: str) -> Fate | None:
    words, fate = fold(cell), fate_of(cell)
    if _BLANK.fullmatch(words):
        return None
    if _LIVING.fullmatch(title):
        if _YES.fullmatch(words):
            return None
        return Fate.DEAD if _NO.fullmatch(words) else fate or Fate.UNSURE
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
        return Fate.DEAD if is_surely_death(cell) else None
    return None


def _without_header(lines: Lines, reading: Reading) -> list[Row] | None:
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
        reading.warnings.append(f"The table has no header. Column {columns[0] + 1} is read.")
        return [*rows_of(lines[:start]), *_rows(records, reading, width, columns[0])]
    return None


def _holds_names(records: Records, column: int) -> bool:
    cells = [cells[column] for _, cells in records if column < len(cells) and cells[column]]
    names = {cell for cell in cells if not _NO_NAME.fullmatch(fold(cell)) and not fate_of(cell)}
    return len(names) > len(cells) / 2
