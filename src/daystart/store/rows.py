"""What the rows of the tables hold. Each field is a column, so a change here needs a migration.

Times are seconds since the epoch.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

Status = Literal["signups", "running", "over"]
Standing = Literal["player", "reserve", "spectator", "replaced"]
Holder = Literal["account", "forum_name", "bot", "vacancy"]
# Written by a person, made by a person's button, by a bot, by the site, or opening a phase;
# the host's opening post, and a dead player's last.
PostKind = Literal["post", "move", "bot", "news", "phase", "hidden", "opening", "last"]
NoticeKind = Literal[
    "role", "phase", "vote", "deadline", "mention", "prod", "strike", "seat", "host"
]
# A round is a message that every player gets, and a nudge is one that may be dropped. "close" is no
# message: it keeps a finished game attended until the account's folders have been cleared.
MessageKind = Literal["round", "nudge", "answer", "talk", "close"]


class StoredAccount(NamedTuple):
    id: str
    name: str
    name_key: str
    password_hash: str | None  # None for a guest
    unsubscribe_code: str
    created_at: float
    email: str | None = None
    email_confirmed: bool = False
    email_notices: bool = True
    suspended: bool = False


class Queued(NamedTuple):
    """An order that waits for its night."""

    seat: int
    verb: str
    targets: Sequence[int]
    marks: Sequence[str] = ()
    text: str = ""


@dataclass
class Record:
    """Where a game stands. What its host chose is in its `Plan`.

    Its lists and dicts are replaced, never changed, so copies share them.
    """

    id: str
    seed: str
    host_id: str
    host: str
    invitation: str | None  # a private game has one
    practice: bool
    listed: bool
    created_at: float
    revision: int = 0  # counts secret changes too: never shown
    edition: int = 0  # counts changes to the plan and the setup
    cohost_id: str | None = None
    cohost: str | None = None
    numbers_by: str | None = None
    status: Status = "signups"
    seated: int = 0
    vacant: int = 0  # seats that seek a replacement
    starts_at: float | None = None  # until it has come
    phase: str | None = None
    winner: str | None = None
    began_at: float | None = None
    deadline: float | None = None
    remind_at: float | None = None
    twilight_until: float | None = None
    paused_at: float | None = None
    due_at: float | None = None  # when the sweep must next look
    last_posts: dict[str, int] = field(default_factory=dict)  # by channel key
    hidden: list[int] = field(default_factory=list)  # posts of the thread
    queued: list[Queued] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)  # names that a host took off the list
    modkillers: list[str] = field(default_factory=list)  # account ids
    insiders: list[str] = field(default_factory=list)  # the names of hosts who have seen secrets
    aliases: int = 0  # given out so far in an anonymous game, since a leaver's posts keep theirs
    venue: str | None = None  # where its thread is, if not on this site
    thread: str | None = None
    thread_state: str | None = None  # see `hosting.at_venue.state`
    in_review: bool = False  # the night's orders are final, and the dawn is still to come


@dataclass
class Member:
    """Someone on a game's list. One whose standing is "player" holds a seat."""

    number: int  # in the order of joining
    holder: Holder
    account_id: str | None  # for a forum name, that of the browser which has posted a code
    name: str
    standing: Standing
    seat: int | None = None
    prod_at: float | None = None
    prodded: bool = False
    away_until: float | None = None
    wake_at: float | None = None  # a bot's next turn
    open_until: float | None = None  # when a vacancy goes to a bot
    turns: int = 0  # that a bot has had in this phase
    real_name: str | None = None  # where `name` is an alias: a secret until the game is over
    posts: int = 0  # in the thread in this phase, where a house rule counts them
    last_word: bool = False  # dead, with a last post still to make
    # Filled in when the game is over, for the profile.
    side: str | None = None
    role: str | None = None
    won: bool = False
    payout: int = 0

    @property
    def is_bot(self) -> bool:
        return self.holder == "bot"

    @property
    def shows_account(self) -> bool:
        """Whether everyone may know which account this is."""
        return self.holder == "account" and self.real_name is None

    @property
    def is_person(self) -> bool:
        return self.holder in ("account", "forum_name")


class StoredPost(NamedTuple):
    channel: str  # its key
    number: int
    author: str
    kind: PostKind
    phase: str | None
    at: float
    text: str
    html: str


class Notice(NamedTuple):
    kind: NoticeKind
    title: str
    text: str
    link: str
    at: float
    seen: bool = False


class Outgoing(NamedTuple):
    """A row of the outbox."""

    id: str
    address: str | None  # a mailbox, or for a push the session that subscribed
    subject: str
    text: str
    link: str  # a path on this site
    unsubscribe: str | None  # likewise
    attempts: int = 0


class Subscription(NamedTuple):
    """As the browser's Push API gives it."""

    endpoint: str
    p256dh: str
    auth: str


class Receipt(NamedTuple):
    fingerprint: str
    reply: Any | None  # None until the request has been answered


class Unposted(NamedTuple):
    """A message for a venue's thread. Its row goes once its mark has been seen there."""

    number: int
    mark: str
    text: str
    topic: str | None  # what makes it stale, if anything does
    at: float
    set_aside: str | None = None  # why it is not sent again


class SeenPost(NamedTuple):
    """A post in the thread, as it was last seen. Its words are not kept."""

    id: int
    author: str
    address: str
    html: str  # a digest
    length: int  # of its own words
    digest: str  # of those
    votes: list[str]  # as written
    counted: bool  # a vote of its went to the count, and the post has not been gone since


class NotedPost(NamedTuple):
    """A post that did not count, or that changed after it had."""

    number: int
    at: float
    phase: str | None
    author: str
    address: str
    text: str


class SeatCode(NamedTuple):
    code: str
    name: str
    account_id: str
    at: float


class InboxPlace(NamedTuple):
    """How far a venue's inbox has been read."""

    account: str  # whose inbox it is, since a venue can be given another account
    cursor: dict[str, Any]
    number: int  # rises with each message and each change of the cursor


class Received(NamedTuple):
    number: int
    user_id: str
    author: str
    words: str | None  # None if it could not be read
    at: float
    at_latest: float
    conversation: str | None
    games: list[str]  # the titles of those that it may be meant for, if there are several


class Unsent(NamedTuple):
    number: int
    kind: MessageKind
    player: str | None
    chat: int | None  # the place of a group conversation in the game's list of them
    conversation: str | None  # in which the player wrote what this answers
    subject: str
    mark: str
    text: str
    at: float
