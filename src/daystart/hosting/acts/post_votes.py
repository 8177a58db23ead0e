"""The vote in a post on the site: what it does, and what its writer is told of it."""

from typing import NamedTuple

from daystart.counting.ballots import PostVotes
from daystart.counting.flaws import NAME_ALONE
from daystart.counting.notes import in_quotes
from daystart.counting.roster import ListedPlayer
from daystart.counting.vote_targets import Ballot, NearVote
from daystart.errors import BadInput
from daystart.hosting.acts.post_reading import PlainSeat
from daystart.hosting.game.rooms import Room
from daystart.narration.words import choice_among
from daystart.rules import Game

_LATE = "No day is open, so a vote in this post does not count."
_NOT_SENT = "Your post was not sent: "
_HOW = "To vote, write [v]name[/v] on a line of its own, with a blank line above it."


class VoteOutcome(NamedTuple):
    receipt: str | None = None  # what the post did to its writer's vote
    hint: str | None = None  # what looks like a vote in it, and did nothing


def vote_names(room: Room, game: Game) -> list[ListedPlayer]:
    return [ListedPlayer(*seat) for seat in plain_names(room, game)]


def plain_names(room: Room, game: Game) -> list[PlainSeat]:
    """A seat is still known by the names of those who held it."""
    leavers = room.with_standing("replaced")
    return [
        (seat.name, tuple([m.name for m in leavers if m.seat == number]), not seat.alive)
        for number, seat in enumerate(game.seats)
    ]


def moves(votes: PostVotes, game: Game, seat: int) -> bool:
    """Whether `cast` has a move to make, and so may refuse."""
    stray = votes.stray_unvote(game.votes.get(seat))
    return game.phase.kind == "day" and bool(votes.vote or (votes.unvote and not stray))


def cast(votes: PostVotes, game: Game, seat: int) -> VoteOutcome:
    """Make the post's move, if it has one. A vote that cannot stand is refused."""
    # A name alone in bold is mostly a heading.
    near = [one for one in votes.near if one.flaw.doubt and one.flaw is not NAME_ALONE]
    if game.phase.kind != "day":
        late = votes.vote or votes.unvote or near
        return VoteOutcome(hint=_LATE if late else None)
    stray = votes.stray_unvote(game.votes.get(seat))
    hint = _hint(stray or near[-1]) if stray or near else None
    if not moves(votes, game, seat):
        return VoteOutcome(hint=hint)
    if votes.vote is None:
        game.unvote(seat)
        return VoteOutcome("You are not voting.", hint)
    choice = _choice(votes.vote, game)
    receipt = f"Your vote is for {choice_among(game.setup, game.names, choice)}."
    if game.votes.get(seat) != choice:
        game.vote(seat, choice)
    return VoteOutcome(receipt, hint)


def foresee(votes: PostVotes, game: Game, seat: int) -> VoteOutcome:
    """What `cast` would say, for a preview. It tells nothing of what a hammer would lead to."""
    try:
        receipt, hint = cast(votes, game.copy(), seat)
    except BadInput as refusal:
        return VoteOutcome(hint=refusal.cause.removeprefix(_NOT_SENT))
    return VoteOutcome(receipt and f"With this post: {receipt}", hint)


def _choice(vote: Ballot, game: Game) -> int:
    if vote.match.seat is not None:
        return vote.match.seat
    names = [choice_among(game.setup, game.names, seat) for seat in vote.match.candidates]
    fits = f"could mean {' or '.join(names)}" if names else "is not a player here"
    raise BadInput(f'{_NOT_SENT}"{vote.text[:60]}" {fits}. Write the full name.')


def _hint(near: NearVote) -> str:
    how = "To withdraw your vote, write [b]Unvote[/b]." if near.choices == (None,) else _HOW
    return f"{in_quotes(near.text)} does not count. {near.flaw.reason} {how}"
