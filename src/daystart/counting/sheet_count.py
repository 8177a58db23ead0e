"""Counting a sheet's day: the posts that are given, and the sheet's count so far for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from daystart.counting import flaws
from daystart.counting.day_count import DayCount
from daystart.counting.day_reading import HostAct, cannot_be_settled, in_turn, read_day
from daystart.counting.result import VoteCount
from daystart.counting.roster import Roster
from daystart.counting.sheet import SheetDay, steps_of
from daystart.counting.steps import Cast, DayDeath, HostVote, Step
from daystart.counting.vote_words import may_matter
from daystart.errors import BadInput
from daystart.forums.gaps import ANY_POST, SMALLEST_PAGE
from daystart.forums.thread import ForumPost
from daystart.question import Question
from daystart.sheets.day_notes import DayNotes, DayStep, as_rulings, in_order
from daystart.user_text import fold

_AT_ONE_POST = ("modkill", "vote", "ruling")
_SHOWN = 5


@dataclass
class SheetCount:
    count: VoteCount
    placed: list[tuple[int, DayStep]]  # the sheet's steps, each at the post where it was counted
    notes: list[str]
    unplaced: list[str] = field(default_factory=list)
    """A question for each act of the host that has no post, where its place changes the count."""
    unread: list[range] = field(default_factory=list)
    """The day's posts that have not been read. While there are any, the day has no verdict."""
    read_to: int = 0

    def final(self) -> VoteCount:
        """The count, if a day may end on it."""
        if self.unplaced:
            raise BadInput(f"The day was not ended. {' '.join(self.unplaced)}")
        if self.unread:
            raise BadInput(f"The day was not ended. {self.unread_note}")
        return self.count

    @property
    def unread_note(self) -> str:
        posts = ", ".join(map(_in_words, self.unread[:_SHOWN]))
        return f"These posts of the day have not been read: {posts}. They may change how it ends."

    def lacks(self, posts: range) -> bool:
        """Whether a doubt about these posts bears on the day. One about no posts always does."""
        return not posts or posts == ANY_POST or any(_both(posts, gap) for gap in self.unread)

    def without_unread(self, notes: DayNotes) -> DayNotes:
        """The notes, once the host has said that the unread posts hold no vote."""
        last = self.unread[-1]
        if last.stop == ANY_POST.stop:
            return replace(notes, read_to=last.start - 1, last_post=last.start - 1)
        return replace(notes, read_to=last[-1])

    def so_far(self, notes: DayNotes) -> DayNotes:
        """The notes, with the thread's votes and questions as this count found them."""
        votes = [step for step in steps_of(self.count, self.placed) if step.kind == "vote"]
        # A final vote that the host overruled is kept, since the ruling may be taken back.
        overruled = {s.seat for s in notes.steps if s.kind == "ruling"} - {s.seat for s in votes}
        steps = [(p, s) for p, s in in_order(notes) if s.kind != "vote" or s.seat in overruled]
        steps += [(step.post or 0, step) for step in votes]
        steps.sort(key=lambda step: (step[0], _AT_ONE_POST.index(step[1].kind)))
        doubts = [replace(question, lasting=True) for question in self.count.unclear]
        doubts += self.count.watched
        return replace(notes, read_to=self.read_to, steps=[s for _, s in steps], doubts=doubts)


