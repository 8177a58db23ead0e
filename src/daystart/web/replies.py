"""The API's replies, made from a viewer's `SiteView` alone."""

from datetime import datetime
from operator import not_
from typing import Self

from pydantic import BaseModel, ConfigDict, Field

from daystart.hosting.game.house_page import HouseRules
from daystart.hosting.game.rooms import NOBODY_IN_JSON
from daystart.hosting.reading.site_view import SiteView
from daystart.narration import Format, finding_text, render, role_card
from daystart.rules import NOBODY, View
from daystart.rules.phases import phase_at
from daystart.rules.views import Move, Order
from daystart.store.rows import PostKind


def choice_in_json(view: View, choice: int | str) -> str:
    if isinstance(choice, str):
        return choice
    return NOBODY_IN_JSON if choice == NOBODY else view.players[choice].name


def votes_in_json(view: View) -> dict[str, str]:
    return {view.players[voter].name: choice_in_json(view, to) for voter, to in view.votes}


def _phase(view: View, step: int) -> str:
    return phase_at(step, view.setup.options.first).name


class Excerpt(BaseModel):
    """A reply that takes the fields it names, and no others, from an object that has more.

    Seconds since the epoch become a time in UTC.
    """

    model_config = ConfigDict(from_attributes=True)


class Refusal(BaseModel):
    detail: str


class Token(BaseModel):
    token: str


class Done(BaseModel):
    phase: str | None = Field(description="The phase after this act")
    number: int | None = Field(None, description="Of the post")
    receipt: str | None = None
    hint: str | None = Field(None, description="About a vote in the post that did not count")
    understood: str | None = Field(None, description="How bots read a claim in the post")


class PostReply(Excerpt):
    channel: str
    number: int
    author: str
    text: str
    html: str
    kind: PostKind
    phase: str | None
    at: datetime | None


class PlayerReply(BaseModel):
    name: str
    alive: bool
    role: str | None = Field(description="Where everybody knows it")
    side: str | None = Field(description="Where a death shows that alone")
    bot: bool
    away_until: datetime | None
    open_until: datetime | None = Field(description="Until when the seat seeks a replacement")


class Death(BaseModel):
    phase: str
    player: str
    role: str | None = Field(description="Null where the setup does not show it")


class Save(BaseModel):
    phase: str
    player: str | None


class ClaimReply(BaseModel):
    phase: str
    player: str
    role: str | None
    target: str | None
    result: str | None


class Result(BaseModel):
    phase: str
    player: str
    target: str | None
    result: str


class LegalMove(BaseModel):
    verb: str
    targets: list[str]
    second_targets: list[str] = Field(
        [], exclude_if=not_, description="Only for a move that takes two: whom the second may be"
    )


class GivenOrder(BaseModel):
    player: str
    verb: str
    target: str | None
    targets: list[str] = Field([], exclude_if=not_, description="Both, for an order that has two")
    marks: list[str] = Field([], exclude_if=not_, description="Left out if there are none")
    text: str = Field("", exclude_if=not_, description="Only for a role resolved by hand")


