"""Which of a day's doubts could change how it ends. The engine is asked of each what-if."""

from collections.abc import Iterable, Mapping, Sequence
from copy import copy

from daystart.question import Question
from daystart.rules import NOBODY, Game
from daystart.rules.day import carried, is_hammered, vote_refusal

_MOST_OF_A_VOTER = 10  # open at once, since each is weighed again at every vote


class Questions:
    """Keeps a day's list of questions up to date, in place.

    A question lapses when its voter votes again. It is still asked if its answer could have
    mattered, except in a `live` game, where the new vote is the answer.
    """

    def __init__(self, game: Game, questions: list[Question], *, live: bool) -> None:
        self.game = game
        self.all = questions
        self.live = live

    @property
    def open(self) -> list[Question]:
        return [question for question in self.all if not question.lapsed]

    def add(self, question: Question) -> None:
        """Past a voter's limit, the new question takes in their oldest, and may mean anything."""
        own = [q for q in self.open if q.voter == question.voter and not (q.for_host or q.lasting)]
        if len(own) >= _MOST_OF_A_VOTER:
            self.all.remove(own[0])
            question.choices = ()
            question.holds_back |= own[0].holds_back
            question.could_carry |= own[0].could_carry
        self.all.append(question)

    def lapse(self, voter: int, before: int | None = None) -> None:
        """The voter has moved on, so their questions lapse, but for those of post `before`."""
        for question in self.all:
            question.lapsed |= question.voter == voter and question.post != before
        self.all[:] = [
            q for q in self.all if not q.lapsed or (not self.live and (q.could_carry or q.lasting))
        ]

    def overrule(self, voter: int) -> None:
        """The host has said where this vote is."""
        for question in self.all:
            question.lasting &= question.voter != voter
        self.lapse(voter)

    def settle(self, question: Question) -> None:
        """Drop a question that was answered, with its voter's earlier ones."""
        self.all[:] = [
            other
            for other in self.all
            if (other.voter, other.for_host) != (question.voter, question.for_host)
            or other.post > question.post
        ]

    def would_hammer(self, voter: int, choice: int | None) -> bool:
        game = self.game
        if choice is None or vote_refusal(game, voter, choice):
            return False
        return is_hammered(_with(game, {**game.votes, voter: choice}), choice)

    def in_the_way(self, post: int, voter: int, choice: int | None) -> list[Question]:
        """If this vote would hammer, the questions whose answers could change that."""
        if choice is None or not self.all or not self.would_hammer(voter, choice):
            return []
        resting = self.doubtful_on(choice, {**self.game.votes, voter: choice})
        return [
            question
            for question in self.open
            if question.voter != voter or question.post == post
            if question in resting or question.could_carry - {choice}
        ]

    def note_possible_hammers(self) -> None:
        if self.open and self.game.hammers:
            for choice in set(self.game.votes.values()).union(*(q.candidates for q in self.open)):
                trial, movers = self._all_moving_to(choice)
                if movers and is_hammered(trial, choice):
                    for question in movers:
                        question.could_carry.add(choice)

    def doubtful_on(self, choice: int, votes: Mapping[int, int]) -> list[Question]:
        """The questions on which a hammer of `choice` by these votes would rest."""
        game = self.game
        leaving = [q for q in self.open if q.voter is not None and votes.get(q.voter) == choice]
        leaving = [question for question in leaving if question.choices != (choice,)]
        gone = {question.voter for question in leaving}
        without = {voter: vote for voter, vote in votes.items() if voter not in gone}
        if not (leaving and is_hammered(_with(game, votes), choice)):
            return []
        return [] if is_hammered(_with(game, without), choice) else leaving

    def note_hammer_by_death(self, choice: int, votes: Mapping[int, int]) -> None:
        for question in self.open:
            if question.voter is not None and votes.get(question.voter) == choice:
                question.could_carry.add(None)

    def to_ask(
        self, outcome: int | None, *, ended: bool, also: Sequence[Question] = ()
    ) -> list[Question]:
        """Every unclear name, and any other question whose answer could change the outcome."""
        leads = {} if ended else self._possible_leads()
        asked = [
            question
            for question in self.all
            if question.lasting
            or question in also
            or not (question.reason or question.lapsed)
            or question.could_carry.union(leads.get(question, ()))
            - ({outcome} if question.reason else set())
        ]
        return sorted(asked, key=lambda question: (question.post, question.text))

    def _possible_leads(self) -> dict[Question, set[int | None]]:
        """By question, how the day could end at its deadline if it counted."""
        leads: dict[Question, set[int | None]] = {question: set() for question in self.open}
        for choice in (*self.game.living, NOBODY, None) if leads else ():
            trial, movers = self._all_moving_to(choice)
            for question in movers:
                leads[question] |= {carried(trial), carried(self._moved([question], choice))}
        return leads

    def _all_moving_to(self, choice: int | None) -> tuple[Game, list[Question]]:
        movers = [
            question
            for question in self.open
            if question.allows(choice)
            and (question.voter is None or self.game.votes.get(question.voter) != choice)
        ]
        return self._moved(movers, choice), movers

    def _moved(self, questions: Iterable[Question], choice: int | None) -> Game:
        game, votes = self.game, dict(self.game.votes)
        seats: dict[str, int] = {}
        for question in questions:
            voter = question.voter
            if voter is None:
                # An author who is not listed may hold any seat, so try one that is not voting.
                idle = (seat for seat in game.living if seat not in votes and seat != choice)
                voter = seats.get(question.author, next(idle, None))
                if voter is None:
                    continue
                seats[question.author] = voter
            votes.pop(voter, None)
            if choice is not None:
                votes[voter] = choice
        return _with(game, votes)


def may_vote(game: Game, voter: int, choices: Iterable[int]) -> bool:
    return any(vote_refusal(game, voter, choice) is None for choice in choices)


def _with(game: Game, votes: Mapping[int, int]) -> Game:
    trial = copy(game)
    trial.votes = dict(votes)
    return trial
