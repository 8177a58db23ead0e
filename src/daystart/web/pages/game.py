"""A game's page: one channel's posts, with the panels beside them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import HTMLResponse, PlainTextResponse

from daystart import effort
from daystart.errors import BadInput
from daystart.hosting.game.rights import channel_key
from daystart.hosting.game.rooms import Room, no_such_game
from daystart.hosting.reading import channels, rules_and_odds
from daystart.hosting.reading.awaiting import Awaiting, awaiting
from daystart.hosting.reading.host_view import seats_for_host
from daystart.hosting.reading.site_view import SiteView, site_view
from daystart.markup.rendering import quote
from daystart.rules.talk import THREAD
from daystart.service.refusals import NotFound
from daystart.store import Connection, places
from daystart.store.rows import StoredPost
from daystart.web import calendar_feed, streams
from daystart.web.heavy_requests import IN_TURN_TO_QUOTE
from daystart.web.pages.base import Page, Visit
from daystart.web.pages.templating import templates
from daystart.web.requests import origin_of

router = APIRouter(prefix="/games/{id}")
PAGE_SIZE = 50
_QUOTES = 20
_DEAD_INVITATION = (
    "There is no such game, or the invitation was cut short or changed: ask whoever sent it for"
    " the current link. A game that you have joined is in your lobby."
)

Quoted = Annotated[list[int] | None, Query(alias="quote", max_length=_QUOTES)]


@dataclass(frozen=True)
class Window:
    """The stretch of a channel that a page shows: a numbered page, or else the latest posts."""

    last_post: int
    page: int | None

    @property
    def pages(self) -> int:
        return page_of(self.last_post)

    @property
    def after(self) -> int:
        if self.page is None:
            return max(0, self.last_post - PAGE_SIZE)
        return (self.page - 1) * PAGE_SIZE

    @property
    def at_the_end(self) -> bool:
        return self.after + PAGE_SIZE >= self.last_post

    @property
    def links(self) -> list[int]:
        here = self.page or self.pages
        return sorted({1, here - 1, here, here + 1, self.pages} - {0, self.pages + 1})


def page_of(number: int) -> int:
    return max(0, number - 1) // PAGE_SIZE + 1


def channel_link(game_id: str, channel: str, page: int | None = None) -> str:
    query = [f"channel={channel}"] * (channel != THREAD) + [f"page={page}"] * (page is not None)
    return f"/games/{game_id}{'?' * bool(query)}{'&'.join(query)}"


@router.get("", dependencies=[IN_TURN_TO_QUOTE])
def game(
    visit: Page, id: str, channel: str = THREAD, page: int | None = None, quoted: Quoted = None
) -> Response:
    return visit.render("game/game.html", **game_values(visit, id, channel, page, quoted or ()))


def game_values(
    visit: Visit, game_id: str, channel: str, page: int | None = None, quoted: Sequence[int] = ()
) -> dict[str, Any]:
    me = visit.account
    with visit.site.reading(game_id, me) as (connection, room):
        last = room.last_post(channel_key(room, me, channel))
        window = Window(last, None if page is None else max(1, min(page, page_of(last))))
        posts = channels.read_posts(
            connection, room, me, channel, after=window.after, limit=PAGE_SIZE
        )
        values = _panel_values(visit, connection, room, channel)
        values |= {
            "first_pane": _first_pane(values["game"], values["awaits"], channel, page),
            "window": window,
            "posts": posts,
            "draft": _quotes(visit, connection, room, channel, quoted),
            "notes": places.notes_of(connection, game_id, me.id) if me else None,
        }
    return values


@router.get("/panels")
def panels(visit: Page, id: str, channel: str = THREAD) -> Response:
    """The parts of the page that change as the game goes on, for its script to swap in."""
    with visit.site.reading(id, visit.account) as (connection, room):
        channel_key(room, visit.account, channel)
        values = _panel_values(visit, connection, room, channel)
    return HTMLResponse(visit.html("game/panels.html", **values))


@router.get("/live")
def live(visit: Page, id: str, after: str = "") -> Response:
    room = visit.site.read_room(id, visit.account)
    encode = _article_for_hosts if room.is_host(visit.account) else _article
    me, session = visit.account, visit.session
    return streams.stream(visit.request, room, me, (session, "session"), after, encode)


@router.get("/quote", dependencies=[IN_TURN_TO_QUOTE])
def quote_posts(visit: Page, id: str, channel: str = THREAD, quoted: Quoted = None) -> Response:
    with visit.site.reading(id, visit.account) as (connection, room):
        return PlainTextResponse(_quotes(visit, connection, room, channel, quoted or ()))


@router.get("/posts/{number}")
def permalink(visit: Page, id: str, number: int, channel: str = THREAD) -> Response:
    room = visit.site.read_room(id, visit.account)
    if not 1 <= number <= room.last_post(channel_key(room, visit.account, channel)):
        raise NotFound("There is no such post.")
    return visit.redirect(f"{channel_link(id, channel, page_of(number))}#p{number}")


@router.get("/unread")
def first_unread(visit: Page, id: str, channel: str = THREAD) -> Response:
    with visit.site.reading(id, visit.account) as (connection, room):
        read = channels.read_up_to(connection, room, visit.account).get(channel, 0)
    if 0 < read < room.last_post(channel_key(room, visit.account, channel)):
        return permalink(visit, id, read + 1, channel)
    return visit.redirect(f"{channel_link(id, channel)}#{'compose' if read else 'thread'}")


@router.get("/invitation/{code}")
def invitation(visit: Page, id: str, code: str) -> Response:
    code = code.rstrip(".,;:!?)]>") or code  # the end of the sentence that it was pasted from
    return invitation_page(visit, id, code) or visit.redirect(f"/games/{id}")


@router.get("/calendar.ics")
def calendar(visit: Page, id: str, key: str = "") -> Response:
    return calendar_feed.respond(visit.request, id, visit.account, key)


def invitation_page(
    visit: Visit, game_id: str, code: str, refusal: BadInput | None = None
) -> Response | None:
    """None for someone who is in already."""
    with visit.site.database.read() as connection:
        room = visit.site.rooms.load(connection, game_id)
    if room and room.admits(visit.account):
        return None
    if room is None or not room.invites(code):
        # The same whether or not there is such a game.
        raise NotFound(_DEAD_INVITATION) if code else no_such_game()
    game = site_view(room, None, visit.site.clock())
    pace = rules_and_odds.pace_line(game)
    return visit.render("game/invitation.html", refusal, game=game, code=code, pace=pace)


def _first_pane(game: SiteView, awaits: Awaiting, channel: str, page: int | None) -> str:
    """What a phone shows first: the talk, unless the viewer's business is elsewhere."""
    if channel != THREAD or page is not None:
        return "talk"
    if game.view is None or game.view.ending or game.venue or awaits.replaces:
        return "move"
    if game.view.phase.kind == "day":
        return "move" if awaits.move and game.view.you and game.view.you.new_card else "talk"
    return "move" if game.view.you else "game" if "advance" in game.powers else "talk"


