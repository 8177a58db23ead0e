"""The host's desk: the forum loop as steps on a sheet that the host carries. It opens no file."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial

from daystart.assistant import desk_acts, desk_rulings, editing, given_pages, ruling_form
from daystart.assistant.awaited import WhichIsNewerError, menus, new_lines
from daystart.counting.sheet import SheetDay, add_day, conventions_of, day_to_count, keep_notes
from daystart.counting.sheet_count import SheetCount, count_day
from daystart.counting.steps import Cast
from daystart.errors import BadInput, within
from daystart.forums.gaps import Gap
from daystart.forums.thread import ForumPost
from daystart.narration import Format
from daystart.question import Question
from daystart.rules import Game
from daystart.sheets.day_notes import DayNotes, DayStep, as_rulings
from daystart.sheets.header import ForumStyle
from daystart.sheets.quoting import sheet_name
from daystart.sheets.reader import Sheet, read_sheet
from daystart.user_text import pick, tidy

MAX_SHEET = 200_000
_CUT_DOWN = (
    "These pages are too long to keep whole. If you change how votes are written, give them again."
)


@dataclass
class DayPages:
    """One day's pages, until the next day opens. What they held is on the sheet as well."""

    day: str = ""
    packed: str = ""
    doubts: tuple[Gap, ...] = ()  # one that no page would settle has no posts


