"""The one way out to a venue: whatever a change posts in the site's thread is posted there too.

The messages are saved with the change, and sent later.
"""

from collections.abc import Sequence

from daystart.counting.day_count import CountState
from daystart.hosting.at_venue import next_thread, outbox, phase_time, status_post, thread_words
from daystart.hosting.at_venue.by_message import briefing
from daystart.hosting.at_venue.state import PhaseStart, ThreadState, changing, next_count, state_of
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import pace
from daystart.narration import Doc
from daystart.rules import Game, events
from daystart.rules.talk import THREAD
from daystart.service.refusals import NotNow
from daystart.store import threads
from daystart.store.rows import Member

_IN_DOUBT = (
    "The day cannot end while a vote by {} is in doubt. "
    "They or the host can answer, and it is void on {} if nobody does."
)
_REREAD_KEEPS = 30


class DayUnread(NotNow):
    """The change would end the day, whose posts must first be read again as they now stand."""

    def __init__(self, count: CountState) -> None:
        super().__init__("The day's posts must be read once more before it ends. Try again.")
        self.hammer_post = count.hammer[0] if count.hammer else None


def follow_up(edit: Edit) -> None:
    """Queue the thread's messages. Raises `NotNow` if the change passes over a vote there."""
    if not edit.record.venue:
        return
    game = edit.game
    new = game.log[len(edit.before.event_posts) :] if game else []
    with changing(edit) as state:
        if game and new:
            _check(edit, game, state, new)
            _keep_up(edit, game, state, new)
            next_thread.follow_the_plan(edit, state, new)
        if game is None and _listed(edit.before.members) != _listed(edit.members):
            state.count_changed = edit.before.record.revision > 0 and not status_post.is_kept(state)
        _drop_settled_questions(edit, state)
        marks = outbox.queue(edit, state, _news(edit, state, new), _topic(edit, new))
        if any(isinstance(event, events.PhaseBegan) for event in new):
            state.phase.awaited = marks
        status_post.queue(edit, state)
        briefing.follow_up(edit, state, new)
        if not _counts_now(edit):
            state.count_changed = state.count_asked = False
        elif _count_is_due(edit, state, with_news=bool(marks)):
            outbox.queue(edit, state, thread_words.count(edit, state), outbox.COUNT)
            state.count_changed = state.count_asked = False
            state.count_at, state.not_counted = edit.now, []


def require_votes_counted(edit: Edit) -> None:
    """Refuse an act that would get ahead of a hammer which hangs on a vote in doubt."""
    if edit.record.venue and state_of(edit).may_be_hammered:
        raise NotNow(
            "The day may have ended already: a hammer in the thread hangs on a vote in doubt. "
            "That must be answered first."
        )


def _listed(members: Sequence[Member]) -> list[tuple[str, str]]:
    return [(member.name, member.standing) for member in members if member.standing != "spectator"]


def _voters(new: Sequence[events.Event]) -> set[int]:
    return {event.seat for event in new if isinstance(event, (events.Voted, events.Unvoted))}


def _check(edit: Edit, game: Game, state: ThreadState, new: Sequence[events.Event]) -> None:
    record = edit.record
    if edit.before.game is None:
        thread = state.game_thread or record.thread or ""
        if edit.service.database.read_one(threads.is_played_in, record.venue or "", thread):
            raise NotNow("Another game is being played in this thread.")
    voters, waiting = _voters(new), state.count.waiting
    day_ended = any(isinstance(event, events.DayEnded) for event in new)
    if not edit.from_venue:
        if state.move and day_ended:
            raise NotNow("The game is moving to a new thread, which must be read first. Try again.")
        # A vote through the site is its voter's answer.
        state.count.questions = [q for q in state.count.questions if q.voter not in voters]
        if waiting and (voters or day_ended) and not state.asked:
            raise NotNow("Earlier votes in the thread wait on a vote in doubt. Answer that first.")
        if state.asked and (day_ended or (voters and waiting)):
            first = state.asked[0]
            until = pace.moment(edit, first.void_at or 0)
            raise NotNow(_IN_DOUBT.format(first.author, until))
    revision, at = state.reread
    just_read = record.revision <= revision and edit.now <= at + _REREAD_KEEPS
    if day_ended and edit.before.living_people and not (just_read or state.restore):
        raise DayUnread(state.count)


