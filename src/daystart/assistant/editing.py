"""Changes to a sheet that leave the rest of it as the host typed it. No file is opened."""

from collections.abc import Sequence
from itertools import takewhile

from daystart.lists.players.entry import MAX_NAME
from daystart.rules.events import Replaced
from daystart.sheets.day_notes import SeatChange
from daystart.sheets.header import FORUM_KEYS, ForumStyle, key_of, with_colon
from daystart.sheets.quoting import sheet_name
from daystart.sheets.reader import Sheet, checked, read_sheet
from daystart.sheets.sheet_lines import (
    comment_on,
    is_players_heading,
    lines_of,
    rows_of,
    with_lines,
)
from daystart.user_text import fold, tidy


def add_lines(text: str, lines: Sequence[str], *, close: bool) -> str:
    """The sheet with more lines under the phase that it has come to."""
    phase = read_sheet(text).game.phase.name
    return checked(with_lines(text, phase, map(tidy, lines), still_open=not close))


def add_nickname(text: str, seat: int, nickname: str) -> str:
    """The sheet with one more name for a seat, unless that name is too long or is taken."""
    sheet, nickname = read_sheet(text), tidy(nickname)
    taken = {fold(name) for names in (sheet.game.names, *sheet.nicknames) for name in names}
    if not 0 < len(nickname) <= MAX_NAME or fold(nickname) in taken:
        return text
    return _with_nicknames(text, sheet, seat, [*nicknames(sheet, seat), nickname])


def drop_nickname(text: str, seat: int, nickname: str) -> str:
    sheet = read_sheet(text)
    if not 0 <= seat < len(sheet.nicknames) or nickname not in nicknames(sheet, seat):
        return text
    return _with_nicknames(text, sheet, seat, [n for n in nicknames(sheet, seat) if n != nickname])


def nicknames(sheet: Sheet, seat: int) -> list[str]:
    """A seat's other names, without its earlier holders'."""
    holders = {fold(e.leaver) for e in sheet.game.log if isinstance(e, Replaced) and e.seat == seat}
    return [name for name in sheet.nicknames[seat] if fold(name) not in holders]


def set_forum(text: str, forum: ForumStyle) -> str:
    """The sheet with these header lines about its forum, in place of those that it had."""
    if forum == read_sheet(text).forum:
        return text
    header = list(takewhile(lambda line: not is_players_heading(line), lines_of(text)))
    old = {line.number for line in header if key_of(with_colon(line)) in FORUM_KEYS}
    rows, end = rows_of(text), header[-1].number
    above = [row for number, row in enumerate(rows[:end], 1) if number not in old]
    return checked("\n".join([*above, *forum.lines(), *rows[end:]]))


def place_handover(text: str, handover: SeatChange, post: int) -> str:
    setup, rows = read_sheet(text).game.setup, rows_of(text)
    leaver, newcomer = sheet_name(handover.leaver, setup), sheet_name(handover.newcomer, setup)
    comment = comment_on(rows[handover.line - 1])
    rows[handover.line - 1] = f"Host: replaces {leaver} with {newcomer} at post {post}{comment}"
    return checked("\n".join(rows))


def _with_nicknames(text: str, sheet: Sheet, seat: int, others: Sequence[str]) -> str:
    dealt, lines = sheet.game.dealt, lines_of(text)
    players = next(place for place, line in enumerate(lines) if is_players_heading(line))
    line = lines[players + 1 + seat]
    names = dict.fromkeys([dealt.names[seat], *others])
    who = " | ".join(sheet_name(name, sheet.game.setup) for name in names)
    group = f" (group {dealt.groups[seat]})" if dealt.groups[seat] > 1 else ""
    rows = rows_of(text)
    rows[line.number - 1] = f"{who}: {dealt.roles[seat]}{group}{comment_on(line.text)}"
    return checked("\n".join(rows))