def count_day(
    day: SheetDay, posts: Sequence[ForumPost], missing: Sequence[range] = ()
) -> SheetCount:
    """Count a sheet's day. A post that is given is read afresh. For any other, its line stands.

    `missing` are the posts that the pages show to be missing.
    """
    posts, notes = _of_seat_holders(day, posts)
    afresh = bool(posts and day.written)
    ruled = day.notes if afresh else as_rulings(day.notes)
    placed = [(post, step) for post, step in in_order(ruled) if step.kind != "vote"]
    given = {post.number for post in posts if day.covers(post.number)}
    noted = _noted(day, replace(day.notes, steps=[]) if afresh else day.notes, given)
    if posts and not (given or noted):
        held = f"The thread has posts {posts[0].number} to {posts[-1].number}."
        raise BadInput(f"There are no posts to count. {held}")
    posts = [post for post in posts if post.number in given]
    steps = [*noted, *read_day(day, posts, _acts(placed))]

    numbers = sorted(given | {step.post for step in noted})
    read_to = _within(day, ruled.read_to or 0)
    end = max([read_to, *numbers])
    # What the host did after posts that nobody has read must wait for those posts.
    ahead = [(post, step) for post, step in placed if end and _last_before(step) > end]
    placed = [one for one in placed if one not in ahead]
    counted = SheetCount(_count(day, steps, placed), placed, notes)
    if numbers and not day.written:
        _ask_for_places(counted, day, steps, numbers[-1])
        _ask_about_handovers(counted, day, posts)

    count = counted.count
    first = day.first_post
    if ruled.read_to is not None:
        first = max(first or 0, read_to + 1)
    count.last_post = end if count.hammer_post is None else min(end, count.hammer_post)
    count.posts_read = sum(number <= count.last_post for number in numbers)
    read = [number for number in numbers if number >= (first or 0)]
    count.gaps = [
        (before + 1, after - 1)
        for before, after in pairwise([first - 1, *read] if first else read)
        if after - before > SMALLEST_PAGE and before < count.last_post
    ]

    reaches = max([day.last_post or 0, *(_last_before(step) for _, step in ahead)])
    gaps = [range(a, b + 1) for a, b in count.gaps] + [range(end + 1, reaches + 1)] * bool(end)
    gaps += [gap for gap in missing if gap != ANY_POST]  # which may as well be before the day
    last = count.hammer_post or day.last_post
    counted.unread = _joined(gaps, range(first or 0, ANY_POST.stop if last is None else last + 1))
    # Not past a missing page, so that the gap is still seen once the pages are gone.
    counted.read_to = min([count.last_post, *(max(gap.start - 1, 0) for gap in counted.unread)])
    return counted


def _both(one: range, other: range) -> range:
    return range(max(one.start, other.start), min(one.stop, other.stop))


def _joined(gaps: Sequence[range], day: range) -> list[range]:
    """The parts of the gaps that are in the day, in order and without overlaps."""
    joined: list[range] = []
    for gap in sorted(filter(None, (_both(gap, day) for gap in gaps)), key=lambda gap: gap.start):
        if joined and gap.start <= joined[-1].stop:
            joined[-1] = range(joined[-1].start, max(joined[-1].stop, gap.stop))
        else:
            joined.append(gap)
    return joined


def _in_words(posts: range) -> str:
    if posts.stop == ANY_POST.stop:
        return f"{posts.start} onwards"
    return f"{posts.start} to {posts[-1]}" if len(posts) > 1 else str(posts.start)


def _count(day: SheetDay, steps: list[Step], placed: list[tuple[int, DayStep]]) -> VoteCount:
    """Count the thread's steps, with the host's votes and the day's deaths among them."""
    if all(player.dead for player in day.players):
        raise BadInput("No player is alive.")
    count = DayCount(day.setup, day.players, number=day.number, powers=day.powers)
    for step in in_turn(day, steps, _acts(placed)):
        count.feed(step)
    found = count.result
    if found.carried in day.spared:
        found.carried = None
    return found


def _acts(placed: list[tuple[int, DayStep]]) -> list[HostAct]:
    return [
        DayDeath(post, s.seat) if s.kind == "modkill" else HostVote(post, s.seat, s.choice)
        for post, s in placed
    ]


def _last_before(step: DayStep) -> int:
    """The last post that comes before an act of the host."""
    return (step.post or 0) - (step.kind == "modkill")


def _within(day: SheetDay, post: int) -> int:
    return min(post, day.last_post or post)


def _noted(day: SheetDay, notes: DayNotes, given: set[int]) -> list[Step]:
    """The votes and questions that the sheet has of posts that are not given, as now ruled."""
    roster = Roster(day.players)
    votes = [Cast(s.post, s.seat, s.choice) for s in notes.steps if s.kind == "vote" and s.post]
    voters: dict[int, int | None] = {cast.post: cast.voter for cast in votes}
    voters |= {doubt.post: roster.seat_of(doubt.author) for doubt in notes.doubts}
    voters = {post: voter for post, voter in voters.items() if day.covers(post)}
    questions = [
        _resumed(doubt, voters[doubt.post], roster)
        for doubt in notes.doubts
        if doubt.post in voters and doubt.post not in given and doubt.post not in day.meant
    ]
    in_doubt = {question.voter for question in questions}
    steps: list[Step] = [*questions]
    for cast in (cast for cast in votes if cast.post in voters):
        if voters[cast.post] == cast.voter:
            steps += [cast] * (cast.post not in given and cast.post not in day.meant)
        elif cast.voter in in_doubt:
            steps.append(cast)  # the unvote that keeps a doubtful vote out of this post's hammer
    for post, choice in day.meant.items():
        voter = voters.get(post)
        # A ruling on the sheet may be about a page that is not given now.
        if post in given or (post not in voters and post in notes.meant):
            continue
        if post not in voters or (voter is None and choice is not None):
            raise cannot_be_settled(post)
        if voter is not None and choice is not None:
            steps.append(Cast(post, voter, choice))
    return steps


