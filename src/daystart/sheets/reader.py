"""Reading a sheet is playing it: the engine checks every line."""

from dataclasses import dataclass
from itertools import pairwise, takewhile
from pathlib import Path

from daystart import user_text
from daystart.errors import BadInput, within
from daystart.rules import Game, Setup
from daystart.rules.events import Dealt, Died
from daystart.rules.phases import Phase
from daystart.setups.role_lists import list_setup
from daystart.sheets.day_notes import DayNotes, DayStep, in_post_order, post_of_vote, without_post
from daystart.sheets.earlier_formats import format_of, migrated_move, migrated_seats
from daystart.sheets.header import FORMAT, ForumStyle, Header, key_of, read_header
from daystart.sheets.host import HostReader, host_act, is_being_counted
from daystart.sheets.moves import MoveReader
from daystart.sheets.players import Names, PlayerLine, read_players
from daystart.sheets.sheet_lines import (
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


@dataclass(frozen=True)
class Sheet:
    game: Game
    title: str
    nicknames: tuple[tuple[str, ...], ...]  # for each seat, with its earlier holders
    last_phase: Phase | None  # the last one listed
    marked_open: bool  # whether its heading says "(open)"
    seed_hash: str | None
    forum: ForumStyle
    notes: DayNotes  # of the last phase listed


def open_sheet(path: Path) -> Sheet:
    text = user_text.read_text(path, MAX_BYTES)
    with within(path):
        return read_sheet(text, folder=path.parent)


def read_sheet(text: str, *, folder: Path | None = None, leave_open: bool = False) -> Sheet:
    """Play a sheet. A setup file is looked for in `folder`; without one, no file is opened."""
    lines = lines_of(text)
    try:
        return _read(lines, folder, leave_open)
    except BadInput as error:
        if error.line and not error.file and (hint := heading_in_a_comment(text, error.line)):
            raise BadInput(error.cause + hint, line=error.line) from None
        raise


def checked(text: str) -> str:
    """The text of a sheet that was just changed, if it can be played."""
    try:
        read_sheet(text)
    except BadInput as error:
        # Its line is not one of the sheet that the host sees.
        raise BadInput(error.cause) from None
    return text


def _read(lines: list[Line], folder: Path | None, leave_open: bool) -> Sheet:
    start = next((n for n, line in enumerate(lines) if is_players_heading(line)), len(lines))
    end = next((n for n in range(start, len(lines)) if phase_heading(lines[n])), len(lines))
    seats = lines[start + 1 : end]
    is_earlier = format_of(lines[:start]) < FORMAT
    moves = list(map(migrated_move, lines[end:])) if is_earlier else lines[end:]
    entries: list[PlayerLine] = []

    def of_the_seats() -> Setup:
        entries.extend(migrated_seats(seats) if is_earlier else read_players(seats, None))
        return list_setup(entry.card for entry in entries)

    header = read_header(lines[:start], folder, of_the_seats, is_earlier=is_earlier)
    if start == len(lines):
        cause = 'The sheet has no players. Add the line "Players", then one such as "Ann: Cop".'
        raise BadInput(cause, line=lines[-1].number)
    entries = entries or read_players(seats, header.setup)
    with at(lines[start]):
        game = _start(header, entries)
    names = Names(entries)
    last, is_open, notes = _play(game, names, moves, leave_open)
    nicknames = tuple(map(tuple, names.nicknames))
    return Sheet(
        game, header.title, nicknames, last, is_open, header.seed_hash, header.forum, notes
    )


def _start(header: Header, entries: list[PlayerLine]) -> Game:
    if not entries:
        raise BadInput('No player is listed. Write one a line, as in "Ann: Cop".')
    cards = [entry.card for entry in entries]
    dealt = Dealt(
        tuple(entry.name for entry in entries),
        tuple(card.role.name for card in cards),
        tuple(card.group for card in cards),
        header.pot,
        header.numbers,
        header.numbers_given,
        header.seed,
        tuple(card.note for card in cards) if any(card.note for card in cards) else (),
    )
    return Game.start(header.setup, dealt)


def _play(
    game: Game, names: Names, lines: list[Line], leave_open: bool
) -> tuple[Phase | None, bool, DayNotes]:
    """The last phase that is listed, whether as open, and what its lines say about the thread."""
    moves = MoveReader(game, names)
    host = HostReader(game, names, moves)
    headings = {n: heading for n, line in enumerate(lines) if (heading := phase_heading(line))}
    listed: Phase | None = None
    notes, marked_open = DayNotes(), False
    previous = 0  # the number of the line before
    for start, end in pairwise([*headings, len(lines)]):
        with at(lines[start]):
            _begin(game, listed, headings[start].phase)
        listed, marked_open, previous = game.phase, headings[start].open, lines[start].number
        notes, body = DayNotes(), lines[start + 1 : end]
        last_day = listed.kind == "day" and end == len(lines)
        counting = last_day and marked_open and is_being_counted(body)
        if listed.kind == "day" and (modkills := host.modkills_with_posts(body)):
            body = in_post_order(body, modkills)
        for line in body:
            with at(line):
                if game.ending and not counting:
                    raise BadInput(f"The game ended on line {previous}, so nothing may follow.")
                if listed != game.phase:
                    raise BadInput(_too_late(game, listed, previous))
                deaths = len(game.deaths)
                if (act := host_act(line.text)) is not None:
                    host.play(line, act, notes, counting=counting)
                elif key_of(line) and not names.fitting(line.text.partition(":")[0]):
                    raise BadInput(f'The "{key_of(line)}" line goes above "Players".')
                else:
                    move = unlisted(content(line.text))
                    if listed.kind == "day" and not moves.ends_with_a_name(move):
                        move = without_post(move)[0]
                    vote = moves.vote_in(move) if last_day else None
                    if vote:
                        notes.steps.append(DayStep("vote", post_of_vote(line.text), *vote))
                        notes.lines.add(line.number)
                    if not (vote and counting):
                        moves.play(move)
                if last_day:
                    _note_deaths(notes, line, game.deaths[deaths:])
            previous = line.number
    if listed == game.phase and not (game.ending or leave_open or marked_open):
        game.close()
    return listed, marked_open, notes


def _note_deaths(notes: DayNotes, line: Line, deaths: list[Died]) -> None:
    """A count must know of those whom this line took out of the day before it ended."""
    typed = line.text
    for death in takewhile(lambda death: death.fate != "vote", deaths):
        if death.fate != "modkill":
            post = without_post(content(line.text))[1]
            notes.steps.append(DayStep("modkill", post, death.seat, line=typed))
            notes.lines.add(line.number)
        typed = ""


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
