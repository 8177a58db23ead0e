"""The vote in a post on the site: what it does, and what its writer is told of it."""

from collections.abc import Callable
from html import escape
from typing import NamedTuple

from selectolax.lexbor import LexborHTMLParser

from daystart.counting.ballots import PostVotes, read_post
from daystart.counting.conventions import Conventions
from daystart.counting.flaws import NAME_ALONE
from daystart.counting.meanings import Ballot, NearVote
from daystart.counting.names import ListedPlayer, Roster
from daystart.counting.notes import in_quotes
from daystart.errors import BadInput
from daystart.hosting.game.rooms import Room
from daystart.narration.words import choice_among
from daystart.rules import Game

_CONVENTIONS = Conventions()
_OWN = ":not(blockquote *, details *, s *, del *)"
_BOLD_READ = 10  # from the end of a post, where its vote mostly is
_BOLD_LENGTH = 300  # of its HTML. A longer passage is more than a vote, and slow to read again
_LATE = "No day is open, so a vote in this post does not count."
_NOT_SENT = "Your post was not sent: "
_HOW = "To vote, write [v]name[/v] on a line of its own, with a blank line above it."


class VoteOutcome(NamedTuple):
    receipt: str | None = None  # what the post did to its writer's vote
    hint: str | None = None  # what looks like a vote in it, and did nothing


def vote_names(room: Room, game: Game) -> list[ListedPlayer]:
    """A seat is still known by the names of those who held it."""
    leavers = room.with_standing("replaced")
    return [
        ListedPlayer(seat.name, tuple(m.name for m in leavers if m.seat == number), not seat.alive)
        for number, seat in enumerate(game.seats)
    ]


def read_vote(html: str, players: list[ListedPlayer], author: str) -> PostVotes:
    return read_post(html, Roster(players), author, _CONVENTIONS)


def highlight(html: str, votes: PostVotes, players: list[ListedPlayer], author: str) -> str:
    """Make the post's vote stand out, and no other. The reader says which it is."""
    is_one_tag = "<strong" not in html and html.count('class="vote"') < 2
    if is_one_tag or not (votes.vote or votes.unvote):
        return html
    page, vote = LexborHTMLParser(html), votes.vote

    def is_the_vote(alone: PostVotes) -> bool:
        return vote is not None and alone.vote is not None and alone.vote.match == vote.match

    tags = [node for node in page.css(f"span.vote{_OWN}") if node.text().startswith("Vote")]
    if tags and is_the_vote(read_vote(tags[-1].html or "", players, author)):
        tags.pop()
    for node in tags:
        node.attrs["class"] = "vote overridden"
    last = page.css(f"strong{_OWN}")[::-1][:_BOLD_READ]
    bold = [node for node in last if len(node.html or "") <= _BOLD_LENGTH]

    def mark_last(is_it: Callable[[PostVotes], object], before: str = "", after: str = "") -> bool:
        for node in bold:
            if is_it(read_vote(f"{before}{node.html}{after}", players, author)):
                if not node.css_first(".vote"):
                    node.attrs["class"] = "vote"
                return True
        return False

    if votes.unvote:
        mark_last(lambda alone: alone.unvote)
    shown = f"span.vote:not(.overridden){_OWN}"
    if vote and not mark_last(is_the_vote) and not page.css_first(shown):
        # Only the name is bold, or only the word.
        mark_last(is_the_vote, before="Vote: ")
        mark_last(is_the_vote, after=f" {escape(vote.text)}")
    return (page.body and page.body.inner_html) or html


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
