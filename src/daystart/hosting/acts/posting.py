"""Writing a post, with the vote and the mentions in it."""

from collections.abc import Sequence
from typing import NamedTuple

from daystart import effort
from daystart.accounts.tokens import Account
from daystart.counting.ballots import PostVotes
from daystart.errors import BadInput
from daystart.hosting.acts import playing, post_reading, post_votes, speaking
from daystart.hosting.acts.post_reading import VotingSeat
from daystart.hosting.acts.post_votes import VoteOutcome
from daystart.hosting.changes import bot_seats, house, pausing, prods
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience, host_channels, meanings
from daystart.hosting.game.rights import channel_key, post_refusal
from daystart.hosting.game.rooms import Room
from daystart.markup.rendering import MAX_POST_LENGTH, Rendered
from daystart.rules import Game, talk
from daystart.rules.events import Event
from daystart.service import text_checks
from daystart.service.refusals import Forbidden
from daystart.statements.kinds import Statement
from daystart.store.rows import Member


class Draft(NamedTuple):
    rendered: Rendered
    game: Game | None  # as it stood when the votes were read
    votes: PostVotes
    said: tuple[Statement, ...] | None  # None where no bot is listening


class Posted(NamedTuple):
    number: int
    vote: VoteOutcome = VoteOutcome()
    events: Sequence[Event] = ()
    understood: str | None = None  # how bots read a claim in it


class Previewed(NamedTuple):
    html: str
    vote: VoteOutcome  # what the post would do to its writer's vote
    reading: speaking.DraftReading | None  # None where no bot is listening


def preview(
    room: Room, account: Account, channel: str, text: str, means: Sequence[str] = ()
) -> Previewed:
    drafted, seat, game = _draft(room, account, channel, text), room.seat_of(account), room.game
    if game is None or seat is None:
        return Previewed(drafted.rendered.html, VoteOutcome(), None)
    vote = post_votes.foresee(drafted.votes, game, seat) if drafted.votes else VoteOutcome()
    said = _as_meant(drafted, means)
    reading = None if said is None else speaking.reading(game, seat, said)
    return Previewed(drafted.rendered.html, vote, reading)


def draft(room: Room, account: Account, channel: str, text: str, now: float) -> Draft | None:
    """The slow part of `post`, done ahead. None if it would be refused as the room stands."""
    try:
        _require_voice(room, account, channel, now)
        return _draft(room, account, channel, text)
    except effort.TooMuchWork:
        raise  # a second try would be made in the game's turn
    except BadInput:
        return None


def post(
    edit: Edit,
    account: Account,
    channel: str,
    text: str,
    phase: str | None = None,
    drafted: Draft | None = None,
    means: Sequence[str] = (),
) -> Posted:
    """If the post holds a vote that cannot stand, nothing is posted."""
    key = _require_voice(edit, account, channel, edit.now)
    if channel != talk.GRAVEYARD and not host_channels.is_line(channel):
        pausing.welcome_back(edit)
        playing.require_time(edit)
    if drafted is None or not _still_holds(drafted, edit):
        drafted = _draft(edit, account, channel, text)
    rendered, said = drafted.rendered, _as_meant(drafted, means)
    member = edit.member(account)
    author = member.name if member else account.name
    last = channel == talk.THREAD and member is not None and member.last_word
    number = edit.post(
        author, "last" if last else "post", text.replace("\r\n", "\n"), rendered.html, key
    )
    if host_channels.is_line(channel):
        _ring(edit, channel, author, key)
    if channel != talk.THREAD:
        speaking.hear_post(edit, member, key, said)
        # No notice of a mention: it would tell a mailbox that there is a private channel.
        return Posted(number)
    called = [
        m for name, m in audience.by_name(edit).items() if name in rendered.mentions - {author}
    ]
    edit.notify(called, "mention", f"{author} mentioned you.", f"/posts/{number}")
    posted = Posted(number)
    if member and (game := edit.game) and not game.ending:
        prods.heard_from(edit, member)
        house.count_post(edit, member)
        if drafted.votes and member.seat is not None:
            posted = Posted(number, *_vote_in(edit, member, member.seat, drafted.votes, phase))
    understood = speaking.hear_post(edit, member, key, said, posted.events)
    return posted._replace(understood=understood)


def _ring(edit: Edit, channel: str, author: str, line: str) -> None:
    """Tell the other end of a line. Every player has one, so this says nothing of a role."""
    text = f"{author} has written to you in private."
    if channel == host_channels.HOST:
        edit.notify(audience.hosts(edit), "host", text, f"?channel={line}")
    else:
        called = [member for member in edit.players if host_channels.line_of(member) == line]
        edit.notify(called, "host", text, f"?channel={host_channels.HOST}")


def _require_voice(room: Room, account: Account, channel: str, now: float) -> str:
    """Returns the channel's key."""
    key = channel_key(room, account, channel)
    if refusal := post_refusal(room, account, channel, now):
        raise Forbidden(refusal)
    return key


def _draft(room: Room, account: Account, channel: str, text: str) -> Draft:
    text = text_checks.storable(text, "A post", MAX_POST_LENGTH)
    if not text.strip():
        raise BadInput("A post cannot be empty.")
    # By the channel's name, not its key, which would tell one group of Masons about another.
    link = f"/games/{room.record.id}/posts/" if channel == talk.THREAD else "#p"
    rendered, votes, said = effort.POST.run(
        post_reading.read,
        text,
        list(audience.by_name(room)),
        link,
        _voter(room, account, channel),
        speaking.overheard(room, room.seat_of(account), channel),
    )
    return Draft(rendered, room.game, votes, said)


def _as_meant(drafted: Draft, means: Sequence[str]) -> tuple[Statement, ...] | None:
    if drafted.said is None or drafted.game is None:
        return None
    return meanings.with_meanings(drafted.said, means, drafted.game)


def _still_holds(drafted: Draft, room: Room) -> bool:
    """The deal, a death or a replacement since the draft may change whom a name means."""
    then, now = drafted.game, room.game
    if then is None or now is None:
        return then is now
    return then is now or (then.names, then.living) == (now.names, now.living)


def _voter(room: Room, account: Account, channel: str) -> VotingSeat | None:
    """None if this post cannot hold a vote."""
    game, member = room.game, room.member(account)
    if channel != talk.THREAD or game is None or game.ending or member is None:
        return None
    if room.seat_of(account) not in game.living:
        return None
    return VotingSeat(member.name, post_votes.plain_names(room, game))


def _vote_in(
    edit: Edit, member: Member, seat: int, votes: PostVotes, phase: str | None
) -> tuple[VoteOutcome, Sequence[Event]]:
    if votes.vote or votes.unvote:
        playing.require_phase(edit, phase)
    game = edit.play
    before, moves = len(game.log), post_votes.moves(votes, game, seat)
    if moves:
        playing.require_turn(edit, member, phase)
    outcome = post_votes.cast(votes, game, seat)
    if moves:
        bot_seats.wake_soon(edit, 2)
    return outcome, game.log[before:]
