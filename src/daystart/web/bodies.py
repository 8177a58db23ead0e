"""What a request may say. A JSON body and a page's form are read into the same shapes."""

from datetime import datetime
from typing import Annotated

from pydantic import Field, model_validator

from daystart.errors import BadInput
from daystart.markup.rendering import MAX_POST_LENGTH
from daystart.service import limits
from daystart.shapes import Body as Body
from daystart.shapes import Word
from daystart.store.plans import OCCASIONS, Names, Plan

Number = Annotated[int, Field(ge=0, le=2**31 - 1)]
ForPhase = Annotated[
    Word | None, Field(description="The phase that this is meant for. In any other it is refused.")
]
Marks = Annotated[
    list[Word], Field(default=[], max_length=10, description="Of those in `you.marks`")
]
OrderText = Annotated[str, Field(description="The order, for a verb in `you.free_text`")]


class NewGame(Plan):
    """A game's settings, and for one that is taken over, where it stands."""

    sheet: str | None = Field(
        default=None, description="In place of `setup`: a game sheet whose last phase is open"
    )
    first_post: str | None = Field(
        default=None, description="With a sheet, by day: the address of the day's first post"
    )
    ends_at: datetime | None = Field(
        default=None, description="With a sheet: when its open phase ends. Else it runs in full"
    )

    @model_validator(mode="before")
    @classmethod
    def _a_sheet_has_a_title(cls, given: object) -> object:
        if isinstance(given, dict) and given.get("sheet") is not None:
            return {"title": ""} | given
        return given

    @property
    def plan(self) -> Plan:
        if self.sheet is None and (self.first_post or self.ends_at):
            raise BadInput("`first_post` and `ends_at` are for a game that comes with a sheet.")
        return Plan.model_validate(self.model_dump(include=set(Plan.model_fields)))


class Credentials(Body):
    name: Word
    password: str


class Practice(Body):
    setup: Word = "c9pp"


class Joining(Body):
    invitation: Word | None = Field(None, description="The code of a private game")


class Start(Body):
    numbers: list[int] | None = Field(None, max_length=100, description="The roll, if you give it")
    bots: bool = Field(False, description="Fill the empty seats with bots")


class InPhase(Body):
    phase: ForPhase = None


class QueuedOrder(Body):
    verb: Word
    target: Word | None = Field(None, description="A player, (nobody), or a pregame choice")
    targets: list[Word] = Field(
        default=[], max_length=2, description="In place of `target`, for a move that takes two"
    )
    marks: Marks
    text: OrderText = ""

    @property
    def aim(self) -> str | list[str] | None:
        if self.target and self.targets:
            raise BadInput("Give target or targets, and not both.")
        return self.targets or self.target


class NewMove(InPhase, QueuedOrder):
    pass


class OrderFor(NewMove):
    player: Word


class Ruling(InPhase):
    ruling: Word = Field(
        description="blocks, protects, kills, revives, tells, makes, declares or clears"
    )
    player: Word
    text: str = Field("", description="What is told, or your words on the new role's card")
    role: Word = Field("", description="For makes")


class Winner(InPhase):
    side: Word = Field(description="A side of this game, or draw")


class NewClaim(InPhase):
    role: Word | None = None
    target: Word | None = None
    result: Word | None = None


class NewPost(Body):
    phase: Word | None = Field(None, description="In any other phase, a post that votes is refused")
    channel: Word = "thread"
    text: str = Field(description=f"BBCode or Markdown, up to {MAX_POST_LENGTH:,} characters")
    means: list[Word] = Field(
        [],
        max_length=24,
        description="For bots, in place of their reading: `accuse Ann`, `no claim`",
    )


class Absence(Body):
    days: int = Field(description=f"Up to {limits.ABSENCE_DAYS}; 0 says that you are back")


class Extension(InPhase):
    seconds: Number


class Text(Body):
    text: str


class Flavour(Body):
    occasion: Word = Field(description=OCCASIONS)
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


class NewThread(Body):
    thread: str = Field(description="Its address")


class Nicknames(Body):
    player: Word
    nicknames: Annotated[list[Word], Field(max_length=100)] | Word = Field(
        default=[], description="A list, or text with commas. They replace the earlier ones"
    )


class Answer(Body):
    post: int = Field(description="The venue's id of the post in doubt")
    target: Word | None = Field(None, description="Without this or `unvote`, it is void")
    unvote: bool = False


class PlayerInPhase(InPhase):
    player: Word


class SetVote(PlayerInPhase):
    target: Word | None = Field(None, description="Null voids the vote")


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
