"""What the host's own counts tell a day's count: whom a name meant, and where the two differ."""

from collections.abc import Sequence

from daystart.counting.host_counts import HostCount
from daystart.counting.questions import may_vote
from daystart.counting.result import CountDifference, Lesson, VoteCount
from daystart.counting.roster import Roster
from daystart.counting.steps import Cast, PlayerPost
from daystart.counting.vote_targets import Ballot
from daystart.rules import Game
from daystart.user_text import fold


class HostWord:
    """Writes what it finds into `count`."""

    def __init__(self, game: Game, roster: Roster, count: VoteCount) -> None:
        self._game = game
        self._roster = roster
        self._count = count
        self._nicknames: dict[str, Lesson | None] = {}  # None once two lessons disagree
        self._counts: dict[int, HostCount] = {}
        self._hammer_is_checked = False

    def seat_meant(self, post: PlayerPost, voter: int, ballot: Ballot) -> int | None:
        """Whom a vote is for. The host's next count decides, where the name leaves room for it."""
        text, match = ballot
        if match.seat is None:
            return self.learn(post, voter, text, match.candidates)
        shown = post.next_count.votes.get(voter) if post.next_count else None
        if shown is None or shown == match.seat or not self._roster.may_mean(text, shown):
            return match.seat
        if lesson := self._shown(post, voter, text, (match.seat,)):
            self._count.learned.append(lesson)
        return lesson.choice if lesson else match.seat

    def learn(self, post: PlayerPost, voter: int, text: str, fits: Sequence[int]) -> int | None:
        """Whom the host's counts show an unclear name to mean."""
        lesson = self._shown(post, voter, text, fits)
        # A name that fits two players may mean the other one in someone else's vote.
        if lesson and len(fits) < 2:
            known = self._nicknames.setdefault(fold(text), lesson)
            if known and known.choice != lesson.choice:
                self._nicknames[fold(text)] = None
        if lesson := lesson or self._nicknames.get(fold(text)):
            self._count.learned.append(lesson._replace(post=post.post, voter=voter))
        return lesson.choice if lesson else None

    def passed_over(self, post: PlayerPost, voter: int) -> bool:
        """Whether the host's next count leaves the old vote standing, which rules on this post."""
        shown = post.next_count.votes if post.next_count else {}
        return voter in shown and shown[voter] == self._game.votes.get(voter)

    def compare(self, theirs: HostCount) -> None:
        """Only the host's latest word on a voter is kept: an earlier slip was put right."""
        count = self._count
        self._counts[theirs.post] = theirs
        for voter, choice in theirs.votes.items():
            ours = count.votes[voter].choice if voter in count.votes else None
            if count.is_dead(voter) or (choice is not None and count.is_dead(choice)):
                continue
            self.forget(voter)
            if ours != choice:
                count.differences.append(CountDifference(theirs.post, voter, ours, choice))
        if theirs.alive is not None:
            alive = sum(not player.dead for player in count.players)
            count.host_alive = (theirs.post, theirs.alive) if theirs.alive != alive else None

    def forget(self, voter: int) -> None:
        self._count.differences = [one for one in self._count.differences if one.voter != voter]

    def check_hammer(self, theirs: HostCount, choice: int | None) -> None:
        """The first count after the hammer must bear it out, if it is still of this day."""
        count, checked, self._hammer_is_checked = self._count, self._hammer_is_checked, True
        if not checked and 0 < list(theirs.votes.values()).count(choice) < count.needed:
            wagon = {voter for voter, cast in count.votes.items() if cast.choice == choice}
            votes = {voter: vote for voter, vote in theirs.votes.items() if voter in wagon}
            self.compare(HostCount(theirs.post, votes, None))

    def drop_settled_differences(self) -> None:
        """At the hammer, a voter's later vote has settled one, unless the host saw a majority."""
        count = self._count
        latest = {cast.voter: cast.post for cast in count.history if isinstance(cast, Cast)}

        def still_bears(one: CountDifference) -> bool:
            wagon = list(self._counts[one.post].votes.values()).count(one.theirs)
            majority = one.theirs is not None and wagon >= count.needed
            return majority or latest.get(one.voter, 0) <= one.post

        count.differences = [*filter(still_bears, count.differences)]

    def _shown(self, post: PlayerPost, voter: int, text: str, fits: Sequence[int]) -> Lesson | None:
        shown = post.next_count.votes.get(voter) if post.next_count else None
        moved = shown != self._game.votes.get(voter) or shown in fits
        if post.next_count and shown is not None and moved and may_vote(self._game, voter, [shown]):
            return Lesson(post.post, voter, text, shown, post.next_count.post)
        return None
