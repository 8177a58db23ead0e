"""Which of a day's doubts could change how it ends. The engine is asked of each what-if."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, field

from daystart.rules import NOBODY, Game
from daystart.rules.day import carried, is_hammered, vote_refusal


@dataclass(eq=False)
class Question:
    """A vote that may have been meant. `choices` holds None for an unvote; empty is anyone."""

    post: int
    voter: int | None  # None for an author without a seat
    author: str
    text: str
    choices: tuple[int | None, ...]
    reason: str = ""  # why it is not counted; none for a vote whose name alone is unclear
    holds_back: bool = False  # the voter's standing vote cannot help a hammer meanwhile
    could_carry: set[int | None] = field(default_factory=set)
    """How the day could have ended, had it counted."""

    @property
    def candidates(self) -> tuple[int, ...]:
        return tuple(choice for choice in self.choices if choice is not None)


class Questions:
    """A question lapses when its voter votes again, unless its answer could have mattered."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.open: list[Question] = []
        self.lapsed: list[Question] = []
        self.lasting: set[Question] = set()

    def lapse(self, voter: int, before: int | None = None) -> None:
        gone = [q for q in self.open if q.voter == voter and q.post != before]
        self.lapsed += [question for question in gone if question.could_carry]
        self.open = [question for question in self.open if question not in gone]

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
        rests = is_hammered(_with(game, votes), choice) and not is_hammered(
            _with(game, without), choice
        )
        return leaving if rests else []

    def note_hammer_by_death(self, choice: int, votes: Mapping[int, int]) -> None:
        for question in self.open:
            if question.voter is not None and votes.get(question.voter) == choice:
                question.could_carry.add(None)

    def to_ask(self, outcome: int | None, *, ended: bool) -> list[Question]:
        if not ended:
            self._note_possible_leads()
        asked = self.lasting | {question for question in self.open if not question.reason}
        for question in self.open + self.lapsed:
            if question.could_carry - ({outcome} if question.reason else set()):
                asked.add(question)
        return sorted(asked, key=lambda question: (question.post, question.text))

    def _note_possible_leads(self) -> None:
        game = self.game
        for choice in (*game.living, NOBODY, None) if self.open else ():
            trial, movers = self._all_moving_to(choice)
            for question in movers:
                question.could_carry.add(carried(trial))
                if len(movers) > 1:
                    alone = self._moved([question], choice)
                    question.could_carry.add(carried(alone))

    def _all_moving_to(self, choice: int | None) -> tuple[Game, list[Question]]:
        movers = [
            question
            for question in self.open
            if (choice in question.choices or not question.choices)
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
