"""A game's other pages: search, the votes, what is still possible, its rules and the reveal."""

from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Query, Response
from fastapi.responses import PlainTextResponse

from daystart import effort
from daystart.hosting.game.rooms import Room
from daystart.hosting.reading import channels, history, rules_and_odds, timeline
from daystart.hosting.reading.claims_made import claims_made
from daystart.hosting.reading.search import marked
from daystart.hosting.reading.site_view import site_view
from daystart.narration import hindsight
from daystart.rules.talk import THREAD
from daystart.service import limits
from daystart.web.heavy_requests import IN_TURN
from daystart.web.pages.base import Page, Visit
from daystart.web.pages.game import PAGE_SIZE
from daystart.web.pages.wagon_chart import wagon_chart

router = APIRouter(prefix="/games/{id}")
Several = Annotated[list[str] | None, Query()]


@router.get("/search", dependencies=[IN_TURN])
def search(
    page: Page, id: str, q: str = "", author: Several = None, channel: str = THREAD, after: int = 0
) -> Response:
    me, authors, posts = page.account, author or [], []
    with page.site.reading(id, me) as (connection, room):
        if q.strip() or authors:
            page.site.limiter.spend(limits.SEARCHES, me.id if me else page.address)
            posts = channels.read_posts(
                connection,
                room,
                me,
                channel,
                after=after,
                limit=PAGE_SIZE + 1,
                authors=authors,
                search=q,
            )
    more = None
    if posts[PAGE_SIZE:]:
        more = "?" + page.request.url.include_query_params(after=posts[PAGE_SIZE - 1].number).query
    posts = posts[:PAGE_SIZE]
    if q.strip():
        with suppress(effort.TooMuchWork):  # the posts are worth showing unmarked
            html = marked(q, [post.html for post in posts])
            posts = [post._replace(html=one) for post, one in zip(posts, html, strict=True)]
    found = {"posts": posts, "more": more}
    return _render(page, room, "search", q=q, authors=authors, channel=channel, **found)


@router.get("/votes")
def votes(page: Page, id: str, post: int | None = None, day: int | None = None) -> Response:
    room = page.site.read_room(id, page.account)
    days = history.days(room)
    count = None if post is None else history.count_at(room, post)
    if post is not None:
        day = sum(one.first_post <= post for one in days)
    place = max(1, min(len(days) if day is None else day, len(days)))
    shown = days[place - 1] if days else None
    chart = shown and wagon_chart(shown, room.setup)
    return _render(page, room, "votes", days=days, day=shown, chart=chart, post=post, count=count)


@router.get("/possible")
def still_possible(page: Page, id: str, claim: Several = None) -> Response:
    room = page.site.read_room(id, page.account)
    public = site_view(room, None, page.site.clock())
    claims = [role for role in claim or () if role]
    flips, odds = rules_and_odds.flips(public), rules_and_odds.odds(public, claims)
    return _render(page, room, "possible", flips=flips, claims=claims, odds=odds)


@router.get("/rules")
def rules(page: Page, id: str) -> Response:
    room = page.site.read_room(id, page.account)
    public = site_view(room, None, page.site.clock())
    return _render(page, room, "rules", rules=rules_and_odds.rules(public))


@router.get("/reveal", dependencies=[IN_TURN])
def reveal_all(page: Page, id: str) -> Response:
    with page.site.reading(id, page.account) as (connection, room):
        game = channels.finished_game(room)
        claims = claims_made(connection, room, game)
    return _render(
        page,
        room,
        "reveal",
        cast=timeline.cast(game),
        chapters=timeline.timeline(game),
        charts={day.name: wagon_chart(day, room.setup) for day in history.days(room)},
        claims=claims,
        roll=hindsight.roll(game),
        seed=game.dealt.seed,
    )


@router.get("/sheet")
def download_sheet(page: Page, id: str) -> Response:
    room = page.site.read_room(id, page.account)
    saved_as = {"Content-Disposition": f'attachment; filename="daystart-{room.record.id}.txt"'}
    return PlainTextResponse(channels.sheet(room, page.account), headers=saved_as)


def _render(page: Visit, room: Room, name: str, **values: Any) -> Response:
    game = site_view(room, page.account, page.site.clock())
    return page.render(f"game/{name}.html", game=game, section=name, **values)
