"""The day that a game sheet has come to, and writing its count back into the sheet."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from daystart.counting.conventions import Conventions
from daystart.counting.result import VoteCount
from daystart.counting.roster import ListedPlayer
from daystart.counting.steps import Cast, DayDeath
from daystart.errors import BadInput
from daystart.rules import Game, Setup, events
from daystart.rules.day import spared
from daystart.sheets.day_notes import DayNotes, DayStep, in_order
from daystart.sheets.header import ForumStyle
from daystart.sheets.reader import Sheet, checked, read_sheet
from daystart.sheets.sheet_lines import with_lines
from daystart.sheets.writer import day_lines


@dataclass(frozen=True)
class SheetDay:
    """The day that a sheet has come to. It holds no roles, so that no count can show one."""

    name: str
    setup: Setup
    players: tuple[ListedPlayer, ...]
    first: bool
    written: bool  # whether the sheet has played its votes already
    conventions: Conventions = field(default_factory=Conventions)
    notes: DayNotes = field(default_factory=DayNotes)
    leavers: tuple[str, ...] = ()  # those who were replaced before this day
    number: int | None = None
    powers: events.DayPowers | None = None
    """Whose votes count otherwise. They decide the day, and no count shows them."""
    spared: Collection[int] = ()
    """If the vote falls on one of these seats, as on a pardoned player, nobody is eliminated."""
    # These three are the notes' own, unless a command's flags give others.
    first_post: int | None = None
    last_post: int | None = None
    meant: Mapping[int, int | None] = field(default_factory=dict)
    """By post, the choice that its author meant, or None for no vote."""

    def covers(self, post: int) -> bool:
        """Whether this post is one of the day's."""
        return (self.first_post or 0) <= post and (self.last_post is None or post <= self.last_post)


def day_to_count(text: str, folder: Path | None = None) -> SheetDay:
    """The day after the sheet's last night, whether or not the sheet lists it yet."""
    return _day(text, folder)[0]


def conventions_of(forum: ForumStyle) -> Conventions:
    words = forum.vote_words, forum.unvote_words
    return Conventions(*words, plain=forum.plain_votes, coloured=forum.coloured_votes)


def keep_notes(text: str, notes: DayNotes) -> str:
    """The sheet with these notes in place of its day's own. The day stays open."""
    day, sheet = _day(text, None)
    if (lines := [*day_lines(sheet, notes)]) != [*day_lines(sheet, day.notes)]:
        text = with_lines(text, day.name, lines, still_open=True, without=day.notes.lines)
    return checked(text)


def add_day(text: str, count: VoteCount, folder: Path | None = None) -> str:
    """The sheet with the day's votes and deaths in their true order, which closes the day."""
    day, sheet = _day(text, folder)
    if day.written:
        raise BadInput(f"The sheet has {day.name} already. Write the night that follows it first.")
    if count.unclear:
        posts = ", ".join(f'post {vote.post} ("{vote.text[:40]}")' for vote in count.unclear)
        raise BadInput(f"{day.name} was not added. First settle the unclear votes: {posts}.")
    if [p.name for p in count.players] != [p.name for p in day.players]:
        raise BadInput("The sheet's players have changed since this count. Count again.")
    steps = steps_of(count, in_order(day.notes))
    modkills = [step for step in day.notes.steps if step.kind == "modkill"]
    too_late = [step for step in modkills if step not in steps]
    if late := next((step.line for step in too_late if step.line), None):
        raise BadInput(f'"{late[:80]}" came after {day.name} had ended. Take it out.')
    decided = bool(sheet.game.ending and modkills and not too_late)  # by a modkill, not by votes
    if decided:
        del steps[max(map(steps.index, modkills)) + 1 :]
    lines = day_lines(sheet, replace(day.notes, read_to=None, doubts=[], steps=steps))
    longer = with_lines(text, day.name, lines, still_open=False, without=day.notes.lines)
    after = read_sheet(longer, folder=folder)
    game = after.game
    by_lot = count.carried is None and game.options.tie == "lot"
    if not (decided or by_lot) and game.days[-1].choice != count.carried:
        raise BadInput("The sheet's vote rules are not those of this count. Count again.")
    # A modkill that came after the day's end belongs to the night.
    if too_late := [s for s in too_late if s.seat in game.alive and not game.ending]:
        lines = day_lines(after, DayNotes(steps=too_late))
        longer = with_lines(longer, game.phase.name, lines, still_open=True)
    return longer


