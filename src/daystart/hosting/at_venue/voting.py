"""Votes from the thread, and the questions that they raise.

`counting.live` says what a post does. A post that would hammer past a doubt waits for the answer,
and so do the votes after it, so that the day is played in the order in which it was posted.
"""

from html import escape

from daystart.accounts.tokens import Account
from daystart.counting.ballots import PostVotes, read_post
from daystart.counting.flaws import NAME_ALONE
from daystart.counting.live import LiveCount
from daystart.counting.meanings import Ballot, Unvote
from daystart.counting.names import ListedPlayer, Match, Roster
from daystart.counting.notes import in_quotes
from daystart.counting.questions import Question
from daystart.errors import BadInput
from daystart.hosting.acts import playing, post_votes
from daystart.hosting.at_venue import relay, thread_words
from daystart.hosting.at_venue.remarks import not_counted, plain, remark
from daystart.hosting.at_venue.state import (
    CountedPost,
    OpenQuestion,
    ThreadState,
    VotePost,
    answer_seconds,
    changing,
    conventions,
)
from daystart.hosting.changes import bot_seats
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rights import powers
from daystart.hosting.game.rooms import Room
from daystart.narration import Doc
from daystart.narration.words import choice_among
from daystart.rules import Game, IllegalMove
from daystart.rules.day import unvote_refusal, vote_refusal
from daystart.service.refusals import Forbidden, NotFound
from daystart.venues import VenuePost

# A post that was there this soon after the deadline is taken to have been in time.
_ROUGH_TIME_SLACK = 3
_MAYBE_LATE = "The forum does not show whether it was posted before the deadline."
_WATCHED = 300


def votes_in(room: Room, game: Game, state: ThreadState, html: str, author: str) -> PostVotes:
    votes = read_post(html, Roster(_players(room, game, state)), author, conventions(room.plan))
    # A name alone in bold is mostly a heading.
    votes.near = [near for near in votes.near if near.flaw.doubt and near.flaw is not NAME_ALONE]
    return votes


def as_written(votes: PostVotes) -> str:
    """What a post does, for telling whether an edit has changed it."""
    return f"Vote: {plain(votes.vote.text)}" if votes.vote else "Unvote" * bool(votes.unvote)


def take(edit: Edit, state: ThreadState, seat: int, post: VenuePost, votes: PostVotes) -> None:
    """A living player's post, made since the day began."""
    record, name = edit.record, edit.play.names[seat]
    deadline = record.deadline if record.deadline and record.paused_at is None else float("inf")
    late = post.at >= deadline
    asked = [q for q in state.asked if q.voter == seat and not q.for_host]
    asked = [question for question in asked if post.at < (question.void_at or 0)]
    choice = _plain_choice(votes)
    answered = [q for q in asked if choice and (not q.choices or choice[0] in q.choices)]
    if answered and (late or state.waiting):
        _answer(edit, state, answered[-1], choice)
    elif late:
        remark(edit, state, name, post.address, "This vote came after the deadline.")
    elif post.at_latest > deadline + _ROUGH_TIME_SLACK:
        _ask_if_in_time(edit, state, seat, post, votes)
    else:
        if choice and state.waiting:
            # They have moved on, and the vote in doubt was never counted.
            state.questions = [q for q in state.questions if q not in asked]
        state.waiting.append(VotePost(id=post.id, address=post.address, seat=seat, html=post.html))
        count_waiting(edit, state)


def count_waiting(edit: Edit, state: ThreadState) -> None:
    while state.waiting:
        post, game = state.waiting[0], edit.play
        if game.ending or game.phase.kind != "day":
            remark(edit, state, game.names[post.seat], post.address, "This vote came too late.")
        elif not _count(edit, game, state, post):
            return
        state.waiting.pop(0)


def ask_what_matters(edit: Edit, state: ThreadState) -> None:
    game = edit.game
    unasked = any(question.void_at is None for question in state.questions)
    if game and unasked and not game.ending and game.phase.kind == "day":
        trial, kept = _trial(edit, game, state)
        for question in trial.in_doubt():
            _ask(edit, game, kept[question])


