"""What a game at a venue knows of its thread. All of it follows from public posts, but `secret`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pydantic import BaseModel

from daystart.counting.conventions import Conventions
from daystart.counting.notes import in_quotes
from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room
from daystart.narration.words import choice_among, listed
from daystart.rules import Game
from daystart.store.plans import Plan
from daystart.venues.messages import Style

CODE_SECONDS = 3600


class VotePost(BaseModel):
    """A player's post that holds something like a vote, as it was first seen."""

    id: int
    address: str
    seat: int
    html: str = ""
    # For the answer to a question, in place of the HTML: one choice, where None is an unvote.
    meant: tuple[int | None] | None = None


class OpenQuestion(BaseModel):
    """A `counting.questions.Question` between two polls."""

    post: int
    address: str
    voter: int
    text: str
    choices: tuple[int | None, ...]  # empty is anyone
    reason: str = ""
    holds_back: bool = False
    could_carry: list[int | None] = []
    void_at: float | None = None  # once it has been asked
    for_host: bool = False  # the doubt is whether it came in time, which its voter cannot settle

    def in_words(self, game: Game) -> str:
        text = in_quotes(self.text)
        if self.reason:
            return f"{text} is not counted, and could change how the day ends. {self.reason}"
        fits = [choice_among(game.setup, game.names, c) for c in self.choices if c is not None]
        return f"{text} could mean {listed(fits, 'or')}." if fits else f"{text} fits no player."


class CountedPost(BaseModel):
    """A post that is looked at again, in case its vote was edited."""

    id: int
    address: str
    author: str
    day: int  # the phase's step
    vote: str


class Trouble(BaseModel):
    text: str
    since: float
    told: bool = False


class ThreadState(BaseModel):
    """Stored as JSON, so a new field needs a default."""

    secret: str  # behind the marks of our messages
    style: Style
    kind: str
    pasted: bool  # by the host, since the venue has no account
    account: str = ""  # the name that we post under
    cursor: dict[str, Any] = {}
    names: dict[str, str] = {}  # of members, by their account at the venue
    nicknames: dict[str, list[str]] = {}
    confirmed: list[str] = []
    questions: list[OpenQuestion] = []
    waiting: list[VotePost] = []  # behind a hammer that a question could change
    counted: list[CountedPost] = []
    not_counted: list[str] = []  # for the next count to name
    count_at: float = 0  # of the last count, or during sign-ups the last list
    count_changed: bool = False
    count_asked: bool = False
    locked: bool = False  # or about to be
    told_of_lock: bool = False  # that the account cannot
    trouble: dict[str, Trouble] = {}  # with "reading", "posting" or "locking"
    messages: int = 0
    remarks: int = 0

    @property
    def asked(self) -> list[OpenQuestion]:
        return [question for question in self.questions if question.void_at is not None]

    @property
    def may_be_hammered(self) -> bool:
        return bool(self.waiting) or any(question.could_carry for question in self.asked)


def state_of(room: Room) -> ThreadState:
    return ThreadState.model_validate_json(room.record.thread_state or "")


@contextmanager
def changing(edit: Room) -> Iterator[ThreadState]:
    state = state_of(edit)
    yield state
    edit.record.thread_state = state.model_dump_json()


def conventions(plan: Plan) -> Conventions:
    return Conventions(tuple(plan.vote_words), tuple(plan.unvote_words), plan.plain_votes)


def answer_seconds(room: Room) -> float:
    """How long a question stays open."""
    if room.day_seconds is None:
        return pace.HOUR
    return min(max(room.day_seconds // 8, 30), 6 * pace.HOUR)


def next_count(room: Room, state: ThreadState) -> float | None:
    """When the thread is owed a count, or during sign-ups the list of players."""
    record = room.record
    usual = max((room.day_seconds or 16 * pace.HOUR) // 8, 60)
    interval = usual if room.plan.count_seconds is None else room.plan.count_seconds
    if state.count_asked or (state.count_changed and record.status == "signups"):
        return state.count_at + min(usual / 6, 600)
    if state.count_changed and interval:
        return max(state.count_at, record.began_at or 0) + interval
    return None