def _panel_values(visit: Visit, connection: Connection, room: Room, channel: str) -> dict[str, Any]:
    game = site_view(room, visit.account, visit.site.clock())
    origin = origin_of(visit.request)
    key = f"?key={game.calendar_key}" if game.calendar_key else ""
    return {
        "game": game,
        "awaits": awaiting(connection, room, visit.account, game),
        "seats": seats_for_host(room, visit.account) if game.sees_all else (),
        "channel": channel,
        "channel_link": partial(channel_link, game.id),
        "read_up_to": channels.read_up_to(connection, room, visit.account),
        "pace": rules_and_odds.pace_line(game),
        "calendar_link": f"{origin}/games/{game.id}/calendar.ics{key}",
        "invitation": _link_to_share(game, origin),
    }


def _quotes(
    visit: Visit, connection: Connection, room: Room, channel: str, numbers: Sequence[int]
) -> str:
    read = partial(channels.read_posts, connection, room, visit.account, channel, limit=1)
    found = [post for number in numbers for post in read(after=number - 1) if post.number == number]
    return "\n".join(effort.POST.run(quote, post.author, post.number, post.text) for post in found)


def _article(room: Room, post: StoredPost, *, can_hide: bool = False) -> str:
    html = templates.get_template("game/post.html").render(
        post=post, game_id=room.record.id, can_hide=can_hide
    )
    return json.dumps({"channel": post.channel, "number": post.number, "html": html})


_article_for_hosts = partial(_article, can_hide=True)


def _link_to_share(game: SiteView, origin: str) -> str | None:
    """A private game's invitation, or for a host who seeks players the game's own address."""
    if game.invitation:
        return f"{origin}/games/{game.id}/invitation/{game.invitation}"
    return f"{origin}/games/{game.id}" if "start" in game.powers and not game.venue else None