def _keep_up(edit: Edit, game: Game, state: ThreadState, new: Sequence[events.Event]) -> None:
    state.count_changed |= bool(_voters(new))
    # After a death by day, votes have lapsed and the majority may be another.
    state.count_asked |= any(isinstance(event, (events.Died, events.Revived)) for event in new)
    state.count.questions = [q for q in state.count.questions if q.voter in game.living]
    state.closed_by_host &= (edit.record.deadline or 0) <= edit.now  # unless it was extended
    if any(isinstance(event, (events.PhaseBegan, events.Ended)) for event in new):
        outbox.drop_stale(edit)
        state.phase = PhaseStart(at=edit.now, after=state.newest_id)
        state.count, state.addresses, state.not_counted = CountState(), {}, []
        state.vote_posts = {}
        if state.status:
            state.status.refused = False
        state.count_changed = state.count_asked = state.closed_by_host = False
        state.trouble.pop("locked", None)
        if game.phase.kind == "day":
            state.watch_from = state.newest


def _drop_settled_questions(edit: Edit, state: ThreadState) -> None:
    before = state_of(edit.before).asked
    if settled := set(map(outbox.topic_of, before)) - set(map(outbox.topic_of, state.asked)):
        outbox.drop_stale(edit, settled)


def _topic(edit: Edit, new: Sequence[events.Event]) -> str | None:
    """What makes a change's news stale. None for news that is always worth posting."""
    posts = [post for post in edit.new_posts if post.channel == THREAD]
    told = [post for post in posts if edit.told.get(post.number, True)]
    if any(event.seen_by(None) for event in new) or any(post.kind != "news" for post in told):
        return None
    if _reminds(edit) and not edit.from_venue:
        return outbox.REMINDER
    if told:
        return None
    prodded = _newly_prodded(edit, new)
    return f"prod {prodded[0].number}" if prodded else outbox.DEADLINE if edit.game else None


def _newly_prodded(edit: Edit, new: Sequence[events.Event]) -> list[Member]:
    again = {e.seat for e in new if isinstance(e, events.Struck) and e.reason == "prod"}
    known = {m.number for m in edit.before.members if m.prodded and m.seat not in again}
    return [m for m in edit.living_people if m.prodded and m.number not in known]


def _deadline_is_news(edit: Edit, new: Sequence[events.Event]) -> bool:
    record, before = edit.record, edit.before.record
    if record.paused_at != before.paused_at:
        return True
    if record.deadline == before.deadline or (not new and phase_time.has_barely_moved(edit)):
        return False
    # A phase that was announced by its length has only started.
    was = state_of(edit.before)
    return bool(new) or not (was.phase.awaited and thread_words.goes_by_length(edit, was))


def _news(edit: Edit, state: ThreadState, new: Sequence[events.Event]) -> Doc:
    game, record, before = edit.game, edit.record, edit.before
    doc = Doc()
    if game and before.game is None:
        doc.add(thread_words.opening(edit, game, state))
    for post in edit.new_posts:
        if post.channel == THREAD:
            told = edit.told.get(post.number)
            doc.add(thread_words.on_behalf(post) if told is None else told)
    if game is None:
        if state.pasted and before.record.revision == 0:
            doc.add(thread_words.signups(edit, state))
            doc.paragraph(thread_words.linked(edit, "The rules", "/rules"))
        return doc
    if game.ending:
        ended = any(isinstance(event, events.Ended) for event in new)
        return doc.add(thread_words.the_reveal(edit, game)) if ended else doc
    for event in new:
        if isinstance(event, events.Replaced) and edit.players[event.seat].is_person:
            doc.paragraph(f"{event.name}, for your role {thread_words.way_in(edit, state)}")
    if record.vacant > before.record.vacant:
        doc.paragraph("To take the seat, start a post with /in.")
    if prodded := _newly_prodded(edit, new):
        doc.add(thread_words.prod(edit, prodded))
    if record.phase != before.record.phase:
        doc.add(thread_words.first_deadline(edit, state))
        if game.phase.kind == "night":
            doc.paragraph(thread_words.night_orders(edit, state))
    elif _deadline_is_news(edit, new):
        doc.add(thread_words.deadline(edit))
    absent = [member.name for member in edit.living_people if member.name not in state.confirmed]
    if absent and _reminds(edit) and game.phase.kind == "pregame":
        to_do = "confirm" if edit.plan.by_message else "fetch"
        doc.paragraph(f"Still to {to_do} their role: {', '.join(absent)}.")
        doc.add(thread_words.deadline(edit))
    return doc


def _reminds(edit: Edit) -> bool:
    return edit.before.record.remind_at is not None and edit.record.remind_at is None


def _counts_now(edit: Edit) -> bool:
    game = edit.game
    return edit.record.status != "over" and (game is None or game.phase.kind == "day")


def _count_is_due(edit: Edit, state: ThreadState, *, with_news: bool) -> bool:
    """One that was asked for goes early with any news, which spares the thread a post."""
    due = edit.now if with_news and state.count_asked else next_count(edit, state)
    return not state.restore and (_reminds(edit) or (due is not None and due <= edit.now))
