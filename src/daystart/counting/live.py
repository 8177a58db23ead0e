"""One post more, in a day that is being played. The policy is that of `count`."""

from collections.abc import Mapping, Sequence
from copy import deepcopy

from daystart.counting.ballots import PostVotes
from daystart.counting.count import DayCounter
from daystart.counting.day_reading import PlayerPost
from daystart.counting.names import ListedPlayer
from daystart.counting.questions import Question
from daystart.counting.rulings import Rulings
from daystart.rules import Setup, events
from daystart.rules.day import carried


class LiveCount(DayCounter):
    """A trial on the standing votes. `count` then holds what the post does, and what it does not.

    A hammer that is played cannot be taken back. So where a doubt could change one, the trial
    names it in `in_the_way`, and the post must wait for its answer.
    """

    def __init__(
        self,
        players: Sequence[ListedPlayer],
        setup: Setup,
        votes: Mapping[int, int],
        questions: Sequence[Question],
    ) -> None:
        super().__init__((), players, setup, Rulings(), {})
        for voter, choice in votes.items():
            self.game.record(events.Voted(voter, choice))
        self.questions.open = list(questions)
        self.in_the_way: list[Question] = []

    def take(self, post: int, voter: int, votes: PostVotes) -> None:
        self.read(PlayerPost(post, self.game.names[voter], voter, votes))
        if self.game.days:
            outcome = self.game.days[0].choice
            self.in_the_way += [q for q in self.questions.open if q.could_carry - {outcome}]
        else:
            self.questions.note_possible_hammers()

    def in_doubt(self) -> list[Question]:
        """The open questions that matter if the day ends as it stands."""
        # On a copy: what could win at a deadline must not hold up a later hammer.
        trial = deepcopy(self.questions.open)
        self.questions.open, kept = trial, self.questions.open
        matter = self.questions.to_ask(carried(self.game), ended=False)
        self.questions.open = kept
        return [question for question, copy in zip(kept, trial, strict=True) if copy in matter]

    def ask(self, question: Question, voter: int) -> None:
        # A dead player's own name leaves nothing to ask.
        if not any(void.post == question.post for void in self.count.void):
            super().ask(question, voter)

    def hold_back(self, post: int, choice: int, votes: dict[int, int]) -> None:
        self.in_the_way += self.questions.doubtful_on(choice, votes)