def _resumed(doubt: Question, voter: int | None, roster: Roster) -> Question:
    """The sheet keeps only a doubt's words, so one that is not asked yet is taken at its worst."""
    fits = roster.resolve(doubt.text).candidates
    if doubt.lasting:
        return replace(doubt, voter=voter, choices=fits, lapsed=True)
    if voter is None:
        return replace(doubt, choices=fits, reason=flaws.OUTSIDER.reason)
    return replace(doubt, voter=voter, reason=flaws.FROM_THE_SHEET.reason, holds_back=True)


def _ask_for_places(counted: SheetCount, day: SheetDay, steps: list[Step], end: int) -> None:
    """Ask where an act without a post belongs, if the count differs with it after post `end`."""
    unplaced = [step for _, step in counted.placed if step.post is None]
    if not unplaced:
        return
    placed = [
        (max(post, end + (step.kind == "modkill")) if step.post is None else post, step)
        for post, step in counted.placed
    ]
    late = _count(
        replace(day, last_post=None),
        steps,
        [(post, step) for post, step in placed if step.post is None or _within(day, post) == post],
    )
    if _outcome(late) == _outcome(counted.count):
        return
    counted.count, counted.placed = late, placed
    for step in unplaced:
        name = day.players[step.seat].name
        act = f"was {name} modkilled" if step.kind == "modkill" else f"did you set {name}'s vote"
        counted.unplaced.append(
            f"At which post {act}? That changes the count, which for now has it after post {end}."
        )


def _outcome(count: VoteCount) -> object:
    votes = {voter: cast.choice for voter, cast in count.votes.items()}
    return count.hammer_post, count.carried, votes


def _of_seat_holders(
    day: SheetDay, posts: Sequence[ForumPost]
) -> tuple[Sequence[ForumPost], list[str]]:
    """The posts, without the text of those written before or after their author held a seat."""
    placed = [(h.post, h) for h in day.notes.handovers if h.post is not None]
    left = dict.fromkeys(map(fold, day.leavers), 0) | {fold(h.leaver): at for at, h in placed}
    came = {fold(handover.newcomer): post for post, handover in placed}
    if not left:
        return posts, []
    kept, notes = [], []
    for post in posts:
        author, number = fold(post.author), post.number
        holds = came.get(author, 0) <= number < left.get(author, number + 1)
        kept.append(post if holds else post._replace(html=""))
        if not holds and day.covers(number) and may_matter(post.html, day.conventions):
            notes.append(f"Post {number} is not counted: {post.author} held no seat then.")
    return kept, notes[:_SHOWN]


def _ask_about_handovers(counted: SheetCount, day: SheetDay, posts: Sequence[ForumPost]) -> None:
    """Without its post, a replacement lets both holders vote for the seat."""
    cast = {event.post for event in counted.count.history if isinstance(event, Cast)}
    for post, leaver, newcomer, _ in day.notes.handovers:
        old, new = (
            [p.number for p in posts if p.number in cast and fold(p.author) == fold(name)]
            for name in (leaver, newcomer)
        )
        if post is not None or not old:
            continue
        if new and new[0] < old[-1]:
            counted.unplaced.append(
                f"At which post did {newcomer} replace {leaver}? {newcomer} voted in post"
                f" {new[0]}, and {leaver} still did in post {old[-1]}."
            )
        else:
            counted.notes.append(
                f"{leaver}'s vote in post {old[-1]} counts for the seat that is now {newcomer}'s."
                " If it came after the replacement, give the replacement's post."
            )
