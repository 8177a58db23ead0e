"""Opening games, and reading them."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, BeforeValidator, Field

from daystart import setups
from daystart.accounts import people
from daystart.accounts.tokens import Account, Kind
from daystart.hosting.acts import new_games, place_keeping, posting
from daystart.hosting.at_venue import taking_over
from daystart.hosting.game.rooms import NOBODY_IN_JSON
from daystart.hosting.reading import channels, history, lobby, rules_and_odds
from daystart.hosting.reading.site_view import site_view
from daystart.narration import Format, render, story
from daystart.service import limits
from daystart.store import places
from daystart.store.plans import Plan
from daystart.store.rows import Status
from daystart.web import bodies, calendar_feed, replies, streams
from daystart.web.api.base import Bearer, Caller, Key, TheSite, Viewer
from daystart.web.heavy_requests import IN_TURN_TO_RENDER, IN_TURN_TO_SEARCH
from daystart.web.requests import address_of, once, site_of

router = APIRouter(tags=["Games"])
PAGE = 200


class Created(BaseModel):
    id: str
    token: str | None = Field(default=None, description="A new guest's, for a caller without one")


class ListingReply(replies.Excerpt):
    id: str
    title: str
    setup_title: str
    status: Status
    host: str
    seated: int
    size: int | None
    vacant: int = Field(description="Seats that seek a replacement")
    starts_at: datetime | None
    phase: str | None
    winner: str | None
    created_at: float = Field(description="Give the last one as `before` for the next page")


class Games(BaseModel):
    games: list[ListingReply]


class Posts(BaseModel):
    posts: list[replies.PostReply]


class Read(BaseModel):
    player: str
    suspects: bool


class Preview(BaseModel):
    html: str
    receipt: str | None
    hint: str | None
    reads: list[Read] | None = Field(
        default=None, description="Whom bots would take it to accuse or trust"
    )
    named: list[str] = Field(default=[], description="Players that it names with no read")
    claims: str = Field(default="", description="What bots would take it to claim")


class CountReply(BaseModel):
    phase: str
    votes: dict[str, str]
    votes_needed: int


class VoteReply(BaseModel):
    phase: str
    post: int
    voter: str
    choice: str | None = Field(description="Null is an unvote")


class History(BaseModel):
    votes: list[VoteReply]


class Possible(BaseModel):
    fits: bool
    roles: dict[str, str] = Field(description="The chance of at least one, as a fraction")
    more: dict[str, str] = Field(description="The same, beyond those flipped and claimed")


class Notes(BaseModel):
    text: str
    version: str


class Unread(BaseModel):
    read_up_to: dict[str, int]


@router.get("/games")
def list_games(
    site: TheSite, status: Status = "signups", before: float | None = None, seeking: bool = False
) -> Games:
    """Public games, newest first, a page at a time. With `seeking`, those with a vacant seat."""
    found = site.database.read_one(lobby.public_games, status, before, seeking=seeking)
    return Games.model_validate({"games": found})


@router.post("/games", response_model_exclude_none=True)
def create_game(site: TheSite, caller: Caller, body: bodies.NewGame, key: Key = None) -> Created:
    """Open sign-ups, or with `sheet` take over a running game. The caller is the host."""
    if body.sheet is None:
        return open_signups(site, caller, body.plan, key)
    just_once = once(caller, key, "create", repr(body))
    handover = taking_over.Handover(body.sheet, body.first_post, body.ends_at)
    worked_out = taking_over.work_out(site, caller, body.plan, handover)
    return Created(id=taking_over.go_ahead(site, worked_out, just_once).result())


def open_signups(site: TheSite, host: Account, plan: Plan, key: str | None) -> Created:
    just_once = once(host, key, "create", repr(plan))
    return Created(id=new_games.create(site, host, plan, just_once).result())


@router.post("/practice", response_model_exclude_none=True)
def play_against_bots(
    request: Request, viewer: Viewer, body: bodies.Practice | None = None, key: Key = None
) -> Created:
    """Start a live game against bots. No account is needed."""
    return practise(request, viewer, body or bodies.Practice(), key, "api")


def practise(
    request: Request, viewer: Account | None, body: bodies.Practice, key: str | None, kind: Kind
) -> Created:
    """Without a viewer it makes a guest, whose token is of this kind."""
    site = site_of(request)
    setups.find_setup(body.setup, None)  # before a guest is made
    player, token = (viewer, None) if viewer else people.add_guest(site, kind, address_of(request))
    just_once = once(player, key, "practice", body.setup)
    return Created(id=new_games.practise(site, player, body.setup, just_once).result(), token=token)


@router.get("/games/{id}")
def view_game(site: TheSite, id: str, viewer: Viewer) -> replies.GameReply:
    """The game as this viewer may know it."""
    return replies.GameReply.seen(site_view(site.read_room(id, viewer), viewer, site.clock()))


@router.get("/games/{id}/posts", dependencies=[IN_TURN_TO_SEARCH])
def read_posts(
    request: Request,
    site: TheSite,
    id: str,
    viewer: Viewer,
    channel: str = "thread",
    after: Annotated[int, BeforeValidator(lambda given: given or 0)] = 0,
    author: Annotated[list[str] | None, Query(description="Only these players' posts")] = None,
    search: Annotated[str, Query(description='Only posts with every word and "phrase"')] = "",
) -> Posts:
    """A page of a channel's posts. It is empty at the end."""
    if search:
        site.limiter.spend(limits.SEARCHES, viewer.id if viewer else address_of(request))
    with site.reading(id, viewer) as (connection, room):
        found = channels.read_posts(
            connection,
            room,
            viewer,
            channel or "thread",
            after=after,
            limit=PAGE,
            authors=author or (),
            search=search,
        )
    return Posts.model_validate({"posts": found})