def steps_of(count: VoteCount, placed: list[tuple[int, DayStep]]) -> list[DayStep]:
    """The count's history. What the host ruled, at these posts, keeps its own line."""
    modkills = {step.seat: step for _, step in placed if step.kind == "modkill"}
    ruled = {Cast(post, s.seat, s.choice): s for post, s in placed if s.kind == "ruling"}
    # A ruling first takes off the vote that it replaces.
    cleared = {cast._replace(choice=None) for cast in ruled} - set(ruled)
    return [
        modkills[event.seat]
        if isinstance(event, DayDeath)
        else ruled.get(event) or DayStep("vote", event.post, event.voter, event.choice)
        for event in count.history
        if event not in cleared
    ]


def _day(text: str, folder: Path | None) -> tuple[SheetDay, Sheet]:
    sheet = read_sheet(text, folder=folder, leave_open=True)
    game, last = sheet.game, sheet.last_phase
    if last is not None and last.kind == "day":
        name, step, notes = last.name, last.step, sheet.notes
        today = game.log[game.log.index(events.PhaseBegan(step)) :]
        written = any(isinstance(e, events.Voted | events.PhaseClosed) for e in today)
        written |= bool(game.ending and game.ending.reason == "abandoned")
    else:
        _go_on_to_the_day(sheet)
        name, step, notes, written = game.phase.name, game.phase.step, DayNotes(), False
    dawn = game.log.index(events.PhaseBegan(step))
    # A count cannot place a revival among the votes, so it holds from the day's start.
    revived = {e.seat for e in game.log[dawn:] if isinstance(e, events.Revived) and e.step == step}
    dead = set(range(len(game.seats))) - Game.rebuild(game.setup, game.log[:dawn]).alive - revived
    powers = next(
        (e for e in game.log[dawn + 1 : dawn + 2] if isinstance(e, events.DayPowers)), None
    )
    players = tuple(
        ListedPlayer(holder, sheet.nicknames[seat], seat in dead)
        for seat, holder in enumerate(game.names)
    )
    later = (e for e in game.log[dawn + 1 :] if isinstance(e, events.PhaseBegan))
    that_day = Game.rebuild(game.setup, game.log[: next(map(game.log.index, later), None)])
    last_post = notes.last_post
    if game.ending and not written:
        # A modkill ended the game, so no later post counts.
        posts = [step.post for step in notes.steps if step.kind == "modkill"]
        last_post = last_post or next(reversed(posts), None)
    replaced = [event.leaver for event in game.log if isinstance(event, events.Replaced)]
    day = SheetDay(
        name,
        game.setup.public,
        players,
        first=step <= 2,
        written=written,
        conventions=conventions_of(sheet.forum),
        notes=notes,
        leavers=tuple(replaced[: len(replaced) - len(notes.handovers)]),
        number=(step + 1) // 2,
        powers=powers,
        spared=spared(that_day),
        first_post=notes.first_post,
        last_post=last_post,
        meant=notes.meant,
    )
    return day, sheet


def _go_on_to_the_day(sheet: Sheet) -> None:
    game, last = sheet.game, sheet.last_phase
    if not game.ending and (last is None or game.phase == last):
        if last and last.kind == "night" and sheet.marked_open:
            raise BadInput(f'{last.name} is still open. Take "(open)" off it when it ends.')
        game.close()
    if game.ending:
        raise BadInput(f"The game ended in {game.phase.name}, so there is no day to count.")
    if game.phase.kind != "day":
        raise BadInput(f"The sheet has no {game.phase.name} yet. Write that night first.")
