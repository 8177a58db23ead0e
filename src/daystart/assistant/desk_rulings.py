"""The host's rulings at the desk, each as a change to the notes of the open day."""

from collections.abc import Mapping
from dataclasses import replace

from daystart.counting.result import Ignored
from daystart.counting.roster import Roster
from daystart.counting.sheet import SheetDay
from daystart.counting.sheet_count import SheetCount
from daystart.errors import BadInput
from daystart.question import Question
from daystart.rules import NOBODY, Game
from daystart.rules.day import vote_refusal
from daystart.sheets.day_notes import DayNotes, DayStep


def question_at(counted: SheetCount | None, post: int) -> Question | Ignored:
    asked: list[Question | Ignored] = []
    if counted:
        asked = [*counted.count.unclear, *counted.count.ignored]
    for question in asked:
        if question.post == post:
            return question
    raise BadInput(f"Post {post} holds no unclear vote now.")


def check_choice(day: SheetDay, choice: int | None) -> None:
    if choice not in (None, NOBODY, *_alive_at_dawn(day)):
        raise BadInput("A vote can only be for a living player.")


def with_meaning(notes: DayNotes, post: int, choice: int | None) -> DayNotes:
    return replace(notes, meant=notes.meant | {post: choice})


def with_unvote(day: SheetDay, notes: DayNotes, question: Question | Ignored) -> DayNotes:
    voter = Roster(day.players).seat_of(question.author)
    if voter is None:
        raise BadInput(f"{question.author} holds no seat, and so has no vote to withdraw.")
    notes = with_meaning(notes, question.post, None)
    return replace(notes, steps=[*notes.steps, DayStep("ruling", question.post, voter)])


def with_votes(
    day: SheetDay, notes: DayNotes, counted: SheetCount | None, votes: Mapping[int, int | None]
) -> DayNotes:
    """The votes hold from the last post that was read, or else from just before the hammer."""
    count = counted.count if counted and counted.count.last_post else None
    post = None if count is None else count.last_post - (count.hammer_post is not None)
    modkilled = {step.seat for step in notes.steps if step.kind == "modkill"}
    # Those who leave a wagon go before those who join it, or it could be hammered in passing.
    joined = set(votes.values())
    leaving = {v for v, cast in count.votes.items() if cast.choice in joined} if count else set()
    for voter, choice in sorted(votes.items(), key=lambda vote: vote[0] not in leaving):
        check_choice(day, choice)
        if voter not in _alive_at_dawn(day) or not modkilled.isdisjoint((voter, choice)):
            raise BadInput("Only the living vote, and only for the living.")
        _check_rules(day, voter, choice)
        if count and voter in count.votes and count.votes[voter].post == count.hammer_post:
            notes = with_meaning(notes, count.votes[voter].post, None)
        # The host's last word replaces an earlier one at the same place.
        steps = [s for s in notes.steps if (s.kind, s.post, s.seat) != ("ruling", post, voter)]
        notes = replace(notes, steps=[*steps, DayStep("ruling", post, voter, choice)])
    return notes


def check_in_time(counted: SheetCount | None, post: int | None, what: str) -> None:
    hammer = counted.count.hammer_post if counted else None
    if hammer is not None and (post is None or post > hammer):
        raise BadInput(
            "The day's votes hold a hammer already. End the day first, or else give the post"
            f" of a {what} that came before the hammer."
        )


def _alive_at_dawn(day: SheetDay) -> list[int]:
    return [seat for seat, player in enumerate(day.players) if not player.dead]


def _check_rules(day: SheetDay, voter: int, choice: int | None) -> None:
    dead = [seat for seat, player in enumerate(day.players) if player.dead]
    game = Game.for_counting(day.setup, [player.name for player in day.players], dead)
    if choice is not None and (refusal := vote_refusal(game, voter, choice)):
        raise BadInput(refusal)
