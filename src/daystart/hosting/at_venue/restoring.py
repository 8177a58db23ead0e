"""A game that finds posts of its own which it does not know was put back to an older copy.

It pauses, takes no post and sends none, until its host has seen the difference and goes on.
"""

from collections.abc import Sequence

from daystart.accounts.tokens import Account
from daystart.hosting.at_venue import outbox, thread_words
from daystart.hosting.at_venue.comparing import Differences
from daystart.hosting.at_venue.host_notes import plain, tell_hosts
from daystart.hosting.at_venue.state import (
    PhaseStart,
    PostLink,
    Restore,
    ThreadState,
    UnknownPost,
    changing,
    require_host,
    state_of,
)
from daystart.hosting.changes import pausing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import pace
from daystart.rules.phases import phase_at
from daystart.service.refusals import NotNow

_FOUND = (
    "The thread has posts of ours that this game does not know, as happens after a restore. "
    "It is paused, and posts nothing, until you have compared the two."
)


def unknown_posts(state: ThreadState, news: Differences) -> list[UnknownPost]:
    """Those among the found posts that the host has not been shown yet."""
    listed = {m for post in (state.restore.posts if state.restore else ()) for m in post.marks}
    posts = []
    for post, text, _ in news.found.values():
        if marks := [m for m in text.marks if m not in state.marks and m not in listed]:
            step = max((s for mark in marks if (s := text.marks[mark]) is not None), default=None)
            words, at = plain(text.excerpt), post.at
            posts.append(
                UnknownPost(
                    id=post.id, address=post.address, step=step, marks=marks, words=words, at=at
                )
            )
    return posts


def hold(edit: Edit, state: ThreadState, posts: Sequence[UnknownPost], newest: int) -> None:
    """Stop the game, or add to what its host is shown. `newest` is the last post read."""
    if state.restore is None:
        state.restore = Restore()
        tell_hosts(edit, _FOUND)
        # Now, so that it is posted ahead of whatever the host does to put the game right.
        edit.tell(thread_words.restored())
    state.restore.posts += posts
    state.restore.newest = max(state.restore.newest, newest)
    if edit.record.status == "running" and edit.record.paused_at is None:
        edit.record.paused_at = edit.now


def go_on_as_host(edit: Edit, account: Account) -> None:
    require_host(edit, account)
    if not (edit.record.venue and state_of(edit).restore):
        raise NotNow("The game is not held up by a restore.")
    if edit.record.paused_at is not None:
        pausing.start_the_clock(edit)
    go_on(edit)


def go_on(edit: Edit) -> None:
    """Carry on from the game as it now stands, if a restore has held it up, and say so.

    The players' posts since the backup are then read. Their votes count if they were made in
    the phase that the game is in.
    """
    if not edit.record.venue:
        return
    with changing(edit) as state:
        restore, state.restore = state.restore, None
        if restore is None:
            return
        state.marks |= {mark: post.id for post in restore.posts for mark in post.marks}
        state.readings += 1
        _take_back_the_lock(edit, state, restore)
        # The next count waits for the votes that have yet to be read.
        outbox.drop_stale(edit)
        state.count_asked, state.count_at = True, edit.now
        if edit.game and not edit.game.ending:
            _find_the_phase(edit, state, restore)
    edit.tell(thread_words.going_on(edit))


def _take_back_the_lock(edit: Edit, state: ThreadState, restore: Restore) -> None:
    """If our last post was made at night, the thread's lock is ours, and the backup lacks it."""
    step = max(restore.posts, key=lambda post: post.id).step if restore.posts else None
    at_night = step is not None and phase_at(step, edit.setup.options.first).kind == "night"
    if at_night and state.lock is None and not (state.pasted or state.told_of_lock):
        state.lock = {}


def _find_the_phase(edit: Edit, state: ThreadState, restore: Restore) -> None:
    record, phase = edit.record, edit.play.phase
    ours = [post for post in restore.posts if post.step == phase.step]
    if ours and state.phase.opened_by is None and state.phase.awaited:
        # The host has brought the game to a phase that the thread had reached.
        first = min(ours, key=lambda post: post.id)
        state.phase = PhaseStart(at=state.phase.at, after=first.id, opened_by=first.id)
        state.watch_from = PostLink(first.id, first.address)
        state.private.undone.append((0, first.at))
    ahead = [post for post in restore.posts if (post.step or 0) > phase.step]
    if ahead:
        first = min(ahead, key=lambda post: post.id)
        state.undone = (first.id, restore.newest)
        state.private.undone.append((first.at, edit.now))
    if ahead or (record.deadline or 0) <= edit.now:
        # The players have been playing another phase, and need time for this one.
        record.deadline = max(record.deadline or 0, pace.deadline(edit, phase.kind, edit.now))
        record.remind_at = pace.reminder(edit.now, record.deadline)
