"""Turns a day's posts and the host's rulings into the steps that a count is fed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from daystart.counting import flaws
from daystart.counting.ballots import read_post
from daystart.counting.host_counts import CountReader, HostCount
from daystart.counting.roster import Roster
from daystart.counting.sheet import SheetDay
from daystart.counting.steps import Cast, DayDeath, HostVote, PlayerPost, Step
from daystart.counting.vote_words import may_matter
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost

HostAct = HostVote | DayDeath


def read_day(day: SheetDay, posts: Sequence[ForumPost], acts: Sequence[HostAct]) -> list[Step]:
    """The steps that the posts hold. A post that the host has ruled on means what they said."""
    roster = Roster(day.players)
    seat_of, counts = cache(roster.seat_of), cache(partial(CountReader, roster))
    deaths = sorted(act for act in acts if isinstance(act, DayDeath))
    steps: list[Step] = []
    for post in posts:
        while deaths and deaths[0].post <= post.number:
            gone = deaths.pop(0).seat
            roster = Roster(
                replace(player, dead=True) if seat == gone else player
                for seat, player in enumerate(roster.players)
            )
        ruled = post.number in day.meant
        voter = seat_of(post.author)
        if not (ruled or voter is None or may_matter(post.html, day.conventions)):
            continue
        if voter is None and (count := counts().read(post.number, post.html)):
            steps.append(count)
        elif (votes := read_post(post.html, roster, post.author, day.conventions)) or ruled:
            steps.append(PlayerPost(post.number, post.author, voter, votes))
    written = [step for step in steps if isinstance(step, PlayerPost)]
    if unknown := (day.meant.keys() & {p.number for p in posts}) - {p.post for p in written}:
        raise cannot_be_settled(min(unknown))
    _drop_headings(written)
    _link_counts(sorted([*steps, *acts], key=lambda step: step.post))
    return [ruled for step in steps for ruled in _as_ruled(step, day.meant)]


def in_turn(day: SheetDay, steps: Sequence[Step], acts: Sequence[HostAct]) -> list[Step]:
    """The steps with the day's deaths and the host's votes, in the order in which they count."""
    last, deaths = day.last_post, sorted(act for act in acts if isinstance(act, DayDeath))
    # The sort is stable: at one post a death comes first, and the host's word on a vote last.
    every: list[Step] = [*deaths, *steps, *(act for act in acts if isinstance(act, HostVote))]
    every = sorted((s for s in every if last is None or s.post <= last), key=lambda s: s.post)
    if day.setup.options.change_votes and day.setup.options.withdraw_votes:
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


def _as_ruled(step: Step, meant: Mapping[int, int | None]) -> Iterator[Step]:
    if not isinstance(step, PlayerPost) or step.post not in meant:
        yield step
        return
    choice = meant[step.post]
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
