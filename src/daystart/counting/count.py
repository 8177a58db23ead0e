"""A day's vote count. This finds who voted for whom; the engine says what stands."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from daystart.counting import flaws
from daystart.counting.ballots import PostVotes
from daystart.counting.conventions import Conventions
from daystart.counting.day_reading import PlayerPost, Step, read_day
from daystart.counting.flaws import Doubt
from daystart.counting.host_counts import HostCount
from daystart.counting.meanings import Ballot, NearVote
from daystart.counting.names import ListedPlayer, Roster
from daystart.counting.questions import Question, Questions, may_vote
from daystart.counting.result import Cast, Difference, Ignored, Lesson, Void, VoteCount
from daystart.counting.rulings import DayDeath, Rulings, SetVote
from daystart.errors import BadInput
from daystart.forums.thread import ForumPost
from daystart.rules import NOBODY, Game, IllegalMove, Setup
from daystart.rules.day import carried, unvote_refusal, vote_refusal
from daystart.user_text import fold

__all__ = ["Cast", "VoteCount", "count_votes"]

# Deleted posts leave small gaps. One of a page's size means that a page was left out.
_SMALLEST_PAGE = 10


def count_votes(
    posts: Sequence[ForumPost],
    players: Sequence[ListedPlayer],
    setup: Setup,
    rulings: Rulings | None = None,
    conventions: Conventions | None = None,
) -> VoteCount:
    """Count one day, up to its hammer. With no posts at all, count what the host has set."""
    rulings = rulings or Rulings()
    first, last = rulings.first_post, rulings.last_post
    day = [p for p in posts if (first or 0) <= p.number and (last is None or p.number <= last)]
    if posts and not day:
        held = f"The thread has posts {posts[0].number} to {posts[-1].number}."
        raise BadInput(f"There are no posts to count. {held}")
    if all(player.dead for player in players):
        raise BadInput("No player is alive.")
    steps = read_day(day, players, rulings, conventions or Conventions())
    count = DayCounter(steps, players, setup, rulings, {}).run()
    if nicknames := _nicknames(count.learned):
        # What the host's count showed of one vote holds for every vote in the same words.
        count = DayCounter(steps, players, setup, rulings, nicknames).run()
    if count.hammer_post is None:
        count.last_post = max(count.last_post, day[-1].number if day else 0)
    numbers = [post.number for post in day if post.number <= count.last_post]
    count.posts_read = len(numbers)
    count.gaps = [
        (before + 1, after - 1)
        for before, after in pairwise([first - 1, *numbers] if first else numbers)
        if after - before > _SMALLEST_PAGE
    ]
    return count


def _nicknames(learned: Sequence[Lesson]) -> dict[str, Lesson]:
    lessons = [lesson for lesson in learned if lesson.holds_for_all]
    return {
        fold(lesson.text): lesson
        for lesson in lessons
        if all(o.choice == lesson.choice for o in lessons if fold(o.text) == fold(lesson.text))
    }


class DayCounter:
    def __init__(
        self,
        steps: Sequence[Step],
        players: Sequence[ListedPlayer],
        setup: Setup,
        rulings: Rulings,
        nicknames: dict[str, Lesson],
    ) -> None:
        self.steps = steps
        self.roster = Roster(players)
        self.rulings = rulings
        self.nicknames = nicknames
        dead = [seat for seat, player in enumerate(players) if player.dead]
        self.game = Game.for_counting(
            setup, [player.name for player in players], dead, rulings.day_number, rulings.powers
        )
        self.count = VoteCount(setup, tuple(players), self.game.needed)
        self.questions = Questions(self.game)
        options = setup.options
        # Where a vote cannot be taken back, the host's word takes the place of the earlier ones.
        self.overruled: dict[int, SetVote] = {}
        if not (options.change_votes and options.withdraw_votes):
            self.overruled = {step.voter: step for step in steps if isinstance(step, SetVote)}

    def run(self) -> VoteCount:
        steps = iter(self.steps)
        for step in steps:
            self.count.last_post = max(self.count.last_post, step.post)
            if isinstance(step, PlayerPost):
                self.read(step)
            elif isinstance(step, HostCount):
                self.compare(step)
            elif isinstance(step, DayDeath):
                self.kill(step)
            else:
                self.set_vote(step)
            if self.game.days:
                self.count.hammer_post = step.post
                self.check_hammer(next((s for s in steps if isinstance(s, HostCount)), None))
                break
            self.questions.note_possible_hammers()
        return self.finish()

    def read(self, post: PlayerPost) -> None:
        number, voter, written = post.post, post.voter, post.votes
        if voter is None:
            self.outsider(post)
        elif voter in self.overruled and number <= self.overruled[voter].post:
            return
        elif number in self.rulings.posts:
            choice = self.rulings.posts[number]
            text = written.vote.text if written.vote else ""
            counted = choice is not None and self.cast(number, voter, text, choice)
            if not counted and written.vote and written.unvote:
                self.cast(number, voter, None, None)
        else:
            if not (written.vote and self.vote(post, voter, written.vote)):
                self.unvote(post, voter, written)
            for near in written.near if not self.game.days else ():
                self.near_vote(post, voter, near)

    def vote(self, post: PlayerPost, voter: int, ballot: Ballot) -> bool:
        text, match = ballot
        seat = match.seat
        shown = post.next_count.votes.get(voter) if post.next_count else None
        if seat is None:
            lesson = self.lesson(post, voter, text, match.candidates)
            seat = lesson.choice if lesson else None
        elif shown is not None and shown != seat and self.roster.may_mean(text, shown):
            lesson = self.lesson(post, voter, text, (seat,), for_all=False)
            seat = lesson.choice if lesson else seat
        if seat is not None and self.cast(post.post, voter, text, seat):
            return True
        if seat is None or self.is_dead(seat):
            self.ask(Question(post.post, voter, post.author, text, match.candidates), voter)
        return False

    def lesson(
        self,
        post: PlayerPost,
        voter: int,
        text: str,
        candidates: Sequence[int],
        for_all: bool = True,
    ) -> Lesson | None:
        """What the host's counts show an unclear name to mean."""
        lesson = self.nicknames.get(fold(text)) if for_all else None
        shown = post.next_count.votes.get(voter) if post.next_count else None
        moved = shown != self.game.votes.get(voter) or shown in candidates
        if post.next_count and shown is not None and moved and may_vote(self.game, voter, [shown]):
            # A name that fits two players may mean the other one in someone else's vote.
            for_all &= len(candidates) < 2
            lesson = Lesson(post.post, voter, text, shown, post.next_count.post, for_all)
        if lesson:
            self.count.learned.append(lesson := lesson._replace(post=post.post, voter=voter))
        return lesson

    def unvote(self, post: PlayerPost, voter: int, written: PostVotes) -> None:
        if written.unvote is None:
            return
        if near := written.stray_unvote(self.game.votes.get(voter)):
            self.near_vote(post, voter, near)
        elif voter in self.game.votes:
            self.cast(post.post, voter, None, None)
        elif written.vote is None:
            self.questions.lapse(voter)

    def near_vote(self, post: PlayerPost, voter: int, near: NearVote) -> None:
        game, doubt = self.game, near.flaw.doubt
        if near.name and near.flaw in (flaws.NO_NAME, flaws.LOOSE_NAME):
            fits = [choice for choice in near.choices if choice is not None]
            lesson = self.lesson(post, voter, near.name, fits)
            if lesson and self.cast(post.post, voter, near.name, lesson.choice):
                return
        self.count.ignored.append(Ignored(post.post, post.author, near.text, near.flaw.reason))
        choices = tuple(
            choice
            for choice in near.choices
            if not (
                unvote_refusal(game, voter) if choice is None else vote_refusal(game, voter, choice)
            )
        )
        possible = choices if near.choices else may_vote(game, voter, game.living)
        if doubt and possible and choices != (game.votes.get(voter),):
            question = Question(post.post, voter, post.author, near.text, choices, near.flaw.reason)
            question.holds_back = doubt == Doubt.MUCH
            shown = post.next_count.votes if post.next_count else {}
            # A count that leaves the old vote standing is the host's ruling on it.
            if voter not in shown or shown[voter] != game.votes.get(voter):
                self.questions.open.append(question)

    def outsider(self, post: PlayerPost) -> None:
        vote = post.votes.vote
        if vote is None:
            return
        reason = flaws.OUTSIDER.reason
        self.count.ignored.append(Ignored(post.post, post.author, vote.text, reason))
        if vote.match.seat is not None and post.post not in self.rulings.posts:
            self.count.outsiders.setdefault(post.author, post.post)
            question = Question(post.post, None, post.author, vote.text, (vote.match.seat,), reason)
            self.questions.open = [q for q in self.questions.open if q.author != post.author]
            self.questions.open.append(question)

    def ask(self, question: Question, voter: int) -> None:
        game = self.game
        if not may_vote(game, voter, game.living):
            # No answer would make it count: the voter is dead, or their vote is final.
            if not self.count.void or self.count.void[-1].post != question.post:
                reason = vote_refusal(game, voter, game.living[0]) or ""
                self.count.void.append(Void(question.post, voter, question.text, reason))
            return
        self.questions.lapse(voter)
        self.questions.open.append(question)
        if not game.options.change_votes:
            self.questions.lasting.add(question)
        left = voter in game.votes and game.votes[voter] not in question.candidates
        if left and may_vote(game, voter, question.candidates) and game.options.withdraw_votes:
            # Wherever the vote went, it must not help to hammer the player whom it left.
            self.cast(question.post, voter, None, None)

    def cast(self, post: int, voter: int, text: str | None, choice: int | None) -> bool:
        game = self.game
        repeated = game.votes.get(voter) == choice
        refusal = (
            unvote_refusal(game, voter) if choice is None else vote_refusal(game, voter, choice)
        )
        if refusal:
            if not repeated:
                self.count.void.append(Void(post, voter, text, refusal))
            return False
        if not game.options.change_votes:
            # Had an earlier try counted, this vote would be void.
            self.questions.lasting.update(
                q for q in self.questions.open if q.voter == voter and q.choices != (choice,)
            )
        self.questions.lapse(voter, before=post)
        if choice is not None:
            self.hold_back(post, choice, {**game.votes, voter: choice})
        if not repeated:
            self.move(post, voter, choice)
        return True

    def hold_back(self, post: int, choice: int, votes: dict[int, int]) -> None:
        """No hammer rests on a vote that its voter probably meant to move."""
        for question in self.questions.doubtful_on(choice, votes) if self.questions.open else ():
            question.could_carry.add(None)
            voter = question.voter
            if voter is None or voter not in self.game.votes or not question.holds_back:
                continue
            if not unvote_refusal(self.game, voter):
                self.questions.lasting.add(question)
                self.move(post, voter, None)

    def move(self, post: int, voter: int, choice: int | None) -> None:
        self.game.move(voter, "unvote" if choice is None else "vote", choice)
        self.count.history.append(cast := Cast(post, voter, choice))
        self.count.votes.pop(voter, None)
        if choice is not None:
            self.count.votes[voter] = cast

    def set_vote(self, ruling: SetVote) -> None:
        post, voter, choice = ruling
        self.questions.lapse(voter)
        self.questions.lasting -= {q for q in self.questions.lasting if q.voter == voter}
        self.count.differences = [d for d in self.count.differences if d.voter != voter]
        if self.overruled.get(voter, ruling) is ruling:
            self.cast(post, voter, "", choice)

    def kill(self, death: DayDeath) -> None:
        try:
            self.game.modkill(death.seat)
        except IllegalMove as refusal:
            raise BadInput(f"At post {death.post}: {refusal.cause}") from None
        count, seat = self.count, death.seat
        count.history.append(death)
        count.players = tuple(
            replace(player, dead=True) if n == seat else player
            for n, player in enumerate(count.players)
        )
        count.votes = {v: cast for v, cast in count.votes.items() if seat not in (v, cast.choice)}
        count.needed = self.game.days[0].needed if self.game.days else self.game.needed
        self.questions.lapse(seat)
        if self.game.days and (choice := self.game.days[0].choice) is not None:
            self.questions.note_hammer_by_death(choice, dict(self.game.days[0].votes))

    def compare(self, theirs: HostCount) -> None:
        """Only the host's latest word on a voter is kept: an earlier slip was put right."""
        for voter, choice in theirs.votes.items():
            ours = self.count.votes[voter].choice if voter in self.count.votes else None
            if self.is_dead(voter) or (choice is not None and self.is_dead(choice)):
                continue
            self.count.differences = [d for d in self.count.differences if d.voter != voter]
            if ours != choice:
                self.count.differences.append(Difference(theirs.post, voter, ours, choice))
        if theirs.alive is not None:
            alive = sum(not player.dead for player in self.count.players)
            self.count.host_alive = (theirs.post, theirs.alive) if theirs.alive != alive else None

    def check_hammer(self, theirs: HostCount | None) -> None:
        """The first count after the hammer must bear it out, if it is still of this day."""
        choice = self.game.days[0].choice
        if theirs and 0 < list(theirs.votes.values()).count(choice) < self.count.needed:
            wagon = {voter for voter, cast in self.count.votes.items() if cast.choice == choice}
            theirs = theirs._replace(votes={v: c for v, c in theirs.votes.items() if v in wagon})
            self.compare(theirs._replace(alive=None))

    def is_dead(self, seat: int) -> bool:
        return seat != NOBODY and self.count.players[seat].dead

    def still_bears(self, difference: Difference) -> bool:
        """After the hammer, a voter's later vote has settled it, unless the host saw a majority."""
        post, voter, _, theirs = difference
        casts = (cast for cast in self.count.history if isinstance(cast, Cast))
        count = next(s for s in self.steps if isinstance(s, HostCount) and s.post == post)
        majority = list(count.votes.values()).count(theirs) >= self.count.needed
        moved_on = any(cast.voter == voter and cast.post > post for cast in casts)
        return not moved_on or (majority and theirs is not None)

    def finish(self) -> VoteCount:
        count, ended = self.count, bool(self.game.days)
        count.carried = self.game.days[0].choice if ended else carried(self.game)
        if ended:
            count.differences = [one for one in count.differences if self.still_bears(one)]
        count.unclear = self.questions.to_ask(count.carried, ended=ended)
        return count