class YouReply(BaseModel):
    name: str
    role: str
    side: str
    card: str
    choice: str | None
    allies: list[str]
    results: list[Result]
    moves: list[LegalMove] = Field(description="What is legal now")
    orders: list[GivenOrder] = Field(description="Tonight's: yours, and picks for the team's kill")
    queueable: list[LegalMove]
    queued: list[GivenOrder]
    dropped: list[str] = Field(default=[], description="Why a queued order was not given tonight")
    uses_left: dict[str, int]
    marks: dict[str, list[str]] = Field(description="By verb, the marks that an order may bear")
    free_text: list[str] = Field(description="The verbs that take `text`, and no target")
    ready: bool
    strikes: int

    @classmethod
    def of(cls, seen: SiteView) -> Self | None:
        view = seen.view
        you = cls.from_view(view, seen.queued, can_queue=seen.can_queue) if view else None
        if you:
            you.dropped = list(seen.dropped)
        return you

    @classmethod
    def from_view(
        cls, view: View, queued: tuple[Order, ...] = (), *, can_queue: bool = False
    ) -> Self | None:
        if view.you is None:
            return None
        you, names = view.you, view.names

        def moves(legal: tuple[Move, ...]) -> list[LegalMove]:
            return [
                LegalMove(
                    verb=verb,
                    targets=[choice_in_json(view, one) for one in targets],
                    second_targets=[names[n] for n in view.second_targets(Move(verb, targets))],
                )
                for verb, targets in legal
            ]

        def orders(given: tuple[Order, ...]) -> list[GivenOrder]:
            return [
                GivenOrder(
                    player=names[o.seat],
                    verb=o.verb,
                    target=None if o.target is None else names[o.target],
                    targets=[names[seat] for seat in o.targets] if o.targets[1:] else [],
                    marks=list(o.marks),
                    text=o.text,
                )
                for o in given
            ]

        return cls(
            name=names[you.seat],
            role=you.role.name,
            side=you.role.side,
            card=render(role_card(view), Format.TEXT),
            choice=you.choice,
            allies=[names[seat] for seat in you.allies],
            results=[
                Result(
                    phase=_phase(view, r.step),
                    player=names[r.seat],
                    target=None if r.target is None else names[r.target],
                    result=finding_text(r.result),
                )
                for r in you.results
            ],
            moves=moves(you.moves),
            orders=orders(you.orders),
            queueable=moves(you.night_moves if can_queue else ()),
            queued=orders(queued),
            uses_left=dict([*you.uses_left.items(), *you.marks_left.items()]),
            marks={verb: list(marks) for verb, marks in you.marks.items()},
            free_text=list(you.free_text),
            ready=you.ready,
            strikes=you.strikes,
        )


class PublicGame(BaseModel):
    """What everybody who may open the game knows of it."""

    id: str
    title: str
    setup: str
    status: str = Field(description="signups, running or over")
    host: str
    cohost: str | None
    private: bool
    pot: int
    seats: int
    seed_hash: str | None = Field(description="Null for a game that was taken over")
    numbers_given: bool = Field(description="The host gave the roll, and so knows the setup")
    starts_at: datetime | None
    start_when_full: bool
    mostly_bots: bool = Field(description="Then it counts in no player's totals")
    calendar_key: str | None = Field(description="Opens a private game's calendar feed")
    deadline: datetime | None
    twilight_until: datetime | None
    paused: bool
    resumes_at: datetime | None = Field(description="When a pause ends, if no host ends it")
    venue: str | None = Field(None, description="Where it is played, if not on this site")
    thread: str | None = Field(None, description="Its thread's address there")
    closed: bool = Field(description="The role list is secret")
    informed: bool = Field(description="The host sees every role, order and chat")
    review_seconds: int = Field(description="How long the host reviews each night; 0 is never")
    in_review: bool = Field(description="The night's orders are final; dawn is at the deadline")
    players: list[PlayerReply] = Field(description="In seat order")
    reserves: list[str]
    spectators: list[str]
    hidden_posts: list[int]
    house_rules: HouseRules
    real_names: dict[str, str] = Field(description="By alias, once an anonymous game is over")
    phase: str | None = Field(None, description="Null before the deal")
    winner: str | None = None
    votes: dict[str, str] = {}
    votes_needed: int | None = None
    draw_in: int | None = Field(None, description="Phases without a death, once a draw is near")
    deaths: list[Death] = []
    saved: list[Save] = []
    claims: list[ClaimReply] = []
    payouts: dict[str, int] = {}

    @classmethod
    def of(cls, seen: SiteView, **own: object) -> Self:
        view = seen.view
        same = ["id", "title", "status", "host", "cohost", "private", "pot", "seats", "seed_hash"]
        same += ["numbers_given", "paused", "reserves", "spectators"]
        same += ["informed", "review_seconds", "in_review"]
        same += ["mostly_bots", "calendar_key", "deadline", "twilight_until", "resumes_at"]
        players = [seated._asdict() | _shown(view, seat) for seat, seated in enumerate(seen.seated)]
        return cls.model_validate(
            {name: getattr(seen, name) for name in same}
            | {"setup": seen.setup.name, "players": players, "hidden_posts": seen.hidden}
            | {"closed": seen.setup.options.closed, "starts_at": seen.schedule.starts_at}
            | {"start_when_full": seen.schedule.start_when_full}
            | ({"venue": seen.venue.name, "thread": seen.venue.thread} if seen.venue else {})
            | {"house_rules": seen.house.rules, "real_names": seen.house.real_names}
            | (_play(view) if view else {})
            | own
        )


