"""When a post only looks like a vote, the composer offers to make it one."""

from daystart.hosting.acts import posting
from daystart.narration.words import choice_among
from daystart.rules import NOBODY
from daystart.rules.talk import THREAD
from daystart.web.pages.base import Visit

_MOST = 4


def offers(page: Visit, game_id: str) -> list[str]:
    """The choices that the form's post may have meant to vote for, by name."""
    if not page.request.url.path.endswith(("/posts", "/preview")):
        return []
    me = page.require_account()
    room, channel = page.site.read_room(game_id, me), page.text("channel") or THREAD
    drafted = posting.draft(room, me, channel, text(page), page.site.clock())
    if drafted is None or (game := drafted.game) is None or game.phase.kind != "day":
        return []
    vote = drafted.votes.vote
    doubted = [near.choices for near in drafted.votes.near if near.flaw.doubt]
    unclear = vote.match.candidates if vote and vote.match.seat is None else ()
    meant = unclear or (doubted[-1] if doubted else ())
    open_choices = [one for one in (*game.living, NOBODY) if one in meant]
    return [choice_among(game.setup, game.names, one) for one in open_choices[:_MOST]]


def text(page: Visit) -> str:
    """The form's post, ending in the vote that its writer accepted, if they did."""
    name = page.text("vote_for")
    return f"{page.text('text').rstrip()}\n\n[v]{name}[/v]" if name else page.text("text")
