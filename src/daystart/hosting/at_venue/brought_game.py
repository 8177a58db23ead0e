"""Reading the sheet of a game that is taken over. It is pure, and is run under `effort`'s cap."""

from typing import NamedTuple

from msgspec.structs import replace

from daystart.errors import BadInput
from daystart.rules import Game, Setup, events
from daystart.sheets.header import ForumStyle
from daystart.sheets.reader import Sheet, read_sheet


class SheetVote(NamedTuple):
    """A voter's choices on the open day. None is no vote."""

    own: int | None  # the last that they made themself
    standing: int | None  # which differs after a ruling of the host


class BroughtGame(NamedTuple):
    setup: Setup
    dealt: events.Dealt
    log: list[events.Event]  # without today's votes
    title: str
    nicknames: list[list[str]]  # by seat
    forum: ForumStyle
    votes: dict[int, SheetVote]
    has_rulings: bool  # today, or deaths: the thread alone may then give another count

    def game(self) -> Game:
        return Game.rebuild(self.setup, self.log)


def read_brought_game(text: str) -> BroughtGame:
    """Raises `BadInput` unless the sheet's last phase is open."""
    sheet = read_sheet(text)
    game, notes = sheet.game, sheet.notes
    if game.ending:
        raise BadInput(f"The sheet's game ended in {game.phase.name}, so it cannot be taken over.")
    if sheet.last_phase != game.phase:
        last = sheet.last_phase.name if sheet.last_phase else "Pregame"
        raise BadInput(
            f'The sheet\'s last phase must be open. If {last} is still on, write "{last} (open)".'
            f' If it is over, add the line "{game.phase.name} (open)".'
        )
    ruled = bool(notes.meant) or any(step.kind != "vote" for step in notes.steps)
    nicknames = [
        [name for name in names if name.casefold() not in game.leavers] for names in sheet.nicknames
    ]
    return BroughtGame(
        game.setup.as_dealt,
        game.dealt,
        _the_past(game),
        sheet.title,
        nicknames,
        sheet.forum,
        _votes(sheet),
        ruled or bool(notes.handovers),
    )


def _the_past(game: Game) -> list[events.Event]:
    """The log, less today's votes, and less the strikes that only replaying a sheet gives."""
    began = game.log.index(events.PhaseBegan(game.phase.step))
    past, today = game.log[:began], game.log[began:]
    if game.phase.kind == "day":
        today = [
            replace(event, voters=()) if isinstance(event, events.Lapsed) else event
            for event in today
            if not isinstance(event, events.Voted | events.Unvoted | events.Readied)
        ]
    return [event for event in (*past, *today) if not isinstance(event, events.Struck)]


def _votes(sheet: Sheet) -> dict[int, SheetVote]:
    votes: dict[int, SheetVote] = {}
    for step in sheet.notes.steps:
        if step.kind != "modkill":
            earlier = votes.pop(step.seat, SheetVote(None, None))
            own = step.choice if step.kind == "vote" else earlier.own
            votes[step.seat] = SheetVote(own, step.choice)
    return votes
