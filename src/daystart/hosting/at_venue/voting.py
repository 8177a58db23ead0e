"""Votes from the thread. The day's `DayCount` reads them, and the game plays what it finds."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from typing import NamedTuple

from daystart import effort
from daystart.counting.ballots import PostVotes
from daystart.counting.day_count import DayCount
from daystart.counting.notes import doubt_in_words, in_quotes
from daystart.counting.steps import Cast, PlayerPost
from daystart.hosting.at_venue import (
    identity,
    late_edits,
    outbox,
    phase_time,
    post_text,
    thread_words,
)
from daystart.hosting.at_venue.host_notes import not_counted, remark, tell_hosts
from daystart.hosting.at_venue.state import ThreadState, answer_seconds, conventions, is_day
from daystart.hosting.changes import bot_seats
from daystart.hosting.changes.edits import Edit
from daystart.narration import Doc
from daystart.narration.words import choice_among
from daystart.question import Question
from daystart.rules import IllegalMove
from daystart.venues import VenuePost

_MAYBE_LATE = "The forum does not show whether it was posted before the deadline."
_SEEN_LATE = "It was first seen when the day was over."
_UNREADABLE = "The post is too long or too deeply nested to be read."


class Arrival(NamedTuple):
    """How a post's words reached the game."""

    post: VenuePost
    out_of_place: bool  # later posts had been read before them
    edited: bool = False  # they were not in the post when it was first seen
    grown: bool = False  # they were added to its end, and so are a new post
    late: bool = False  # a later vote by their author outranks them
    after_the_end: bool = False  # they were first seen after the hammer

    def is_before_the_phase(self, state: ThreadState) -> bool:
        """By the order of posts wherever that tells, since a forum's clock may be wrong."""
        post, phase = self.post, state.phase
        if self.grown or post.id > (phase.opened_by or post.id):
            return False
        # A forum gives whole seconds at best.
        return post.id <= phase.after or post.at_latest + 1 <= phase.at


def votes_in(edit: Edit, state: ThreadState, post: VenuePost, html: str, author: str) -> PostVotes:
    if not html:
        return PostVotes()
    html = identity.with_mentions_named(state, post, html)
    players = identity.players(edit, edit.play, state)
    return effort.PAGE.run(post_text.read_ballots, html, players, author, conventions(edit.plan))


def is_hammered(edit: Edit) -> bool:
    """Whether this very change has ended the day."""
    game = edit.game
    return game is not None and bool(edit.unsettled) and len(game.days) > _days_before(edit)


def why_not(
    edit: Edit, state: ThreadState, seat: int | None, arrival: Arrival, votes: PostVotes
) -> str | None:
    """Why the post has no place in the game. None for one that has, or that is harmless talk."""
    record, game, post = edit.record, edit.play, arrival.post
    earlier, hammered = arrival.is_before_the_phase(state), is_hammered(edit)
    if state.undone[0] <= post.id <= state.undone[1] and not arrival.grown:
        return "It was posted in a phase that the restore undid." if votes else None
    if seat is None:
        before_the_deal = earlier and game.phase.step == 0
        return "Its author has no seat." if votes or not before_the_deal else None
    if seat not in game.living and not hammered:
        # They may not have seen their flip yet.
        return "Its author is dead." if votes or not earlier else None
    if game.phase.kind == "day" and not hammered:
        if earlier:
            return f"It was posted before {record.phase} began."
        paused = record.paused_at is not None and post.at >= record.paused_at
        return "The game was paused." if paused and votes else None
    if game.phase.kind == "pregame":
        return "The first day had not begun." if votes else None
    if hammered or earlier or post.at < (record.twilight_until or 0):
        return "The day had ended." if votes else None
    return "It was posted at night."


