"""A game's settings: what each one means, and what it comes to when it is left out."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from daystart.rules import Setup
from daystart.shapes import Body, Word, Writing

HOUR = 3600
USUAL_DAY, USUAL_NIGHT = 48 * HOUR, 24 * HOUR
USUAL_SILENCE = 48 * HOUR
LONG_DAY = 12 * HOUR  # from here on a game has prods, unless its host says otherwise
LONGEST_PHASE = 30 * 24 * HOUR
OCCASIONS = "`death`, `dawn`, `death of NAME` or `dawn of Day 2`"
Names = Annotated[
    Annotated[list[Word], Field(max_length=200)] | str,
    Field(description="Names at the venue, or a list of them as text"),
]


# The API's body, the form and the stored JSON are all this one shape. It may hold a host's secrets.
# A stored plan that lacks a field takes its default, so a new field needs no migration.
class Plan(Body):
    """A game's settings, as its host gave them."""

    model_config = ConfigDict(frozen=True)

    setup: Word = Field(default="", description="cb, c9pp, mountainous, c9, matrix6 or newd3")
    title: str
    setup_file: str | None = Field(default=None, description="A setup of your own, as TOML")
    roles: str | None = Field(
        default=None, description="A role list, one role a line: a closed game"
    )
    options: dict[Word, bool | int | Word | list[Word]] = Field(default={}, max_length=50)
    pot: int = 0
    size: int | None = Field(
        default=None, title="The number of seats", description="Where the setup leaves a choice"
    )
    private: bool = Field(default=False, description="Only for those with the invitation")
    day_seconds: int | None = None
    night_seconds: int | None = Field(
        default=None, description="With neither length, cb keeps its clock"
    )
    time_zone: Word = Field(
        default="UTC", description="Of the times of day, such as America/New_York"
    )
    prod_seconds: int | None = Field(
        default=None, title="The silence before a prod", description="0 is never"
    )
    deadline_time: Word | None = Field(
        default=None, description="Days end at this time, such as 20:00"
    )
    skip_weekends: bool = Field(
        default=False, description="The clock stands still on Saturday and Sunday"
    )
    start_at: datetime | None = Field(default=None, description="Without an offset, in `time_zone`")
    start_when_full: bool = Field(default=False, description="Deal as soon as every seat is taken")
    start_with_bots: bool = Field(
        default=False, description="At `start_at`, bots fill the empty seats"
    )
    reserves_move_up: bool = Field(
        default=False, description="Into a seat that is freed during sign-ups"
    )
    seek_seconds: int | None = Field(
        default=None,
        title="The search for a replacement",
        description="Before a bot gets a vacant seat",
    )
    pause_seconds: int | None = Field(
        default=None, title="The longest pause", description="Then the game resumes by itself"
    )
    venue: Word | None = Field(
        default=None, description="Where the game is played, if not on this site"
    )
    thread: str | None = Field(default=None, description="Its thread's address there")
    signup_thread: str | None = Field(default=None, description="A thread for the sign-ups alone")
    thread_a_day: bool = Field(default=False, description="Open a new thread at each dawn")
    players: Names | None = Field(default=None, description="Left out: players post /in")
    secrets: Literal["site", "messages"] = Field(
        default="site", description="At a venue, how roles, orders and results travel"
    )
    vote_words: list[Word] = Field(default=[], max_length=20, description="At a venue, beside Vote")
    unvote_words: list[Word] = Field(default=[], max_length=20)
    plain_votes: bool = Field(default=False, description="At a venue, a vote need not be in bold")
    coloured_votes: bool = Field(default=False, description="At a venue, colour counts as bold")
    count_seconds: int | None = Field(
        default=None,
        title="The time between counts",
        description="At a venue. 0 is only on request",
    )
    informed: bool = Field(
        default=False, description="The host sees every secret, and holds no seat"
    )
    review_seconds: int | None = Field(
        default=None, title="The review", description="An informed host's, before each dawn"
    )
    opening: Writing | None = Field(
        default=None, description="Your opening post, in BBCode or Markdown"
    )
    flavour: dict[Word, Writing] = Field(default={}, description=f"By occasion: {OCCASIONS}")
    twilight_seconds: int | None = Field(
        default=None, title="Twilight", description="How long the thread stays open after a hammer"
    )
    pregame_talk: bool = Field(default=False, description="The thread is open in Pregame")
    last_post: bool = Field(default=False, description="The dead may make one last post")
    spectator_chat: bool = Field(
        default=False, description="Spectators get the channel `spectators`"
    )
    post_cap: int | None = Field(
        default=None, description="A player's most posts in the thread a phase"
    )
    post_minimum: int | None = Field(default=None, description="Fewer posts in a day are a strike")
    anonymous: bool = Field(
        default=False, description="Everyone has an alias until the game is over"
    )

    @property
    def by_message(self) -> bool:
        return self.secrets == "messages"

    def lengths(self, setup: Setup) -> tuple[int, int] | tuple[None, None]:
        """The seconds in a day and in a night, or None where the setup's daily clock is kept."""
        day, night = self.day_seconds, self.night_seconds
        if setup.clock and not (day or night):
            return None, None
        day = day or (min(2 * night, LONGEST_PHASE) if night else USUAL_DAY)
        return day, night or max(1, day // 2)

    def silence(self, setup: Setup) -> int:
        """The seconds of silence that earn a prod. 0 is never."""
        if self.prod_seconds is not None:
            return self.prod_seconds
        day, _ = self.lengths(setup)
        return USUAL_SILENCE if day is None or day >= LONG_DAY else 0

    def fixed_size(self, setup: Setup) -> int | None:
        """The number of seats, or None if it depends on how many join."""
        least, most = setup.deal.min_players, setup.deal.max_players
        return self.size or (most if least == most else None)
