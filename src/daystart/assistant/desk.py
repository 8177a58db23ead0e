"""The host's desk: the forum loop as steps on a state that the host carries. It opens no file."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from daystart.assistant import pages
from daystart.assistant.answers import new_lines
from daystart.assistant.editing import add_lines, add_nickname
from daystart.counting.count import VoteCount, count_votes
from daystart.counting.rulings import Rulings
from daystart.counting.sheet import SheetDay, add_day, day_to_count
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.rules import NOBODY, Game
from daystart.sheets import Sheet, read_sheet, sheet_name
from daystart.user_text import pick, tidy

MAX_SHEET = 200_000


@dataclass
class Counting:
    """One day's pages and the host's rulings. They last only until the next day opens."""

    day: str = ""
    packed: str = ""
    from_post: int | None = None
    to_post: int | None = None
    rulings: dict[int, int | None] = field(default_factory=dict)


@dataclass
class Desk:
    """A step that raises BadInput leaves the sheet as it was."""

    text: str
    before: str = ""  # the sheet before the last step that changed it
    counting: Counting = field(default_factory=Counting)

    def read(self) -> Sheet:
        if len(self.text) > MAX_SHEET:
            raise BadInput(f"At the desk, a sheet may hold {MAX_SHEET:,} characters at most.")
        try:
            sheet = read_sheet(self.text)
        except BadInput as error:
            raise error.at("The sheet") from None
        phase = sheet.game.phase
        if phase.kind == "day" and not sheet.game.ending and self.counting.day != phase.name:
            self.counting = Counting(phase.name)
        return sheet

    def undo(self) -> None:
        self.text, self.before = self.before or self.text, ""

    def answer(self, phase: str, answers: Mapping[int, Sequence[str]], *, close: bool) -> None:
        """Write down night orders or pregame choices."""
        game = self._at(phase)
        lines = new_lines(game, answers)
        if game.phase.kind == "day":
            raise BadInput("A day is ended by its votes, and takes no orders.")
        self._change(add_lines(self.text, lines, close=False))
        if close:
            # A step of its own, so that undoing it keeps the orders.
            self._change(add_lines(self.text, (), close=True))

    def replace(self, phase: str, leaver: str, newcomer: str) -> None:
        game = self._at(phase)
        if not tidy(newcomer):
            raise BadInput("Give the name of the player who takes the seat.")
        new = sheet_name(tidy(newcomer), game.setup)
        self._host_line(f"replaces {_seat_name(game, leaver)} with {new}")

    def modkill(self, phase: str, name: str) -> None:
        self._host_line(f"modkills {_seat_name(self._at(phase), name)}")

    def add_pages(self, given: Sequence[tuple[str, bytes]]) -> None:
        self.read()
        self.counting.packed = pages.pack(pages.gather(self.counting.packed, given))

    def count(self) -> VoteCount | None:
        """The open day's count, once there are pages."""
        day, counting = self.day(), self.counting
        posts = pages.gather(counting.packed, ())
        if not posts:
            return None
        if counting.from_post is None and not day.first:
            raise BadInput(f"Give the first post of {day.name}, so that no earlier vote counts.")
        within = {post.number for post in posts if self._is_within(post)}
        rulings = {post: choice for post, choice in counting.rulings.items() if post in within}
        ruled = Rulings(counting.from_post, counting.to_post, rulings)
        return count_votes(posts, day.players, day.setup, ruled)

    def day(self) -> SheetDay:
        game = self.read().game
        if game.ending or game.phase.kind != "day":
            raise BadInput("No day is open on the sheet, so there is nothing to count.")
        return day_to_count(self.text)

    def settle(self, post: int, choice: int | None, *, remember: bool) -> None:
        """Rule on an unclear vote: a seat, NOBODY, or None for no vote."""
        count = self.count()
        question = next((q for q in count.unclear if q.post == post), None) if count else None
        if count is None or question is None:
            raise BadInput(f"Post {post} holds no unclear vote now.")
        living = [seat for seat, player in enumerate(count.players) if not player.dead]
        if choice not in (None, NOBODY, *living):
            raise BadInput("A vote can only be for a living player.")
        if remember and choice is not None and choice != NOBODY:
            longer = add_nickname(self.text, choice, question.text)
            if longer != self.text:
                self._change(longer)
                return
        self.counting.rulings[post] = choice

    def recognise(self, author: str, name: str) -> None:
        """Take a forum account as a player's."""
        game = self.read().game
        self._change(
            add_nickname(self.text, game.seat_of(pick("player", name, game.names)), author)
        )

    def end_day(self, phase: str) -> None:
        self._at(phase)
        count = self.count()
        if count is None:
            # The votes are on the sheet already, or there were none.
            self._change(add_lines(self.text, (), close=True))
        else:
            self._change(add_day(self.text, count))

    def _at(self, phase: str) -> Game:
        game = self.read().game
        if game.ending or game.phase.name != phase:
            raise BadInput(f"The sheet is no longer at {phase[:20]}, so nothing was added.")
        return game

    def _is_within(self, post: ForumPost) -> bool:
        first, last = self.counting.from_post, self.counting.to_post
        return (first or 0) <= post.number and (last is None or post.number <= last)

    def _host_line(self, act: str) -> None:
        self._change(add_lines(self.text, [f"Host: {act}"], close=False))

    def _change(self, text: str) -> None:
        if text != self.text:
            self.text, self.before = text, self.text


def _seat_name(game: Game, name: str) -> str:
    if not name:
        raise BadInput("Choose a player first.")
    return sheet_name(pick("player", name, game.names), game.setup)
