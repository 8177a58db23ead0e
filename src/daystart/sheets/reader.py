"""Reading a sheet is playing it: the engine checks every line."""

from dataclasses import dataclass
from pathlib import Path

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules import Game
from daystart.rules.events import Dealt
from daystart.rules.phases import Phase
from daystart.sheets.header import Header, key_of, read_header
from daystart.sheets.host import host_act, play_host
from daystart.sheets.lines import (
    MAX_BYTES,
    Line,
    at,
    content,
    heading_in_a_comment,
    is_players_heading,
    lines_of,
    phase_heading,
    unlisted,
)
from daystart.sheets.moves import MoveReader
from daystart.sheets.players import Names, PlayerLine, read_players


@dataclass(frozen=True)
class Sheet:
    game: Game
    title: str
    nicknames: tuple[tuple[str, ...], ...]  # for each seat, with its earlier holders
    last_phase: Phase | None  # the last one listed
    seed_hash: str | None


def open_sheet(path: Path, *, leave_open: bool = False) -> Sheet:
    text = user_text.read_text(path, MAX_BYTES)
    try:
        return read_sheet(text, folder=path.parent, leave_open=leave_open)
    except BadInput as error:
        raise error.at(str(path)) from None


def read_sheet(text: str, *, folder: Path | None = None, leave_open: bool = False) -> Sheet:
    """Play a sheet. A setup file is looked for in `folder`; without one, no file is opened."""
    lines = lines_of(text)
    try:
        return _read(lines, folder, leave_open)
    except BadInput as error:
        if error.line and not error.file and (hint := heading_in_a_comment(text, error.line)):
            raise BadInput(error.cause + hint, line=error.line) from None
        raise


def _read(lines: list[Line], folder: Path | None, leave_open: bool) -> Sheet:
    start = next((n for n, line in enumerate(lines) if is_players_heading(line)), len(lines))
    header = read_header(lines[:start], folder)
    if start == len(lines):
        cause = 'The sheet has no players. Add the line "Players", then one such as "Ann: Cop".'
        raise BadInput(cause, line=lines[-1].number)
    end = next((n for n in range(start, len(lines)) if phase_heading(lines[n])), len(lines))
    entries = read_players(lines[start + 1 : end], header.setup)
    with at(lines[start]):
        game = _start(header, entries)
    names = Names(entries)
    last_phase = _play(game, names, lines[end:], leave_open)
    nicknames = tuple(map(tuple, names.nicknames))
    return Sheet(game, header.title, nicknames, last_phase, header.seed_hash)


def _start(header: Header, entries: list[PlayerLine]) -> Game:
    if not entries:
        raise BadInput('No player is listed. Write one a line, as in "Ann: Cop".')
    names, _, roles, groups, _ = zip(*entries, strict=True)
    dealt = Dealt(
        names, roles, groups, header.pot, header.numbers, header.numbers_given, header.seed
    )
    return Game.start(header.setup, dealt)


def _play(game: Game, names: Names, lines: list[Line], leave_open: bool) -> Phase | None:
    moves = MoveReader(game, names)
    listed: Phase | None = None
    marked_open = False
    previous = 0  # the number of the line before
    for line in lines:
        with at(line):
            if heading := phase_heading(line):
                _begin(game, listed, heading.phase)
                listed, marked_open = game.phase, heading.open
            elif game.ending:
                raise BadInput(f"The game ended on line {previous}, so nothing may follow.")
            elif listed and listed != game.phase:
                raise BadInput(_too_late(game, listed, previous))
            elif (act := host_act(line.text)) is not None:
                play_host(game, names, act)
            elif key_of(line) and not names.fitting(line.text.partition(":")[0]):
                raise BadInput(f'The "{key_of(line)}" line goes above "Players".')
            else:
                moves.play(unlisted(content(line.text)))
        previous = line.number
    if listed == game.phase and not (game.ending or leave_open or marked_open):
        game.close()
    return listed


def _begin(game: Game, listed: Phase | None, phase: str) -> None:
    still_open = listed == game.phase if listed else phase != game.phase.name
    if still_open and not game.ending:
        game.close()
    if game.ending:
        raise BadInput(f"The game ended in {game.phase.name}, so there is no {phase}.")
    if phase != game.phase.name:
        after = f"After {listed.name} comes" if listed else "This game begins with"
        hint = "List every phase in order, even one without moves."
        raise BadInput(f"{after} {game.phase.name}, not {phase}. {hint}")


def _too_late(game: Game, listed: Phase, line: int) -> str:
    hammered = listed.kind == "day" and game.days[-1].how == "hammer"
    how = " with the hammer" if hammered else ""
    return f"{listed.name} ended{how} on line {line}, so {game.phase.name} must come next."
