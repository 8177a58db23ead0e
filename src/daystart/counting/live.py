"""One post more, in a day that is being played. The policy is that of `count`."""

from collections.abc import Mapping, Sequence

from daystart.counting.ballots import PostVotes
from daystart.counting.day_count import CountState, DayCount
from daystart.counting.names import ListedPlayer
from daystart.counting.questions import Question
from daystart.counting.steps import Cast, PlayerPost
from daystart.rules import Setup


class LiveCount(DayCount):
    """A trial on the standing votes. `count` then holds what the post does."""

    def __init__(
        self,
        players: Sequence[ListedPlayer],
        setup: Setup,
        votes: Mapping[int, int],
        questions: Sequence[Question],
    ) -> None:
        last = {voter: Cast(0, voter, choice) for voter, choice in votes.items()}
        super().__init__(setup, players, CountState(last, list(questions)), live=True)
        self.count, self.questions = self._found, self._questions
        self.in_the_way: list[Question] = []

    def take(self, post: int, voter: int, votes: PostVotes) -> None:
        votes.earlier = []
        self.feed(PlayerPost(post, self._game.names[voter], voter, votes))
        self.in_the_way = self._in_the_way

    def in_doubt(self) -> list[Question]:
        return self.to_ask()
