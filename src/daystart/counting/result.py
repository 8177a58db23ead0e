"""What counting a day finds. Voters and choices are indexes into its players."""

from dataclasses import dataclass, field
from typing import NamedTuple

from daystart.counting.roster import ListedPlayer
from daystart.counting.steps import Cast, DayDeath, PlayerPost
from daystart.question import Question
from daystart.rules import NOBODY, Setup


class Void(NamedTuple):
    """A vote that the rules forbid."""

    post: int
    voter: int
    text: str | None
    reason: str


class Ignored(NamedTuple):
    """Something that looks like a vote, and was not read as one."""

    post: int
    author: str
    text: str
    reason: str


class CountDifference(NamedTuple):
    """Where the host's count at `post` has a voter, and where we had them then."""

    post: int
    voter: int
    ours: int | None
    theirs: int | None


class Lesson(NamedTuple):
    """An unclear name, read as the host's count at `count_post` read it."""

    post: int
    voter: int
    text: str
    choice: int
    count_post: int


@dataclass
class VoteCount:
    setup: Setup
    players: tuple[ListedPlayer, ...]  # with those who died by day marked dead
    needed: int
    votes: dict[int, Cast] = field(default_factory=dict)  # in the order cast
    history: list[Cast | DayDeath] = field(default_factory=list)
    void: list[Void] = field(default_factory=list)
    ignored: list[Ignored] = field(default_factory=list)
    unclear: list[Question] = field(default_factory=list)
    watched: list[Question] = field(default_factory=list)  # those that later votes may make matter
    differences: list[CountDifference] = field(default_factory=list)
    learned: list[Lesson] = field(default_factory=list)
    too_late: list[PlayerPost | Cast] = field(default_factory=list)  # after the hammer
    hammer_post: int | None = None
    carried: int | None = None
    """The choice that was hammered, or that would stand if the day ended now."""
    last_post: int = 0
    posts_read: int = 0
    outsiders: dict[str, int] = field(default_factory=dict)
    """Authors who hold no seat yet wrote a vote, each with the first such post."""
    gaps: list[tuple[int, int]] = field(default_factory=list)
    host_alive: tuple[int, int] | None = None
    """The host's latest count and how many it says are alive, if that is not our number."""

    def is_dead(self, seat: int) -> bool:
        return seat != NOBODY and self.players[seat].dead

    def name_of(self, choice: int) -> str:
        return self.setup.words.nobody if choice == NOBODY else self.players[choice].name

    @property
    def not_voting(self) -> list[int]:
        return [n for n, seat in enumerate(self.players) if not seat.dead and n not in self.votes]