@dataclass
class Desk:
    """A step that raises BadInput leaves the sheet as it was."""

    text: str
    before: str = ""  # the sheet before the last step that changed it
    given: DayPages = field(default_factory=DayPages)
    _counted: dict[tuple[str, str], SheetCount | None] = field(default_factory=dict)

    def read(self) -> Sheet:
        if len(self.text) > MAX_SHEET:
            raise BadInput(f"At the desk, a sheet may hold {MAX_SHEET:,} characters at most.")
        with within("The sheet"):
            sheet = read_sheet(self.text)
        if is_day(sheet.game) and self.given.day != sheet.game.phase.name:
            self.given = DayPages(sheet.game.phase.name)
        return sheet

    def undo(self) -> None:
        self.text, self.before = self.before or self.text, ""

    def answer(
        self, phase: str, answers: Mapping[int, Sequence[str]], newest: Sequence[int] = ()
    ) -> None:
        """Write down night orders or pregame choices, those of the `newest` seats last.

        Raises WhichIsNewerError where the turn in which the others came would matter.
        """
        game = self._at(phase)
        lines = new_lines(game, answers)
        if not lines:
            return
        last = [seat for seat in dict.fromkeys(newest) if seat in lines]
        rest = [seat for seat in lines if seat not in last]

        texts = [
            editing.add_lines(self.text, [row for seat in turn for row in lines[seat]], close=False)
            for turn in (rest + last, rest[::-1] + last)
        ]
        one, other = ({menu.standing for menu in menus(read_sheet(text).game)} for text in texts)
        if one != other:
            rivals = [seat for seat in rest if not (one & other).issuperset(lines[seat])]
            raise WhichIsNewerError.among(game, rivals)
        self._change(texts[0])

    def end_night(self, phase: str) -> None:
        """End a night, or Pregame."""
        if is_day(self._at(phase)):
            raise BadInput("A day is ended by its votes, and takes no orders.")
        self._change(editing.add_lines(self.text, (), close=True))

    def replace(self, phase: str, leaver: str, newcomer: str, post: int | None) -> None:
        game = self._at(phase)
        if not tidy(newcomer):
            raise BadInput("Give the name of the player who takes the seat.")
        old, new = game.names[_seat(game, leaver)], tidy(newcomer)
        line = f"Host: replaces {sheet_name(old, game.setup)} with {sheet_name(new, game.setup)}"
        line += f" at post {post}" if post is not None and is_day(game) else ""
        self._change(editing.add_lines(self.text, [line], close=False))

    def modkill(self, phase: str, name: str, post: int | None) -> None:
        game = self._at(phase)
        seat = _seat(game, name)
        if is_day(game):
            notes = self._notes()
            desk_rulings.check_in_time(self._count_if_any(), post, "modkill")
            self._note(replace(notes, steps=[*notes.steps, DayStep("modkill", post, seat)]))
        else:
            line = f"Host: modkills {sheet_name(game.names[seat], game.setup)}"
            self._change(editing.add_lines(self.text, [line], close=False))

    def act(self, phase: str, action: str, text: str, post: int | None) -> None:
        """Enter one of `desk_acts.actions`."""
        self._add(desk_acts.order(self._at(phase), action, text), post)

    def rule(self, phase: str, act: str, name: str, text: str, role: str, post: int | None) -> None:
        game = self._at(phase)
        rule = partial(ruling_form.rule, act=act, seat=_seat(game, name), text=text, role=role)
        self._add(desk_acts.ruling(game, rule), post)

    def end_game(self, phase: str, side: str) -> None:
        if not side:
            raise BadInput("Choose the side that wins.")
        self._add(desk_acts.ruling(self._at(phase), partial(ruling_form.end_for, side=side)), None)

    def set_forum(self, forum: ForumStyle) -> None:
        conventions_of(forum)  # refuses words that the counter could not use
        self._change(editing.set_forum(self.text, forum))

    def recognise(self, author: str, name: str) -> None:
        """Take a forum account as a player's."""
        self._change(editing.add_nickname(self.text, _seat(self.read().game, name), author))

    def drop_nickname(self, seat: int, nickname: str) -> None:
        self.read()
        self._change(editing.drop_nickname(self.text, seat, nickname))

    def day(self) -> SheetDay:
        if not is_day(self.read().game):
            raise BadInput("No day is open on the sheet, so there is nothing to count.")
        return day_to_count(self.text)

    def posts(self) -> list[ForumPost]:
        return given_pages.gather(self.given.packed, ()).posts

    def add_pages(self, given: Sequence[tuple[str, bytes]]) -> None:
        day, forum = self.day(), self.read().forum
        thread = given_pages.gather(self.given.packed, given)
        packed, whole = given_pages.pack(thread.posts, day)
        if day.written:
            self._note(self._notes())
        if thread.markup and not forum.markup:
            self.text = editing.set_forum(self.text, replace(forum, markup=Format(thread.markup)))
        thread = thread._replace(doubts=thread.doubts + (_CUT_DOWN,) * (not whole))
        doubts = given_pages.doubts_left(self.given.doubts, self.posts(), thread)
        self.given = DayPages(day.name, packed, doubts)

    def forget_pages(self) -> None:
        """Drop the pages and the votes that were read from them. The host's rulings stay."""
        notes = self._notes()
        steps = [step for step in notes.steps if step.kind != "vote"]
        self._note(replace(notes, read_to=None, doubts=[], steps=steps))
        self.given = DayPages(self.given.day)

    def skip_unread(self) -> None:
        """Take the host's word that the day's unread posts hold no vote."""
        if (counted := self.count()) and counted.unread:
            self._note(counted.without_unread(self._notes()))

    def set_range(self, first: int | None, last: int | None) -> None:
        if first is not None and last is not None and last < first:
            raise BadInput(f"The last post, {last}, comes before the first, {first}.")
        notes = self._notes()
        if notes.read_to is not None and (first or 0) < (notes.first_post or 0):
            notes.read_to = 0  # posts before the old first one have not been read
        self._note(replace(notes, first_post=first, last_post=last))

    def count(self) -> SheetCount | None:
        """The open day's count, once it has pages or votes."""
        day = self.day()
        key = (self.text, self.given.packed)
        if key not in self._counted:
            posts = self.posts()
            if posts and day.first_post is None and not day.first:
                raise BadInput(
                    f"Give the first post of {day.name}, so that no earlier vote counts."
                )
            notes = day.notes
            has_votes = notes.doubts or any(step.kind != "modkill" for step in notes.steps)
            missing = [numbers for _, numbers in self.given.doubts]
            self._counted[key] = count_day(day, posts, missing) if posts or has_votes else None
        return self._counted[key]

    def record(self) -> None:
        """Write the pages' count so far into the sheet. It is no step of its own to undo."""
        if is_day(self.read().game) and self.given.packed and (counted := self.count()):
            day = self.day()
            if not day.written:
                self.text = keep_notes(self.text, counted.so_far(day.notes))
                self._counted[self.text, self.given.packed] = counted

    def settle(self, post: int, choice: int | None, *, remember: bool) -> None:
        """Rule on a post: a seat, NOBODY, or None for no vote."""
        counted = self.count()
        question = desk_rulings.question_at(counted, post)
        desk_rulings.check_choice(self.day(), choice)
        # A name that fits two players may mean the other one when somebody else writes it.
        a_name = isinstance(question, Question) and not (question.reason or question.candidates[1:])
        if remember and choice is not None and choice >= 0 and a_name:
            named = replace(self, text=editing.add_nickname(self.text, choice, question.text))
            after = named.count()
            casts = [one for one in after.count.history if isinstance(one, Cast)] if after else []
            if any((cast.post, cast.choice) == (post, choice) for cast in casts):
                self._change(named.text)
                return
        self._note(desk_rulings.with_meaning(self._notes(), post, choice))

    def settle_as_unvote(self, post: int) -> None:
        question = desk_rulings.question_at(self.count(), post)
        self._note(desk_rulings.with_unvote(self.day(), self._notes(), question))

    def unsettle(self, post: int) -> None:
        notes = self._notes()
        if not self.given.packed and all(doubt.post != post for doubt in notes.doubts):
            raise BadInput(f"To read post {post} afresh, first give the page that it is on.")
        self._note(replace(notes, meant={n: one for n, one in notes.meant.items() if n != post}))

    def set_votes(self, phase: str, votes: Mapping[int, int | None]) -> None:
        """The host's word on these players' votes, as the count stands."""
        self._at(phase)
        counted = self._count_if_any() if not self.given.packed else self.count()
        self._note(desk_rulings.with_votes(self.day(), self._notes(), counted, votes))

    def take_back(self, place: int) -> None:
        """Take back the day's modkill or ruling on a vote that has this place among its steps."""
        notes = self._notes()
        self._note(replace(notes, steps=notes.steps[:place] + notes.steps[place + 1 :]))

    def place_step(self, place: int, post: int) -> None:
        notes = self._notes()
        steps = [s._replace(post=post) if n == place else s for n, s in enumerate(notes.steps)]
        self._note(replace(notes, steps=steps))

    def place_handover(self, place: int, post: int) -> None:
        for handover in self.day().notes.handovers[place : place + 1]:
            self._change(editing.place_handover(self.text, handover, post))

    def end_day(self, phase: str) -> None:
        self._at(phase)
        counted = self.count()
        if counted is None or self.day().written:
            self._change(editing.add_lines(self.text, (), close=True))
        else:
            self._change(add_day(self.text, counted.final()))

    def _add(self, act: desk_acts.Act, post: int | None) -> None:
        line = act.line
        if act.kills and is_day(self.read().game):
            desk_rulings.check_in_time(self._count_if_any(), post, "death")
            line += "" if post is None else f" at post {post}"
        self._change(editing.add_lines(self.text, [line], close=False))

    def _count_if_any(self) -> SheetCount | None:
        with suppress(BadInput):
            return self.count()
        return None

    def _notes(self) -> DayNotes:
        return as_rulings(self.day().notes)

    def _note(self, notes: DayNotes) -> None:
        self._change(keep_notes(self.text, notes))

    def _at(self, phase: str) -> Game:
        game = self.read().game
        if game.ending or game.phase.name != phase:
            raise BadInput(f"The sheet is no longer at {phase[:20]}, so nothing was added.")
        return game

    def _change(self, text: str) -> None:
        if text != self.text:
            self.text, self.before = text, self.text


def is_day(game: Game) -> bool:
    return game.phase.kind == "day" and not game.ending


def _seat(game: Game, name: str) -> int:
    if not name:
        raise BadInput("Choose a player first.")
    return game.seat_of(pick("player", name, game.names))
