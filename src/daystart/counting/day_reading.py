"""Turns a day's posts and the host's rulings into the steps that a count is fed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from daystart.counting import flaws
from daystart.counting.ballots import read_post
from daystart.counting.conventions import Conventions
from daystart.counting.day_rulings import Rulings
from daystart.counting.host_counts import CountReader, HostCount
from daystart.counting.roster import ListedPlayer, Roster
from daystart.counting.steps import Cast, DayDeath, HostVote, PlayerPost, Step
from daystart.counting.vote_words import may_matter
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.rules import Setup


def read_day(
    posts: Sequence[ForumPost],
    players: Sequence[ListedPlayer],
    rulings: Rulings,
    conventions: Conventions,
) -> list[Step]:
    """The steps that the posts hold. A post that the host has ruled on means what they said."""
    roster = Roster(players)
    seat_of, counts = cache(roster.seat_of), cache(partial(CountReader, roster))
    deaths = sorted(rulings.deaths)
    steps: list[Step] = []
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
        if voter is None and (count := counts().read(post.number, post.html)):
            steps.append(count)
        elif (votes := read_post(post.html, roster, post.author, conventions)) or ruled:
            steps.append(PlayerPost(post.number, post.author, voter, votes))
    written = [step for step in steps if isinstance(step, PlayerPost)]
    if unknown := set(rulings.posts) - {post.post for post in written}:
        raise cannot_be_settled(min(unknown))
    _drop_headings(written)
    _link_counts(sorted([*steps, *rulings.set_votes], key=lambda step: step.post))
    return [ruled for step in steps for ruled in _as_ruled(step, rulings)]


def in_turn(steps: Sequence[Step], rulings: Rulings, setup: Setup) -> list[Step]:
    """The steps with the day's deaths and the host's votes, in the order in which they count."""
    last = rulings.last_post
    # The sort is stable: at one post a death comes first, and the host's word on a vote last.
    every: list[Step] = [*sorted(rulings.deaths), *steps, *rulings.set_votes]
    every = sorted((s for s in every if last is None or s.post <= last), key=lambda s: s.post)
    if setup.options.change_votes and setup.options.withdraw_votes:
        return every
    # Where a vote cannot be taken back, the host's word takes the place of the earlier ones.
    ruled = {step.voter: place for place, step in enumerate(every) if isinstance(step, HostVote)}
    return [
        step
        for place, step in enumerate(every)
        if isinstance(step, HostCount | DayDeath)
        or step.voter is None
        or place >= ruled.get(step.voter, 0)
    ]


def cannot_be_settled(post: int) -> BadInput:
    return BadInput(f"Post {post} cannot be settled: it is no player's post this day.")


def _as_ruled(step: Step, rulings: Rulings) -> Iterator[Step]:
    if not isinstance(step, PlayerPost) or step.post not in rulings.posts:
        yield step
        return
    choice = rulings.posts[step.post]
    if step.voter is None:
        if choice is not None:
            raise cannot_be_settled(step.post)
    elif choice is not None or (step.votes.vote and step.votes.unvote):
        yield Cast(step.post, step.voter, choice)


def _drop_headings(written: Sequence[PlayerPost]) -> None:
    """A name alone is a heading, unless more players write that than write a vote."""
    voters = {post.voter for post in written if post.votes.vote}
    namers = {p.voter for p in written if any(n.flaw is flaws.NAME_ALONE for n in p.votes.near)}
    if len(namers) <= len(voters):
        for post in written:
            post.votes.near = [n for n in post.votes.near if n.flaw is not flaws.NAME_ALONE]


def _link_counts(steps: Sequence[Step]) -> None:
    """Give each post the host's next count of its voter, unless they voted again before that."""
    coming: dict[int, HostCount] = {}
    for step in reversed(steps):
        if isinstance(step, HostCount):
            coming.update(dict.fromkeys(step.votes, step))
        elif isinstance(step, HostVote):
            coming.pop(step.voter, None)
        elif isinstance(step, PlayerPost) and step.voter is not None:
            step.next_count = coming.get(step.voter)
            votes = step.votes
            if votes.vote or votes.unvote:
                coming.pop(step.voter, None)
