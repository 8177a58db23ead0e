"""Writing a post, with the vote and the mentions in it."""

from daystart.accounts.tokens import Account
from daystart.counting.ballots import Ballot, read_ballots
from daystart.counting.names import ListedPlayer, Roster
from daystart.errors import BadInput
from daystart.hosting import audience
from daystart.hosting.acts import playing
from daystart.hosting.changes import bot_seats, prods
from daystart.hosting.changes.edits import Edit
from daystart.hosting.rooms import Room
from daystart.markup.rendering import MAX_POST_LENGTH, Rendered, render_post
from daystart.rules import NOBODY, Game, talk
from daystart.service import text_checks
from daystart.service.refusals import Forbidden


def channel_key(room: Room, account: Account | None, channel: str) -> str:
    key = room.channels(account).get(channel)
    if key is None:
        # The same words whether or not this game has such a channel.
        raise Forbidden("You cannot read or write in that channel.")
    return key


def post_refusal(room: Room, account: Account | None, channel: str, now: float) -> str | None:
    if account is None:
        return "Log in to post."
    if account.guest and room.seat_of(account) is None:
        return "Register to post."
    if room.game is None:
        return None
    twilight = now < (room.record.twilight_until or 0)
    return talk.post_refusal(room.game, room.seat_of(account), channel, twilight)


def preview(room: Room, channel: str, text: str) -> Rendered:
    text = text_checks.storable(text, "A post", MAX_POST_LENGTH)
    if not text.strip():
        raise BadInput("A post cannot be empty.")
    names = [member.name for member in audience.everyone(room)]
    # By the channel's name, not its key, which would tell one group of Masons about another.
    link = f"/games/{room.record.id}/posts/" if channel == talk.THREAD else "#p"
    return render_post(text, names, post_link=link)


def post(edit: Edit, account: Account, channel: str, text: str, phase: str | None = None) -> int:
    """If the post holds a vote that cannot stand, nothing is posted."""
    key = channel_key(edit, account, channel)
    if refusal := post_refusal(edit, account, channel, edit.now):
        raise Forbidden(refusal)
    if channel != talk.GRAVEYARD:
        playing.require_time(edit)
    rendered = preview(edit, channel, text)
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
        if ballots := _ballots(edit, game, author, rendered.html):
            _vote_in(edit, account, ballots[-1], phase)
    return number


def _vote_in(edit: Edit, account: Account, ballot: Ballot | None, phase: str | None) -> None:
    playing.require_phase(edit, phase)
    game = edit.play
    if game.phase.kind != "day":
        return  # in twilight a vote is only talk
    _, seat = playing.require_turn(edit, account, phase)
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


def _ballots(room: Room, game: Game, author: str, html: str) -> list[Ballot | None]:
    if "vote" not in html.lower():
        return []  # most posts, which then need no roster
    # A seat is still known by the names of those who held it.
    leavers = room.with_standing("replaced")
    roster = Roster(
        ListedPlayer(seat.name, tuple(m.name for m in leavers if m.seat == number), not seat.alive)
        for number, seat in enumerate(game.seats)
    )
    return read_ballots(html, roster, author)
