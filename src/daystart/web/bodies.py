"""What a request may say. A JSON body and a page's form are read into the same shapes."""

from datetime import datetime
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from daystart.markup.rendering import MAX_POST_LENGTH
from daystart.service import limits
from daystart.store.plans import Plan

Word = Annotated[str, Field(max_length=200)]
Writing = Annotated[str, AfterValidator(lambda text: text.replace("\r\n", "\n").strip())]
Number = Annotated[int, Field(ge=0, le=2**31 - 1)]
Names = Annotated[
    Annotated[list[Word], Field(max_length=limits.ONLOOKERS)] | str,
    Field(description="Names at the venue, or a list of them as text"),
]
ForPhase = Annotated[
    Word | None, Field(description="The phase that this is meant for. In any other it is refused.")
]
_OCCASIONS = "`death`, `dawn`, `death of NAME` or `dawn of Day 2`"
Marks = Annotated[list[Word], Field(max_length=10, description="Of those in `you.marks`")]
OrderText = Annotated[str, Field(description="The order, for a verb in `you.free_text`")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        return {name: value for name, value in given.items() if value is not None}


class Credentials(Body):
    name: Word
    password: str


class NewGame(Body):
    setup: Word = Field("", description="cb, c9pp, mountainous, c9, matrix6 or newd3")
    title: str
    setup_file: str | None = Field(None, description="A setup of your own, as TOML")
    roles: str | None = Field(None, description="A role list, one role a line: a closed game")
    options: dict[Word, bool | int | Word | list[Word]] = Field({}, max_length=50)
    pot: int = 0
    size: int | None = Field(
        None, title="The number of seats", description="Where the setup leaves a choice"
    )
    private: bool = Field(False, description="Only for those with the invitation")
    day_seconds: int | None = None
    night_seconds: int | None = Field(None, description="With neither length, cb keeps its clock")
    time_zone: Word = Field("UTC", description="Of the times of day, such as America/New_York")
    prod_seconds: int | None = Field(
        None, title="The silence before a prod", description="0 is never"
    )
    deadline_time: Word | None = Field(None, description="Days end at this time, such as 20:00")
    skip_weekends: bool = Field(False, description="The clock stands still on Saturday and Sunday")
    start_at: datetime | None = Field(None, description="Without an offset, in `time_zone`")
    start_when_full: bool = Field(False, description="Deal as soon as every seat is taken")
    start_with_bots: bool = Field(False, description="At `start_at`, bots fill the empty seats")
    reserves_move_up: bool = Field(False, description="Into a seat that is freed during sign-ups")
    seek_seconds: int | None = Field(
        None, title="The search for a replacement", description="Before a bot gets a vacant seat"
    )
    pause_seconds: int | None = Field(
        None, title="The longest pause", description="Then the game resumes by itself"
    )
    venue: Word | None = Field(None, description="Where the game is played, if not on this site")
    thread: str | None = Field(None, description="Its thread's address there")
    players: Names | None = Field(None, description="Left out: players post /in")
    vote_words: list[Word] = Field([], max_length=20, description="At a venue, beside Vote")
    unvote_words: list[Word] = Field([], max_length=20)
    plain_votes: bool = Field(False, description="At a venue, a vote need not be in bold")
    count_seconds: int | None = Field(
        None, title="The time between counts", description="At a venue. 0 is only on request"
    )
    informed: bool = Field(False, description="The host sees every secret, and holds no seat")
    review_seconds: int | None = Field(
        None, title="The review", description="An informed host's, before each dawn"
    )
    opening: Writing | None = Field(None, description="Your opening post, in BBCode or Markdown")
    flavour: dict[Word, Writing] = Field({}, description=f"By occasion: {_OCCASIONS}")
    twilight_seconds: int | None = Field(
        None, title="Twilight", description="How long the thread stays open after a hammer"
    )
    pregame_talk: bool = Field(False, description="The thread is open in Pregame")
    last_post: bool = Field(False, description="The dead may make one last post")
    spectator_chat: bool = Field(False, description="Spectators get the channel `spectators`")
    post_cap: int | None = Field(None, description="A player's most posts in the thread a phase")
    post_minimum: int | None = Field(None, description="Fewer posts in a day are a strike")
    anonymous: bool = Field(False, description="Everyone has an alias until the game is over")

    def plan(self) -> Plan:
        return Plan(**dict(self))


class Practice(Body):
    setup: Word = "c9pp"


class Joining(Body):
    invitation: Word | None = Field(None, description="The code of a private game")


class Start(Body):
    numbers: list[int] | None = Field(None, max_length=100, description="The roll, if you give it")
    bots: bool = Field(False, description="Fill the empty seats with bots")


class InPhase(Body):
    phase: ForPhase = None


class NewMove(InPhase):
    verb: Word
    target: Word | None = Field(None, description="A player, (nobody), or a pregame choice")
    marks: Marks = []
    text: OrderText = ""


class OrderFor(NewMove):
    player: Word


class Ruling(InPhase):
    ruling: Word = Field(description="blocks, protects, kills, revives, tells, makes or clears")
    player: Word
    text: str = Field("", description="What is told, or your words on the new role's card")
    role: Word = Field("", description="For makes")


class Winner(InPhase):
    side: Word = Field(description="A side of this game, or draw")


class QueuedOrder(Body):
    verb: Word
    target: Word | None = None
    marks: Marks = []
    text: OrderText = ""


class NewClaim(InPhase):
    role: Word | None = None
    target: Word | None = None
    result: Word | None = None


class NewPost(Body):
    phase: Word | None = Field(None, description="In any other phase, a post that votes is refused")
    channel: Word = "thread"
    text: str = Field(description=f"BBCode or Markdown, up to {MAX_POST_LENGTH:,} characters")


class Absence(Body):
    days: int = Field(description=f"Up to {limits.ABSENCE_DAYS}; 0 says that you are back")


class Extension(InPhase):
    seconds: Number


class Text(Body):
    text: str


class Flavour(Body):
    occasion: Word = Field(description=_OCCASIONS)
    text: str = Field("", description="Empty takes it away")


class NamedPlayer(Body):
    player: Word


class Replacement(NamedPlayer):
    reserve: Word | None = Field(
        None, description="Left out: the first reserve, or else a search or a bot"
    )
    bot: bool = Field(False, description="A bot, even if a reserve is waiting")


class NewPlayers(Body):
    players: Names
    reserves: bool = False


class Answer(Body):
    post: int = Field(description="The venue's id of the post in doubt")
    target: Word | None = Field(None, description="Without this or `unvote`, it is void")
    unvote: bool = False


class Dismissal(Body):
    id: Number


class Cohost(Body):
    name: Word | None = None


class OwnPost(Body):
    number: Number


class Hiding(Body):
    number: Number
    hidden: bool = True


class NewNotes(Text):
    version: str | None = Field(
        None, description="Of the notes that you began from. If they have changed since: 409"
    )


class Bookmark(Body):
    channel: Word = "thread"
    number: Number


class Label(Body):
    label: Word


class NewPassword(Body):
    old_password: str
    password: str


class NewEmail(Body):
    address: str = Field("", description="Empty removes it")
    password: str


class MailChoice(Body):
    notices: bool = False


class Name(Body):
    name: Word
