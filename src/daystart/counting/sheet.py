"""Counting from a game sheet, and adding the counted day to it."""

import re
from dataclasses import dataclass
from pathlib import Path

from daystart.counting.count import Cast, VoteCount
from daystart.counting.names import ListedPlayer
from daystart.errors import BadInput
from daystart.rules import Game, Setup, events
from daystart.sheets import move_line, read_sheet
from daystart.sheets.lines import lines_of, phase_heading


@dataclass(frozen=True)
class SheetDay:
    """The day that a sheet has come to. It holds no roles, so that no count can show one."""

    name: str
    setup: Setup
    players: tuple[ListedPlayer, ...]
    first: bool
    written: bool  # whether the sheet has its votes already


def day_to_count(text: str, folder: Path | None = None) -> SheetDay:
    """The day after the sheet's last night, whether or not the sheet lists it yet."""
    return _day(text, folder)[0]


def add_day(text: str, count: VoteCount, folder: Path | None = None) -> str:
    """The sheet with the day's votes at its end, which closes the day."""
    day, game, listed = _day(text, folder)
    if day.written:
        raise BadInput(f"The sheet has {day.name} already. Write the night that follows it first.")
    if count.unclear:
        posts = ", ".join(f'post {vote.post} ("{vote.text[:40]}")' for vote in count.unclear)
        raise BadInput(f"{day.name} was not added. First settle the unclear votes: {posts}.")
    if [(p.name, p.dead) for p in count.players] != [(p.name, p.dead) for p in day.players]:
        raise BadInput("The sheet's players have changed since this count. Count again.")
    rows = _closed(text).rstrip().split("\n")
    if not listed:
        rows += ["", day.name]
    for post, voter, choice in (cast for cast in count.history if isinstance(cast, Cast)):
        line = move_line(game, voter, "unvote" if choice is None else "vote", choice)
        rows.append(f"{line}  # post {post}")
    longer = "\n".join(rows) + "\n"
    if read_sheet(longer, folder=folder).game.days[-1].choice != count.carried:
        raise BadInput("The sheet's vote rules are not those of this count. Count again.")
    return longer


def _day(text: str, folder: Path | None) -> tuple[SheetDay, Game, bool]:
    sheet = read_sheet(text, folder=folder, leave_open=True)
    game, last = sheet.game, sheet.last_phase
    listed = last is not None and last.kind == "day"
    if last is not None and listed:
        start = game.log.index(events.PhaseBegan(last.step))
        written = game.phase != last or bool(game.ending)
        written |= any(isinstance(event, events.Voted) for event in game.log[start:])
        name, step = last.name, last.step
    else:
        if not game.ending and (last is None or game.phase == last):
            if last and last.kind == "night" and _closed(text) != text.replace("\r\n", "\n"):
                raise BadInput(f'{last.name} is still open. Take "(open)" off it when it ends.')
            game.close()
        if game.ending:
            raise BadInput(f"The game ended in {game.phase.name}, so there is no day to count.")
        if game.phase.kind != "day":
            raise BadInput(f"The sheet has no {game.phase.name} yet. Write that night first.")
        name, step, written = game.phase.name, game.phase.step, False
    dead = {death.seat for death in game.deaths if (death.step, death.fate) != (step, "vote")}
    players = tuple(
        ListedPlayer(holder, sheet.nicknames[seat], seat in dead)
        for seat, holder in enumerate(game.names)
    )
    first = all(earlier.step == step for earlier in game.days)
    return SheetDay(name, game.setup, players, first, written), game, listed


def _closed(text: str) -> str:
    """The text without the `(open)` that its last heading may have."""
    rows = re.split(r"\r\n?|\n", text)
    for line in reversed(lines_of(text)):
        if heading := phase_heading(line):
            if heading.open:
                rows[line.number - 1] = re.sub(r"(?i)\s?\(open\)", "", line.raw, count=1)
            break
    return "\n".join(rows)
