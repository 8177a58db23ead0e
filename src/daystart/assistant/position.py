"""A sheet for a game that was never written down, from its roles, deaths and uses left."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from daystart import user_text
from daystart.errors import BadInput
from daystart.rules import Game
from daystart.rules.phases import phase_at
from daystart.rules.recalling import Limit, limits_of
from daystart.sheets.quoting import sheet_name
from daystart.sheets.reader import read_sheet
from daystart.sheets.recalling import SKIPS, use_words
from daystart.sheets.sheet_lines import Line, phase_heading
from daystart.sheets.writer import move_line

_LATEST_STEP = 60


class Position(NamedTuple):
    """What the host has typed and picked."""

    setup: str
    pot: str
    players: str  # one a line, as on a sheet
    phase: str  # the one that is open
    picks: Mapping[str, str]  # by the names that `PlayerRow` gives


class Use(NamedTuple):
    """A limit to ask about."""

    pick: str
    words: str
    most: int


@dataclass
class PlayerRow:
    """What there is to ask of one player. The picks `fate NAME` and `choice NAME` answer it."""

    name: str
    role: str
    choices: list[str]
    uses: list[Use] = field(default_factory=list)


@dataclass
class WrittenUp:
    rows: list[PlayerRow]
    fates: list[str]  # the ways in which a player may have died, such as "killed in Night 1"
    sheet: str = ""
    fault: BadInput | None = None  # of the picks, which the rows are there to mend


def write_up(position: Position) -> WrittenUp:
    """Raises `BadInput` if the players or the phase cannot be read."""
    header = [f"Setup: {user_text.tidy(position.setup)}", f"Pot: {user_text.tidy(position.pot)}"]
    lines = [*header, "", "Players", position.players.rstrip(), ""]
    game = _dealt("\n".join(lines), len(header) + 2)
    phases = _phases_up_to(game, position.phase)
    fates = [
        f"{how} in {phase}"
        for phase in phases[1:]
        for how in ("eliminated", "killed", "modkilled")
        if how != "eliminated" or phase.startswith("Day")
        if how == "modkilled" or phase != phases[-1] or phase.startswith("Day")
    ]
    rows = [PlayerRow(seat.name, seat.role.name, list(seat.role.choices)) for seat in game.seats]
    written = WrittenUp(rows, fates)
    try:
        for row in rows:
            if position.picks.get(f"fate {row.name}", "") not in ("", *fates):
                raise BadInput(f"Say again when {row.name} died. It is {phases[-1]} now.")
        for phase in phases:
            lines += _phase_lines(game, phase, position.picks, is_open=phase == phases[-1])
        now = read_sheet("\n".join(lines)).game
        for seat in now.living:
            limits = limits_of(now.seats[seat])
            rows[seat].uses = [_use(rows[seat].name, limit) for limit in limits]
        lines += [line for row in rows for line in _spent(game, row, position.picks)]
        written.sheet = "\n".join(lines) + "\n"
    except BadInput as error:
        written.fault = BadInput(error.cause)  # its line is of a sheet that the host has not seen
    return written


def _dealt(text: str, lines_above: int) -> Game:
    try:
        sheet = read_sheet(text, leave_open=True)
    except BadInput as error:
        line = (error.line or 0) - lines_above
        where = f"Line {line} of the players: " if line > 0 else ""
        raise BadInput(where + error.cause) from None
    if sheet.last_phase:
        raise BadInput("List only the players here. With phases, it is a sheet: paste it as one.")
    return sheet.game


def _phases_up_to(game: Game, typed: str) -> list[str]:
    options, heading = game.options, phase_heading(Line(0, user_text.tidy(typed), typed))
    steps = range(1, _LATEST_STEP, 2 if options.nightless else 1)
    phases = [phase_at(step, options.first).name for step in (0, *steps)]
    if heading is None or heading.phase not in phases:
        raise BadInput('Give the phase that is being played, such as "Day 3" or "Night 2".')
    return phases[: phases.index(heading.phase) + 1]


def _phase_lines(game: Game, phase: str, picks: Mapping[str, str], *, is_open: bool) -> list[str]:
    lines, modkills = [f"{phase} (open)" if is_open else phase], []
    for seat, name in enumerate(game.names):
        how, _, when = picks.get(f"fate {name}", "").partition(" in ")
        if phase == "Pregame" and (choice := picks.get(f"choice {name}")):
            lines.append(move_line(game, seat, "choose", choice))
        elif when == phase and how == "modkilled":
            modkills.append(f"Host: modkills {sheet_name(name, game.setup)}")
        elif when == phase:
            lines.append(f"Host: recalls that {sheet_name(name, game.setup)} was {how}")
    # Last, since a modkill is judged at once.
    return [*lines, *modkills, *([] if is_open else [f"Host: {SKIPS}", ""])]


def _use(name: str, limit: Limit) -> Use:
    words = use_words(limit.kind, limit.name)
    return Use(f"left {name} {words}", words, limit.left)


def _spent(game: Game, row: PlayerRow, picks: Mapping[str, str]) -> list[str]:
    lines = []
    for use in row.uses:
        left = user_text.whole_number(picks.get(use.pick, str(use.most)), "The uses left")
        line = f"Host: recalls that {sheet_name(row.name, game.setup)} used {use.words}"
        lines += [line] * (use.most - max(left, 0))
    return lines
