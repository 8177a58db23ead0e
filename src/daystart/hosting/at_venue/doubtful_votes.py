"""Settling a vote in doubt: by its voter, by the host, or by the time running out."""

from daystart.accounts.tokens import Account
from daystart.counting.notes import doubt_in_words, in_quotes
from daystart.errors import BadInput
from daystart.hosting.acts import playing
from daystart.hosting.at_venue import voting
from daystart.hosting.at_venue.host_notes import remark
from daystart.hosting.at_venue.state import ThreadState, changing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rights import powers
from daystart.narration.words import choice_among
from daystart.question import Question
from daystart.rules import IllegalMove
from daystart.rules.day import unvote_refusal, vote_refusal
from daystart.service.refusals import Forbidden, NotFound

_NO_DOUBT = "No vote is in doubt in that post."


def answer(
    edit: Edit, account: Account, post: int, target: str | None, *, unvote: bool = False
) -> None:
    """Say whom a vote in doubt was for, as its voter or a host. Without a choice it is void."""
    if not edit.record.venue:
        raise NotFound(_NO_DOUBT)
    with changing(edit) as state:
        question = next((q for q in state.asked if q.post == post), None)
        if question is None:
            raise NotFound(_NO_DOUBT)
        own = edit.seat_of(account) == question.voter and not question.for_host
        if not own and "advance" not in powers(edit, account):
            raise Forbidden("Only its voter, or a host without a seat, can answer for a vote.")
        settle(edit, state, question, target, unvote=unvote, by_voter=own)


def settle(
    edit: Edit,
    state: ThreadState,
    question: Question,
    target: str | None,
    *,
    unvote: bool,
    by_voter: bool,
) -> None:
    """Announce an answer, and count it from where the vote in doubt stood."""
    game, voter = edit.play, question.voter or 0
    if target and unvote:
        raise BadInput("Name a player or unvote, not both.")
    choice = playing.seat_called(edit, target, or_nobody=True) if target else None
    ruling = "is void"
    if target or unvote:
        if choice is None:
            refusal, ruling = unvote_refusal(game, voter), "is an unvote"
        else:
            refusal = vote_refusal(game, voter, choice)
            ruling = f"is for {choice_among(game.setup, game.names, choice)}"
        if refusal:
            raise IllegalMove(refusal)
        if by_voter and not question.allows(choice):
            doubt = doubt_in_words(game.setup, game.names, question)
            raise BadInput(f"That does not answer the question: {doubt}")
    who = game.names[voter] if by_voter else "The host"
    whose = "their" if by_voter else f"{game.names[voter]}'s"
    edit.tell(f"{who} says that {whose} {in_quotes(question.text)} {ruling}.")
    edit.from_venue = True
    with voting.counting(edit, state) as count:
        if target or unvote:
            count.answer(question, choice)
        elif question in state.count.questions:
            count.void(question)
    voting.ask_what_matters(edit, state)


def void_unanswered(edit: Edit, state: ThreadState, read_to: float) -> None:
    """Settle the questions whose time had run out when the thread was last read."""
    edit.from_venue = True
    overdue = [question for question in state.asked if (question.void_at or 0) <= read_to]
    for question in overdue:
        if not question.presumed:
            text = f"{in_quotes(question.text)} is void, since no answer came in time."
            remark(edit, state, question.author, state.addresses.get(question.post, ""), text)
            edit.tell(f"{question.author}'s {text}")
            state.count.questions.remove(question)
    if any(question.presumed for question in overdue):
        voting.count_presumed(edit, state)
    voting.ask_what_matters(edit, state)