def void_unanswered(edit: Edit, state: ThreadState, read_to: float) -> None:
    for question in state.asked:
        if (question.void_at or 0) <= read_to:
            name = edit.play.names[question.voter]
            text = f"{in_quotes(question.text)} is void, since no answer came in time."
            remark(edit, state, name, question.address, text)
            edit.tell(Doc().paragraph(f"{name}'s {text}"))
            state.questions.remove(question)
    count_waiting(edit, state)


def answer(
    edit: Edit, account: Account, post: int, target: str | None, *, unvote: bool = False
) -> None:
    """Say whom a vote in doubt was for, as its voter or a host. Without a choice it is void."""
    if not edit.record.venue:
        raise NotFound("No vote is in doubt in that post.")
    with changing(edit) as state:
        question = next((q for q in state.asked if q.post == post), None)
        if question is None:
            raise NotFound("No vote is in doubt in that post.")
        own = edit.seat_of(account) == question.voter and not question.for_host
        if not own and "advance" not in powers(edit, account):
            raise Forbidden("Only its voter, or a host without a seat, can answer for a vote.")
        settle(edit, state, question, target, unvote=unvote, by_voter=own)


def settle(
    edit: Edit,
    state: ThreadState,
    question: OpenQuestion,
    target: str | None,
    *,
    unvote: bool,
    by_voter: bool,
) -> None:
    game, voter = edit.play, question.voter
    if target and unvote:
        raise BadInput("Name a player or unvote, not both.")
    choice = playing.seat_named(game, target, or_nobody=True) if target else None
    meant = (choice,) if target or unvote else None
    if meant:
        refusal = (
            unvote_refusal(game, voter) if choice is None else vote_refusal(game, voter, choice)
        )
        if refusal:
            raise IllegalMove(refusal)
        if by_voter and question.choices and choice not in question.choices:
            raise BadInput(f"That does not answer the question: {question.in_words(game)}")
    ruling = "is void"
    if meant:
        ruling = "is an unvote" if choice is None else f"is for {_name(game, choice)}"
    who = game.names[voter] if by_voter else "The host"
    whose = "their" if by_voter else f"{game.names[voter]}'s"
    edit.tell(Doc().paragraph(f"{who} says that {whose} {in_quotes(question.text)} {ruling}."))
    edit.from_venue = True
    _answer(edit, state, question, meant)
    ask_what_matters(edit, state)


def _answer(
    edit: Edit, state: ThreadState, question: OpenQuestion, meant: tuple[int | None] | None
) -> None:
    """It counts from where the vote in doubt stood."""
    state.questions = [
        other
        for other in state.questions
        if (other.voter, other.for_host) != (question.voter, question.for_host)
        or other.post > question.post
    ]
    if meant:
        post = VotePost(
            id=question.post, address=question.address, seat=question.voter, meant=meant
        )
        state.waiting = sorted([*state.waiting, post], key=lambda waiting: waiting.id)
    count_waiting(edit, state)


def _count(edit: Edit, game: Game, state: ThreadState, post: VotePost) -> bool:
    """False if the post must wait."""
    name = game.names[post.seat]
    votes = (
        _meant(game, post.meant[0]) if post.meant else votes_in(edit, game, state, post.html, name)
    )
    trial, kept = _trial(edit, game, state)
    trial.take(post.id, post.seat, votes)
    if trial.in_the_way:
        for question in trial.in_the_way:
            _ask(edit, game, kept[question])
        return False
    state.questions = [question for question in state.questions if question.for_host]
    for question in trial.questions.open:
        stored = kept.get(question) or OpenQuestion(
            post=post.id,
            address=post.address,
            voter=post.seat,
            text=plain(question.text),
            choices=question.choices,
            reason=question.reason,
            holds_back=question.holds_back,
        )
        stored.could_carry = list(question.could_carry)
        state.questions.append(stored)
    for void in trial.count.void:
        text = f"A vote for {in_quotes(void.text)}" if void.text else "An unvote"
        not_counted(edit, state, name, post.address, f"{text} is void. {void.reason}")
    for ignored in trial.count.ignored:
        text = f"{in_quotes(ignored.text)} is not counted. {ignored.reason}"
        not_counted(edit, state, name, post.address, text)
    if not post.meant and (written := as_written(votes)):
        step = game.phase.step
        seen = CountedPost(id=post.id, address=post.address, author=name, day=step, vote=written)
        state.counted = [*state.counted, seen][-_WATCHED:]
    for cast in trial.count.history:
        _move(edit, game, state, post, getattr(cast, "choice", None))
    return True


