"""Writing a post, with the vote and the mentions in it."""

from contextlib import suppress
from typing import NamedTuple

from daystart.accounts.tokens import Account
from daystart.counting.ballots import read_post
from daystart.counting.conventions import Conventions
from daystart.counting.meanings import Ballot
from daystart.counting.names import ListedPlayer, Roster
from daystart.errors import BadInput
from daystart.hosting import audience
from daystart.hosting.acts import playing
from daystart.hosting.changes import bot_seats, prods
from daystart.hosting.changes.edits import Edit
from daystart.hosting.rights import channel_key, post_refusal
from daystart.hosting.rooms import Room
from daystart.markup.rendering import MAX_POST_LENGTH, Rendered, render_post
from daystart.rules import NOBODY, Game, talk
from daystart.service import text_checks
from daystart.service.refusals import Forbidden
from daystart.store.games import Member


class Draft(NamedTuple):
    rendered: Rendered
    game: Game | None  # as it stood when the votes were read
    ballots: list[Ballot | None]


def preview(room: Room, channel: str, text: str) -> Rendered:
    text = text_checks.storable(text, "A post", MAX_POST_LENGTH)
    if not text.strip():
        raise BadInput("A post cannot be empty.")
    names = [member.name for member in audience.everyone(room)]
    # By the channel's name, not its key, which would tell one group of Masons about another.
    link = f"/games/{room.record.id}/posts/" if channel == talk.THREAD else "#p"
    return render_post(text, names, post_link=link)


def draft(room: Room, account: Account, channel: str, text: str, now: float) -> Draft | None:
    """The slow part of `post`, done ahead. None if it would be refused as the room stands."""
    with suppress(BadInput):
        _require_voice(room, account, channel, now)
        return _draft(room, account, channel, text)
    return None


def post(
    edit: Edit,
    account: Account,
    channel: str,
    text: str,
    phase: str | None = None,
    drafted: Draft | None = None,
) -> int:
    """If the post holds a vote that cannot stand, nothing is posted."""
    key = _require_voice(edit, account, channel, edit.now)
    if channel != talk.GRAVEYARD:
        playing.require_time(edit)
    if drafted is None or not _still_holds(drafted, edit):
        drafted = _draft(edit, account, channel, text)
    rendered = drafted.rendered
    member = edit.member(account)
    author = member.name if member else account.name
    number = edit.post(author, "post", text.replace("\r\n", "\n"), rendered.html, key)
    if channel != talk.THREAD:
        # No notice of a mention: it would tell a mailbox that there is a private channel.
        return number
    called = [m for m in audience.everyone(edit) if m.name in rendered.mentions - {author}]
    edit.notify(called, "mention", f"{author} mentioned you.", f"/posts/{number}")
    if member and (game := edit.game) and not game.ending:
        prods.heard_from(edit, member)
        if drafted.ballots:
            _vote_in(edit, member, drafted.ballots[-1], phase)
    return number


def _require_voice(room: Room, account: Account, channel: str, now: float) -> str:
    """Returns the channel's key."""
    key = channel_key(room, account, channel)
    if refusal := post_refusal(room, account, channel, now):
        raise Forbidden(refusal)
    return key


def _draft(room: Room, account: Account, channel: str, text: str) -> Draft:
    rendered, players = preview(room, channel, text), _vote_names(room, account, channel)
    member = room.member(account)
    ballots = _read_vote(rendered.html, players, member.name) if member and players else []
    return Draft(rendered, room.game, ballots)


def _still_holds(drafted: Draft, room: Room) -> bool:
    """The deal, a death or a replacement since the draft may change whom a name means."""
    then, now = drafted.game, room.game
    if then is None or now is None:
        return then is now
    return then is now or (then.names, then.living) == (now.names, now.living)


def _read_vote(html: str, players: list[ListedPlayer], author: str) -> list[Ballot | None]:
    post = read_post(html, Roster(players), author, Conventions())
    return [post.vote] if post.vote or post.unvote else []


def _vote_names(room: Room, account: Account, channel: str) -> list[ListedPlayer]:
    """The players whom a vote in this post could name: none, if it cannot hold one."""
    game = room.game
    if channel != talk.THREAD or game is None or game.ending or room.member(account) is None:
        return []
    # A seat is still known by the names of those who held it.
    leavers = room.with_standing("replaced")
    return [
        ListedPlayer(seat.name, tuple(m.name for m in leavers if m.seat == number), not seat.alive)
        for number, seat in enumerate(game.seats)
    ]


def _vote_in(edit: Edit, member: Member, ballot: Ballot | None, phase: str | None) -> None:
    playing.require_phase(edit, phase)
    game = edit.play
    if game.phase.kind != "day":
        return  # in twilight a vote is only talk
    _, seat = playing.require_turn(edit, member, phase)
    if ballot is None:
        game.unvote(seat)
    elif ballot.match.seat is None:
        nobody = game.setup.words.nobody
        names = [nobody if n == NOBODY else game.names[n] for n in ballot.match.candidates]
        fits = f"could mean {' or '.join(names)}" if names else "is not a player here"
        raise BadInput(f'Your post was not sent: "{ballot.text[:60]}" {fits}. Write the full name.')
    elif game.votes.get(seat) != ballot.match.seat:
        game.vote(seat, ballot.match.seat)
    bot_seats.stir(edit, 2)
