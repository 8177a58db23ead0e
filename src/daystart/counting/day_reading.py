"""A day's posts and rulings as the steps that the counter takes, each post read once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

from daystart import effort
from daystart.counting import flaws
from daystart.counting.ballots import PostVotes, read_post
from daystart.counting.conventions import Conventions
from daystart.counting.host_counts import CountReader, HostCount
from daystart.counting.names import ListedPlayer, Roster
from daystart.counting.rulings import DayDeath, Rulings, SetVote
from daystart.counting.vote_words import may_matter
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost


@dataclass(slots=True)
class PlayerPost:
    post: int
    author: str
    voter: int | None  # None for an author without a seat
    votes: PostVotes
    next_count: HostCount | None = None  # the host's first word on this voter, if none came between


Step = PlayerPost | HostCount | DayDeath | SetVote


def read_day(
    posts: Sequence[ForumPost],
    players: Sequence[ListedPlayer],
    rulings: Rulings,
    conventions: Conventions,
) -> list[Step]:
    roster = Roster(players)
    seat_of, counts = cache(roster.seat_of), cache(partial(CountReader, roster))
    last = rulings.last_post
    deaths = sorted(death for death in rulings.deaths if last is None or death.post <= last)
    steps: list[Step] = [*deaths]
    for post in posts:
        while deaths and deaths[0].post <= post.number:
            gone = deaths.pop(0).seat
            roster = Roster(
                replace(player, dead=True) if seat == gone else player
                for seat, player in enumerate(roster.players)
            )
        ruled = post.number in rulings.posts
        voter = seat_of(post.author)
        if not (ruled or voter is None or may_matter(post.html, conventions)):
            continue
        effort.check()
        if voter is None and (count := counts().read(post.number, post.html)):
            steps.append(count)
        elif (votes := read_post(post.html, roster, post.author, conventions)) or ruled:
            steps.append(PlayerPost(post.number, post.author, voter, votes))
    written = [step for step in steps if isinstance(step, PlayerPost)]
    _check_rulings(written, rulings)
    _drop_headings(written)
    steps += [ruling for ruling in rulings.set_votes if last is None or ruling.post <= last]
    # The sort is stable: at one post a death comes first, and the host's word on a vote last.
    steps.sort(key=lambda step: step.post)
    _link_counts(steps)
    return steps


def _check_rulings(written: Sequence[PlayerPost], rulings: Rulings) -> None:
    voters = {post.post: post.voter for post in written}
    for number, choice in rulings.posts.items():
        if number not in voters or (voters[number] is None and choice is not None):
            raise BadInput(f"Post {number} cannot be settled: it is no player's post this day.")


def _drop_headings(written: Sequence[PlayerPost]) -> None:
    """A name alone is a heading, unless more players write that than write a vote."""
    voters = {post.voter for post in written if post.votes.vote}
    namers = {p.voter for p in written if any(n.flaw is flaws.NAME_ALONE for n in p.votes.near)}
    if len(namers) <= len(voters):
        for post in written:
            post.votes.near = [n for n in post.votes.near if n.flaw is not flaws.NAME_ALONE]


def _link_counts(steps: Sequence[Step]) -> None:
    coming: dict[int, HostCount] = {}
    for step in reversed(steps):
        if isinstance(step, HostCount):
            coming.update(dict.fromkeys(step.votes, step))
        elif isinstance(step, SetVote):
            coming.pop(step.voter, None)
        elif isinstance(step, PlayerPost) and step.voter is not None:
            step.next_count = coming.get(step.voter)
            votes = step.votes
            if votes.vote or votes.unvote:
                coming.pop(step.voter, None)
