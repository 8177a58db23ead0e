"""Counting a sheet's day: the posts that are given, and the sheet's count so far for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from daystart.counting.count import Cast, VoteCount, count_votes
from daystart.counting.names import Roster
from daystart.counting.questions import Question
from daystart.counting.sheet import SheetDay, rulings_at, steps_of
from daystart.counting.votes import may_matter
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.sheets.day_notes import DayNotes, DayStep, Unsettled, as_rulings, in_order
from daystart.user_text import fold

_UNVOTE = "<b>Unvote</b>"
_AT_ONE_POST = ("modkill", "vote", "ruling")
_SHOWN = 5


@dataclass
class DayCount:
    count: VoteCount
    placed: list[tuple[int, DayStep]]  # the sheet's steps, each at the post where it was counted
    notes: list[str]
    held_back: list[DayStep]  # the sheet's unvotes that keep a doubtful vote out of a hammer
    unplaced: list[str] = field(default_factory=list)
    """A question for each act of the host that has no post, where its place changes the count."""
    read_to: int = 0

    def final(self) -> VoteCount:
        """The count, if a day may end on it."""
        if self.unplaced:
            raise BadInput(f"The day was not ended. {' '.join(self.unplaced)}")
        return self.count

    def so_far(self, notes: DayNotes) -> DayNotes:
        """The notes, with the thread's votes and questions as this count found them."""
        votes = [step for step in steps_of(self.count, self.placed) if step.kind == "vote"]
        # A final vote that the host overruled is kept, since the ruling may be taken back.
        overruled = {s.seat for s in notes.steps if s.kind == "ruling"} - {s.seat for s in votes}
        steps = [(p, s) for p, s in in_order(notes) if s.kind != "vote" or s.seat in overruled]
        steps += [(step.post or 0, step) for step in (*self.held_back, *votes)]
        steps.sort(key=lambda step: (step[0], _AT_ONE_POST.index(step[1].kind)))
        doubts = [Unsettled(q.post, q.author, q.text[:200]) for q in self.count.unclear]
        return replace(notes, read_to=self.read_to, steps=[s for _, s in steps], doubts=doubts)


def count_day(day: SheetDay, posts: Sequence[ForumPost]) -> DayCount:
    """A post that is given is read afresh. For any other, the sheet's own line stands."""
    posts, notes = _of_seat_holders(day, posts)
    given = {post.number for post in posts}
    steps = [(post, step) for post, step in in_order(day.notes) if step.kind != "vote"]
    recorded: list[DayStep] = []
    if not (given and day.written):
        steps = [(p, s) for p, s in in_order(as_rulings(day.notes)) if s.kind != "vote"]
        recorded = [s for s in day.notes.steps if s.kind == "vote" and s.post not in given]
    stand_ins, meant, held_back = _stand_ins(day, recorded, given)
    every = sorted([*posts, *stand_ins])
    day = replace(day, rulings=replace(day.rulings, posts=meant))
    steps += [((s.post or 0) - 1, s._replace(kind="ruling")) for s in held_back]
    counted = DayCount(_count(day, every, steps), steps, notes, held_back)
    if every and not day.written:
        _ask_for_places(counted, day, every)
        _ask_about_handovers(counted, day, posts)
    _add_what_was_read(counted, day, given)
    return counted


def _count(day: SheetDay, posts: list[ForumPost], steps: list[tuple[int, DayStep]]) -> VoteCount:
    rulings = rulings_at(day.rulings, steps)
    return count_votes(posts, day.players, day.setup, rulings, day.conventions)


def _is_within(day: SheetDay, post: int) -> bool:
    first, last = day.rulings.first_post, day.rulings.last_post
    return (first or 0) <= post and (last is None or post <= last)


def _stand_ins(
    day: SheetDay, recorded: list[DayStep], given: set[int]
) -> tuple[list[ForumPost], dict[int, int | None], list[DayStep]]:
    """Posts for the votes that only the sheet knows, and what each ruled post means.

    Third come the votes that were held back from a hammer, while their question is still open.
    """
    roster = Roster(day.players)
    doubts = [d for d in day.notes.doubts if d.post not in given and _is_within(day, d.post)]
    posts = {post: ForumPost(post, author, "") for post, author, _ in doubts}
    in_doubt = {roster.seat_of(d.author) for d in doubts if d.post not in day.rulings.posts}
    meant: dict[int, int | None] = {}
    held_back = []
    for step in reversed(recorded):
        if step.post is None or not _is_within(day, step.post):
            continue
        post = posts.setdefault(step.post, ForumPost(step.post, day.players[step.seat].name, ""))
        if roster.seat_of(post.author) != step.seat:
            if step.seat in in_doubt:
                held_back.append(step)
        elif step.choice is None:
            posts[step.post] = post._replace(html=_UNVOTE)
        else:
            meant[step.post] = step.choice
    for number, choice in day.rulings.posts.items():
        # A ruling on the sheet may be about a page that is not given now.
        held = _is_within(day, number) and (number in given or number in posts)
        if held or number not in day.notes.meant:
            meant[number] = choice
    return list(posts.values()), meant, held_back


def _add_what_was_read(counted: DayCount, day: SheetDay, given: set[int]) -> None:
    """What the sheet knows of posts that are not given: their questions, and that none is lost."""
    count, roster, read_to = counted.count, Roster(day.players), day.notes.read_to or 0
    hammer = count.hammer_post
    count.unclear += [
        Question(post, roster.seat_of(author), author, text, roster.resolve(text).candidates)
        for post, author, text in day.notes.doubts
        if post not in given and post not in day.rulings.posts and _is_within(day, post)
        if hammer is None or post <= hammer
    ]
    count.unclear.sort(key=lambda question: question.post)
    count.gaps = [(max(first, read_to + 1), last) for first, last in count.gaps if last > read_to]
    voted = (step.post or 0 for step in day.notes.steps if step.kind == "vote")
    read = [number for number in (*given, *voted) if _is_within(day, number)]
    last = max([*read, min(read_to, day.rulings.last_post or read_to)])
    count.last_post = last if hammer is None else min(last, hammer)
    # Not past a missing page, so that the gap is still seen once the pages are gone.
    counted.read_to = count.gaps[0][0] - 1 if count.gaps else count.last_post


def _ask_for_places(counted: DayCount, day: SheetDay, posts: list[ForumPost]) -> None:
    """Count again with the steps that have no post as late as they can be, and compare."""
    unplaced = [step for _, step in counted.placed if step.post is None]
    if not unplaced:
        return
    end = max((post.number for post in posts if _is_within(day, post.number)), default=0)
    placed = [
        (max(post, end + (step.kind == "modkill")) if step.post is None else post, step)
        for post, step in counted.placed
    ]
    last = day.rulings.last_post or max(post for post, _ in placed)
    late = _count(
        replace(day, rulings=replace(day.rulings, last_post=None)),
        [post for post in posts if post.number <= end],
        [(post, step) for post, step in placed if step.post is None or post <= last],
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
        if not holds and _is_within(day, number) and may_matter(post.html, day.conventions):
            notes.append(f"Post {number} is not counted: {post.author} held no seat then.")
    return kept, notes[:_SHOWN]


def _ask_about_handovers(counted: DayCount, day: SheetDay, posts: Sequence[ForumPost]) -> None:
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