class ChannelReply(BaseModel):
    last_post: int
    can_post: bool
    player: str | None = Field(description="For a host, whose line it is")


class UnderstoodPost(BaseModel):
    post: int
    text: str


class QuickReply(BaseModel):
    text: str
    means: str


class GameReply(PublicGame):
    you: YouReply | None = Field(
        description="Null for a viewer without a seat, and before the deal"
    )
    channels: dict[str, ChannelReply]
    standing: str | None = Field(description="player, reserve, spectator or replaced")
    powers: list[str] = Field(description="What this viewer may do as a host now")
    alias: str | None = Field(description="Your name in an anonymous game")
    posts_left: int | None = Field(description="In the thread in this phase, under a cap")
    posts_owed: int = Field(description="What today's minimum still asks of you")
    last_post: bool = Field(description="You are dead, and may make one last post")
    invitation: str | None = Field(description="A private game's code, for its hosts")
    understood: list[UnderstoodPost] = Field(description="Your claims in prose, in this phase")
    replies: list[QuickReply] = Field(description="Posts that would answer a bot's question")
    removed: list[str] = Field(description="Who may not join again, for the hosts")

    @classmethod
    def seen(cls, seen: SiteView) -> Self:
        return cls.of(
            seen,
            you=YouReply.of(seen),
            channels={
                name: ChannelReply(
                    last_post=channel.last_post,
                    can_post=channel.refusal is None,
                    player=seen.callers.get(name),
                )
                for name, channel in seen.channels.items()
            },
            standing=seen.standing,
            powers=sorted(seen.powers),
            invitation=seen.invitation,
            alias=seen.house.alias,
            posts_left=seen.house.posts_left,
            posts_owed=seen.house.posts_owed,
            last_post=seen.house.last_word,
            replies=[one._asdict() for one in seen.replies],
            understood=[one._asdict() for one in seen.understood],
            removed=seen.removed,
        )


def _shown(view: View | None, seat: int) -> dict[str, object]:
    if view is None:
        return {"alive": True, "role": None, "side": None}
    return {name: getattr(view.players[seat], name) for name in ("alive", "role", "side")}


def _play(view: View) -> dict[str, object]:
    ending = view.ending

    def name(seat: int | None) -> str | None:
        return None if seat is None else view.players[seat].name

    return {
        "phase": view.phase.name,
        "winner": ending.winner if ending else None,
        "votes": votes_in_json(view),
        "votes_needed": view.needed if view.phase.kind == "day" and not ending else None,
        "draw_in": view.draw_in,
        "deaths": [
            {"phase": _phase(view, d.step), "player": name(d.seat), "role": d.role or None}
            for d in view.deaths
        ],
        "saved": [{"phase": _phase(view, s.step), "player": name(s.seat)} for s in view.saves],
        "claims": [
            {"phase": _phase(view, c.step), "player": name(c.seat), "role": c.role}
            | {"target": name(c.target), "result": c.result and finding_text(c.result)}
            for c in view.claims
        ],
        "payouts": {name(n): ending.share for n in ending.sharers} if ending else {},
    }
