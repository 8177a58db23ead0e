"""What a game at a venue knows of its thread. Only `secret` and `private` are not public."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from daystart.accounts.tokens import Account
from daystart.counting.conventions import Conventions
from daystart.counting.day_count import CountState
from daystart.hosting.at_venue.by_message.state import PrivateState
from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room
from daystart.narration.counts import VoteLinks
from daystart.question import Question
from daystart.service.refusals import Forbidden
from daystart.store.plans import Plan
from daystart.venues.messages import Style, VenueMessage

CODE_SECONDS = 3600
NICKNAMES = 20  # of one player
_A_WEEK = 7 * 86_400

# "locked" is a thread that players cannot post in. The others are things that we try to do.
TroubleKind = Literal[
    "reading", "rereading", "posting", "locking", "moving", "commands", "inbox", "sending", "locked"
]
_OUT_OF_USE = ("reading", "inbox", "sending", "rereading", "locked")


class PostLink(NamedTuple):
    id: int
    address: str


class Trouble(BaseModel):
    text: str
    since: float
    told: bool = False


class PhaseStart(BaseModel):
    """Where in the thread the present phase begins."""

    at: float = 0
    after: int = 0  # the newest post that had been read by then
    awaited: list[str] = []  # the marks of its announcement, until one of them shows
    opened_by: int | None = None  # the post in which that showed


class UnknownPost(BaseModel):
    """A post of ours that the game has no record of making."""

    id: int
    address: str
    step: int | None  # of the phase in which it was written; None is the sign-ups
    marks: list[str]
    words: str
    at: float = 0


class Restore(BaseModel):
    """The thread is ahead of the game, which was put back to an older copy."""

    posts: list[UnknownPost] = []
    newest: int = 0  # the thread's last post


class StatusPost(BaseModel):
    """The post that is kept up to date."""

    mark: str
    digest: str  # of what it says
    refused: bool = False  # the forum would not have it edited in this phase


class ThreadMove(BaseModel):
    """The game is on its way to another thread."""

    to: str | None = None  # None until we have opened it
    since: float  # the old thread is read up to this moment
    pointer: VenueMessage | None = None  # still to post in the old thread
    opening: VenueMessage | None = None  # the first post of a thread that we open
    status: StatusPost | None = None  # which that post is


class Reread(NamedTuple):
    """The day's posts have just been read again, which holds up to this revision of the game."""

    revision: int = 0
    at: float = 0


class ThreadState(BaseModel):
    """A game's knowledge of its thread. Stored as JSON, so a missing field takes its default."""

    # The venue
    secret: str  # behind the marks of our messages
    style: Style
    kind: str
    pasted: bool  # by the host, since the venue has no account
    account: str = ""  # the name that we post under
    groups: bool = False  # its private messages have conversations for several
    stale: float = 0  # how many seconds old its pages may be
    trouble: dict[TroubleKind, Trouble] = {}

    # How far the thread has been read. Each post that was seen has a row in `store.threads`.
    cursor: dict[str, Any] = {}
    readings: int = 0  # how many were taken, so that one which was overtaken can be dropped
    newest: PostLink | None = None
    taken_up_to: int = 0  # these posts were dealt with, though they may have no row
    phase: PhaseStart = PhaseStart()
    watch_from: PostLink | None = None  # the posts from here on are looked at again
    reread: Reread = Reread()
    restore: Restore | None = None
    undone: tuple[int, int] = (0, 0)  # the first and last post of phases that a restore undid

    # Other threads
    move: ThreadMove | None = None
    game_thread: str | None = None  # where to go at the deal
    old_locks: dict[str, dict[str, Any]] = {}  # by thread: ours, still to be lifted

    # Who is who
    user_ids: dict[str, str] = {}  # each with its member's name
    nicknames: dict[str, list[str]] = {}
    confirmed: list[str] = []
    asked_out: list[str] = []
    outsiders: list[str] = []  # who have voted without a seat

    # Today's count
    count: CountState = CountState()
    addresses: dict[int, str] = {}  # of the posts that the count still holds
    vote_posts: dict[int, tuple[int, str]] = {}  # by voter: their last choice posted, and where
    not_counted: list[str] = []  # for the next count to name
    count_at: float = 0  # of the last count, or during sign-ups the last list
    count_changed: bool = False
    count_asked: bool = False
    closed_by_host: bool = False  # the day ends once the forum's cache has caught up

    # What we wrote and did
    messages: int = 0
    marks: dict[str, int] = {}  # of all our messages, each with its post, or 0 until it shows
    status: StatusPost | None = None
    days: dict[str, str] = {}  # each with the address of its first post
    remarks: int = 0
    lock: dict[str, Any] | None = None  # how to undo our lock, from just before we make it
    told_of_lock: bool = False  # that the account cannot

    private: PrivateState = PrivateState()

    @property
    def newest_id(self) -> int:
        return self.newest.id if self.newest else 0

    @property
    def vote_links(self) -> VoteLinks:
        return [(voter, *cast) for voter, cast in self.vote_posts.items()]

    @property
    def abandon_from(self) -> float | None:
        """When the thread will have been out of use for so long that any host may give up."""
        starts = [t.since for kind, t in self.trouble.items() if kind in _OUT_OF_USE]
        return min(starts) + _A_WEEK if starts else None

    @property
    def asked(self) -> list[Question]:
        return [question for question in self.count.questions if question.void_at is not None]

    @property
    def may_be_hammered(self) -> bool:
        return bool(self.count.waiting) or any(question.could_carry for question in self.asked)


def state_of(room: Room) -> ThreadState:
    return ThreadState.model_validate_json(room.record.thread_state or "")


@contextmanager
def changing(edit: Room) -> Iterator[ThreadState]:
    state = state_of(edit)
    yield state
    edit.record.thread_state = state.model_dump_json()


def is_day(room: Room) -> bool:
    """Whether a day is being played."""
    return bool(room.game and not room.game.ending and room.game.phase.kind == "day")


def require_host(room: Room, account: Account) -> None:
    if not room.is_host(account):
        raise Forbidden("Only the host can do that.")


def is_stranded(room: Room, now: float) -> bool:
    """Whether a running game's thread has been out of use for a week."""
    if not room.record.venue or room.record.status != "running":
        return False
    return (state_of(room).abandon_from or math.inf) <= now


def vote_links(room: Room) -> VoteLinks:
    """The posts in which today's votes were cast, if the game is at a venue."""
    return state_of(room).vote_links if room.record.venue else ()


def conventions(plan: Plan) -> Conventions:
    words = tuple(plan.vote_words), tuple(plan.unvote_words)
    return Conventions(*words, plain=plan.plain_votes, coloured=plan.coloured_votes)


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
