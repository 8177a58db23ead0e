"""Changes to a sheet that leave the rest of it as the host typed it. No file is opened."""

import re
from collections.abc import Sequence

from daystart.counting.players import MAX_NAME
from daystart.errors import BadInput
from daystart.rules.events import Replaced
from daystart.sheets import read_sheet, sheet_name
from daystart.sheets.lines import is_players_heading, lines_of, phase_heading
from daystart.sheets.quoting import masked
from daystart.user_text import fold, tidy


def add_lines(text: str, lines: Sequence[str], *, close: bool) -> str:
    """The sheet with more lines under the phase that it has come to."""
    sheet = read_sheet(text)
    phase = sheet.game.phase.name
    rows = _rows(text.rstrip())
    if sheet.last_phase != sheet.game.phase:
        rows += ["", phase if close else f"{phase} (open)"]
    elif close:
        heading = next(line for line in reversed(lines_of(text)) if phase_heading(line))
        rows[heading.number - 1] = phase + _comment(heading.text)
    longer = "\n".join([*rows, *map(tidy, lines)]) + "\n"
    try:
        read_sheet(longer)
    except BadInput as error:
        # Its line is not one of the sheet that the host sees.
        raise BadInput(error.cause) from None
    return longer


def add_nickname(text: str, seat: int, nickname: str) -> str:
    """The sheet with one more name for a seat, unless that name is too long or is taken."""
    sheet, nickname = read_sheet(text), tidy(nickname)
    game, dealt = sheet.game, sheet.game.dealt
    taken = {fold(name) for names in (game.names, *sheet.nicknames) for name in names}
    if not 0 < len(nickname) <= MAX_NAME or fold(nickname) in taken:
        return text
    lines = lines_of(text)
    players = next(place for place, line in enumerate(lines) if is_players_heading(line))
    line = lines[players + 1 + seat]
    holders = {fold(e.name) for e in game.log if isinstance(e, Replaced) and e.seat == seat}
    others = (name for name in sheet.nicknames[seat] if fold(name) not in holders)
    names = dict.fromkeys([dealt.names[seat], *others, nickname])
    who = " | ".join(sheet_name(name, game.setup) for name in names)
    group = f" (group {dealt.groups[seat]})" if dealt.groups[seat] > 1 else ""
    rows = _rows(text)
    rows[line.number - 1] = f"{who}: {dealt.roles[seat]}{group}{_comment(line.text)}"
    longer = "\n".join(rows)
    read_sheet(longer)
    return longer


def _rows(text: str) -> list[str]:
    return re.split(r"\r\n?|\n", text)


def _comment(line: str) -> str:
    start = masked(line).find(" # ")
    return line[start:] if start > 0 else ""