def take(edit: Edit, state: ThreadState, seat: int, arrival: Arrival, votes: PostVotes) -> None:
    """Count a living player's post, made since the day began."""
    post, name = arrival.post, edit.play.names[seat]
    deadline = phase_time.ends_at(edit, state)
    state.addresses[post.id] = post.address
    with counting(edit, state) as count:
        over = (edit.now if arrival.edited or arrival.late else post.at) >= deadline
        if over and not arrival.late and _answers(count, state, seat, post, votes):
            return
        if post.at >= deadline and not arrival.grown:
            remark(edit, state, name, post.address, "This vote came after the deadline.")
            return
        for_host = ""
        if over or arrival.after_the_end:
            for_host = _SEEN_LATE
        elif post.at_latest > deadline + late_edits.ROUGH_TIME_SLACK:
            for_host = _MAYBE_LATE
        elif arrival.grown and votes.plain_choice and not state.count.waiting:
            # The count would keep these, since they are about the very same post.
            questions = state.count.questions
            questions[:] = [q for q in questions if (q.post, q.voter) != (post.id, seat)]
        if votes.text and for_host:
            text = f"{in_quotes(votes.text)} counts only if the host says so. {for_host}"
            remark(edit, state, name, post.address, text)
        elif votes.text and arrival.out_of_place:
            text = f"{in_quotes(votes.text)} turned up in an old post, and is taken as cast now."
            remark(edit, state, name, post.address, text)
        count.feed(PlayerPost(post.id, name, seat, votes, late=arrival.late, for_host=for_host))


def take_in_doubt(
    edit: Edit, state: ThreadState, seat: int, arrival: Arrival, votes: PostVotes
) -> bool:
    """Leave to the host a post whose words may be from after the deadline. False for any other."""
    post, name, deadline = arrival.post, edit.play.names[seat], phase_time.ends_at(edit, state)
    in_time = post.at_latest <= deadline + late_edits.ROUGH_TIME_SLACK and post.at < deadline
    if not (_is_open(edit) and in_time) or arrival.edited or arrival.late or edit.now < deadline:
        return False
    choice = votes.plain_choice
    if late_edits.was_edited(post, deadline):
        doubt = Question(post.id, seat, name, votes.text or "…", (), late_edits.EDITED)
        if votes.text:
            text = f"{in_quotes(votes.text)} counts only if the host says so. {doubt.reason}"
            remark(edit, state, name, post.address, text)
    elif choice and late_edits.may_have_been_edited(post, deadline, edit.now, state.stale):
        reason = late_edits.MAYBE_EDITED
        doubt = Question(post.id, seat, name, votes.text, choice, reason, presumed=True)
    else:
        return False
    doubt.for_host, state.addresses[post.id] = True, post.address
    with counting(edit, state) as count:
        count.feed(doubt)
    return True


def count_presumed(edit: Edit, state: ThreadState) -> None:
    """Count, in their order, the votes in doubt that stand unless the host says otherwise."""
    with counting(edit, state) as count:
        while question := next((q for q in state.count.questions if q.presumed), None):
            count.answer(question, question.choices[0])


def take_unreadable(edit: Edit, state: ThreadState, arrival: Arrival) -> None:
    """Report a post that cannot be read. By day it may hold any vote, which is then in doubt."""
    post, game = arrival.post, edit.game
    remark(edit, state, post.author, post.address, _UNREADABLE)
    member = identity.author_of(edit, state, post)
    if member:
        tell_hosts(edit, f"Please look at a post by {member.name}. {_UNREADABLE} {post.address}")
    if not (game and member in edit.living and member and member.seat is not None):
        return
    in_time = not arrival.is_before_the_phase(state) and post.at < phase_time.ends_at(edit, state)
    if in_time and _is_open(edit):
        state.addresses[post.id] = post.address
        with counting(edit, state) as count:
            doubt = Question(post.id, member.seat, member.name, "…", (), _UNREADABLE, lasting=True)
            count.feed(doubt)