@router.get("/games/{id}/events", response_class=Response, status_code=200)
def follow_game(
    request: Request, site: TheSite, id: str, viewer: Viewer, bearer: Bearer, after: str = ""
) -> Response:
    """Server-sent events: `post`, `game` (the public view) and `you` (your seat's secrets).

    To resume, send the last event's id as `Last-Event-ID` or as `after`.
    """
    room, token = site.read_room(id, viewer), bearer.credentials if bearer else ""
    return streams.stream(request, room, viewer, (token, "api"), after, streams.post_as_json)


@router.post("/games/{id}/preview", dependencies=[IN_TURN_TO_RENDER])
def preview_post(site: TheSite, id: str, caller: Caller, body: bodies.NewPost) -> Preview:
    """How a post would look. Nothing is posted."""
    site.limiter.spend(limits.PREVIEWS, caller.id)
    room = site.read_room(id, caller)
    html, vote, reading = posting.preview(room, caller, body.channel, body.text, body.means)
    shown = Preview(html=html, receipt=vote.receipt, hint=vote.hint)
    if reading:
        reads = reading.reads.items()
        shown.reads = [Read(player=name, suspects=read) for name, read in reads if read is not None]
        shown.named, shown.claims = [name for name, read in reads if read is None], reading.claims
    return shown


@router.get("/games/{id}/count")
def count_at_post(site: TheSite, id: str, viewer: Viewer, post: int) -> CountReply:
    """The vote count as of a post of the thread."""
    seen = history.count_at(site.read_room(id, viewer), post).view
    return CountReply(
        phase=seen.phase.name, votes=replies.votes_in_json(seen), votes_needed=seen.needed
    )


@router.get("/games/{id}/votes")
def vote_history(site: TheSite, id: str, viewer: Viewer) -> History:
    """Every vote and unvote so far."""
    return History(
        votes=[
            VoteReply(
                phase=day.name,
                post=ballot.post,
                voter=ballot.voter,
                choice=None if ballot.choice is None else ballot.choice_name or NOBODY_IN_JSON,
            )
            for day in history.days(site.read_room(id, viewer))
            for ballot in day.ballots
        ]
    )


@router.get("/games/{id}/possible")
def still_possible(
    site: TheSite, id: str, viewer: Viewer, claim: Annotated[list[str] | None, Query()] = None
) -> Possible:
    """What the roll may still hold, from public flips and any roles that you add as claims."""
    seen = site_view(site.read_room(id, viewer), None, site.clock())
    odds = rules_and_odds.odds(seen, claim or ())
    roles, more = ({r: str(p) for r, p in table.items()} for table in (odds.roles, odds.more))
    return Possible(fits=odds.fits, roles=roles, more=more)


@router.get("/games/{id}/rules", response_class=PlainTextResponse)
def rules(site: TheSite, id: str, viewer: Viewer, format: Format = Format.TEXT) -> str:
    """This game's rules, with its options."""
    seen = site_view(site.read_room(id, viewer), None, site.clock())
    return render(rules_and_odds.rules(seen), format)


@router.get("/games/{id}/reveal", response_class=PlainTextResponse)
def reveal_all(site: TheSite, id: str, viewer: Viewer, format: Format = Format.TEXT) -> str:
    """Every role, the payout, and each night explained, once the game is over."""
    room = site.read_room(id, viewer)
    game = channels.finished_game(room)
    return render(channels.the_reveal(room).add(story(game)), format)


@router.get("/games/{id}/sheet", response_class=PlainTextResponse)
def sheet(site: TheSite, id: str, viewer: Viewer) -> str:
    """The game sheet, once the game is over. An informed host gets it at any time."""
    return channels.sheet(site.read_room(id, viewer), viewer)


@router.get("/games/{id}/calendar.ics", response_class=calendar_feed.CalendarResponse)
def calendar(request: Request, id: str, viewer: Viewer, key: str = "") -> Response:
    """The deadlines as an iCalendar feed. A private game's `calendar_key` does for a token."""
    return calendar_feed.respond(request, id, viewer, key)


@router.get("/games/{id}/notes")
def read_notes(site: TheSite, id: str, caller: Caller) -> Notes:
    """Your private notes on this game."""
    with site.reading(id, caller) as (connection, room):
        notes = places.notes_of(connection, room.record.id, caller.id)
    return Notes(text=notes.text, version=notes.version)


@router.post("/games/{id}/notes")
def save_notes(site: TheSite, id: str, caller: Caller, body: bodies.NewNotes) -> Notes:
    """Replace your private notes."""
    room = site.read_room(id, caller)
    saved = place_keeping.save_notes(site, room, caller, body.text, body.version).result()
    return Notes(text=body.text, version=saved.version)


@router.get("/games/{id}/bookmarks")
def read_bookmarks(site: TheSite, id: str, caller: Caller) -> Unread:
    """The last post that you have read in each channel."""
    with site.reading(id, caller) as (connection, room):
        return Unread(read_up_to=channels.read_up_to(connection, room, caller))


@router.post("/games/{id}/bookmarks")
def move_bookmark(site: TheSite, id: str, caller: Caller, body: bodies.Bookmark) -> Unread:
    """Mark a channel as read up to a post."""
    site.limiter.spend(limits.MOVES, caller.id)
    place_keeping.mark_read(
        site, site.read_room(id, caller), caller, body.channel, body.number
    ).result()
    return read_bookmarks(site, id, caller)
