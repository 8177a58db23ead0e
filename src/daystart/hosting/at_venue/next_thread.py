"""Deciding that a game goes on in another thread. `moving` then carries that out."""

from collections.abc import Sequence

from daystart.hosting.at_venue import outbox, status_post
from daystart.hosting.at_venue.state import StatusPost, ThreadMove, ThreadState, is_day
from daystart.hosting.changes.edits import Edit
from daystart.narration import Doc, Link
from daystart.rules import events


def go_to(edit: Edit, state: ThreadState, thread: str, *, point: bool = True) -> None:
    """With `point`, the old thread is told, wherever we can post there."""
    state.move = ThreadMove(to=thread, since=edit.now)
    if point and not state.pasted:
        [state.move.pointer] = outbox.marked(edit, state, pointer(thread))


def go_on_in(edit: Edit, state: ThreadState, thread: str, *, point: bool = True) -> None:
    """As `go_to`, in the middle of a phase, so the new thread is told where things stand."""
    go_to(edit, state, thread, point=point)
    stand = " Every vote that was cast there stands." * is_day(edit)
    earlier = Link("the earlier thread", edit.record.thread or "")
    edit.tell(Doc().paragraph("The game goes on here, from ", earlier, f".{stand}"))


def follow_the_plan(edit: Edit, state: ThreadState, new: Sequence[events.Event]) -> None:
    """Leave the sign-ups' thread at the deal, and open a thread at each dawn but the first."""
    if state.game_thread:
        if state.game_thread != edit.record.thread or state.move:
            go_to(edit, state, state.game_thread)
        state.game_thread = None
        return
    game, began = edit.play, any(isinstance(event, events.PhaseBegan) for event in new)
    dawn = began and is_day(edit) and game.phase.number > 1
    if dawn and edit.plan.thread_a_day and not state.move:
        doc = status_post.words(edit, state, edit.service.settings.public_url)
        opening = outbox.marked(edit, state, doc)[0]
        status = StatusPost(mark=opening.mark, digest=status_post.digest(doc))
        state.move = ThreadMove(since=edit.now, opening=opening, status=status)


def pointer(thread: str) -> Doc:
    there = Link("a new thread", thread)
    return Doc().paragraph("The game goes on in ", there, ". Votes here no longer count.")