def ask_what_matters(edit: Edit, state: ThreadState) -> None:
    """Count the votes that waited, and ask each question that could now change the day's end."""
    if not (_is_open(edit) and (state.count.questions or state.count.waiting)):
        return
    with counting(edit, state) as count:
        questions = count.to_ask()
    if any(q.presumed for q in state.count.questions) and not any(q.presumed for q in questions):
        count_presumed(edit, state)
        ask_what_matters(edit, state)
        return
    for question in questions if _is_open(edit) else ():
        if question.void_at is None:
            _ask(edit, state, question)


@contextmanager
def counting(edit: Edit, state: ThreadState) -> Iterator[DayCount]:
    """The day's count, to feed. What it finds is then played in the game."""
    game = edit.play
    count = DayCount.of_game(game, identity.players(edit, game, state), state.count)
    yield count
    result, address = count.result, state.addresses
    for void in result.void:
        text = f"A vote for {in_quotes(void.text)}" if void.text else "An unvote"
        text = f"{text} is void. {void.reason}"
        not_counted(edit, state, game.names[void.voter], address.get(void.post, ""), text)
    for ignored in result.ignored:
        text = f"{in_quotes(ignored.text)} is not counted. {ignored.reason}"
        not_counted(edit, state, ignored.author, address.get(ignored.post, ""), text)
    for cast in result.history:
        if isinstance(cast, Cast):
            _play(edit, state, cast)
    for step in result.too_late:
        name = game.names[step.voter or 0]
        remark(edit, state, name, address.get(step.post, ""), "This vote came too late.")
    held = {q.post for q in state.count.questions} | {step.post for step in state.count.waiting}
    state.addresses = {post: address[post] for post in held if post in address}


def _is_open(edit: Edit) -> bool:
    return is_day(edit) and not is_hammered(edit)


def _days_before(edit: Edit) -> int:
    return len(edit.before.game.days) if edit.before.game else 0


def _answers(
    count: DayCount, state: ThreadState, seat: int, post: VenuePost, votes: PostVotes
) -> bool:
    """After the deadline, a vote counts only as the answer to a question about its voter."""
    own = [q for q in state.asked if q.voter == seat and not q.for_host]
    for question in reversed(own) if (choice := votes.plain_choice) else ():
        if choice and question.allows(choice[0]) and post.at < (question.void_at or 0):
            count.answer(question, choice[0])
            return True
    return False


def _play(edit: Edit, state: ThreadState, cast: Cast) -> None:
    game, address = edit.play, state.addresses.get(cast.post, edit.record.thread or "")
    name, choice = game.names[cast.voter], cast.choice
    line = "Unvote" if choice is None else f"Vote: {choice_among(game.setup, game.names, choice)}"
    index = len(game.log)
    try:
        game.move(cast.voter, "unvote" if choice is None else "vote", choice)
    except IllegalMove as refusal:
        not_counted(edit, state, name, address, f"{in_quotes(line)} is void. {refusal.cause}")
        return
    if choice is not None and cast.post in state.addresses:
        state.vote_posts[cast.voter] = choice, address
    source = f'<a href="{escape(address)}" rel="nofollow noreferrer">in the thread</a>'
    html = f'<p><span class="vote">{escape(line)}</span> <small>{source}</small></p>'
    number = edit.post(name, "move", f"[b]{line}[/b]", html)
    edit.told[number] = Doc()  # the thread has it already
    edit.own_posts[index] = number
    bot_seats.wake_soon(edit, 2)


def _ask(edit: Edit, state: ThreadState, question: Question) -> None:
    game = edit.play
    question.void_at = edit.now + answer_seconds(edit)
    doubt = doubt_in_words(game.setup, game.names, question)
    outbox.tell_while(edit, state, outbox.topic_of(question), thread_words.question(edit, question))
    tell_hosts(edit, f"A vote by {question.author} is in doubt: {doubt}")
    edit.notify([edit.players[question.voter or 0]], "vote", f"Your vote is in doubt: {doubt}")