def _move(edit: Edit, game: Game, state: ThreadState, post: VotePost, choice: int | None) -> None:
    name = game.names[post.seat]
    line = "Unvote" if choice is None else f"Vote: {_name(game, choice)}"
    index = len(game.log)
    try:
        game.move(post.seat, "unvote" if choice is None else "vote", choice)
    except IllegalMove as refusal:
        not_counted(edit, state, name, post.address, f"{in_quotes(line)} is void. {refusal.cause}")
        return
    source = f'<a href="{escape(post.address)}" rel="nofollow noreferrer">in the thread</a>'
    html = f'<p><span class="vote">{escape(line)}</span> <small>{source}</small></p>'
    number = edit.post(name, "move", f"[b]{line}[/b]", html)
    edit.told[number] = Doc()  # the thread has it already
    edit.own_posts[index] = number
    bot_seats.stir(edit, 2)


def _ask_if_in_time(
    edit: Edit, state: ThreadState, seat: int, post: VenuePost, votes: PostVotes
) -> None:
    choices = _plain_choice(votes) or (votes.vote.match.candidates if votes.vote else ())
    if not (votes.vote or votes.unvote) or choices == (edit.play.votes.get(seat),):
        return
    question = OpenQuestion(
        post=post.id,
        address=post.address,
        voter=seat,
        text=plain(f"Vote: {votes.vote.text}") if votes.vote else "Unvote",
        choices=choices,
        reason=_MAYBE_LATE,
        for_host=True,
    )
    state.questions.append(question)
    _ask(edit, edit.play, question)


def _ask(edit: Edit, game: Game, question: OpenQuestion) -> None:
    if question.void_at is None:
        question.void_at = edit.now + answer_seconds(edit)
        edit.tell(thread_words.question(edit, game, question))
        doubt = question.in_words(game)
        relay.tell_hosts(edit, f"A vote by {game.names[question.voter]} is in doubt: {doubt}")
        edit.notify([edit.players[question.voter]], "vote", f"Your vote is in doubt: {doubt}")


def _trial(
    room: Room, game: Game, state: ThreadState
) -> tuple[LiveCount, dict[Question, OpenQuestion]]:
    kept = {
        Question(
            q.post,
            q.voter,
            game.names[q.voter],
            q.text,
            q.choices,
            q.reason,
            q.holds_back,
            set(q.could_carry),
        ): q
        for q in state.questions
        if not q.for_host
    }
    return LiveCount(_players(room, game, state), game.setup, game.votes, list(kept)), kept


def _players(room: Room, game: Game, state: ThreadState) -> list[ListedPlayer]:
    return [
        ListedPlayer(p.name, (*p.aliases, *state.nicknames.get(p.name, ())), p.dead)
        for p in post_votes.vote_names(room, game)
    ]


def _plain_choice(votes: PostVotes) -> tuple[int | None] | None:
    if votes.vote:
        return None if votes.vote.match.seat is None else (votes.vote.match.seat,)
    return (None,) if votes.unvote else None


def _meant(game: Game, choice: int | None) -> PostVotes:
    if choice is None:
        return PostVotes(unvote=Unvote("Unvote", None))
    return PostVotes(Ballot(_name(game, choice), Match(choice, (choice,))))


def _name(game: Game, choice: int) -> str:
    return choice_among(game.setup, game.names, choice)
