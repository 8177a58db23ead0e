"""The one way out to a venue: whatever a change posts in the site's thread is posted there too.

The messages are saved with the change, and sent later.
"""

from collections.abc import Sequence
from functools import partial

from daystart.accounts.tokens import Account
from daystart.hosting.at_venue import thread_words
from daystart.hosting.at_venue.state import ThreadState, changing, next_count, state_of
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience
from daystart.narration import Doc
from daystart.rules import Game, events
from daystart.rules.talk import THREAD
from daystart.service.refusals import Forbidden, NotFound, NotNow
from daystart.store import threads
from daystart.store.games import Member
from daystart.venues.messages import compose

_IN_DOUBT = (
    "The day cannot end while a vote by {} is in doubt. "
    "They or the host can answer, and it is void on {} if nobody does."
)


def follow_up(edit: Edit) -> None:
    """Queue the thread's messages. Raises `NotNow` if the change passes over a vote in doubt."""
    if not edit.record.venue:
        return
    game = edit.game
    new = game.log[len(edit.before.event_posts) :] if game else []
    with changing(edit) as state:
        if game and new:
            _keep_up(edit, game, state, new)
        if game is None and _listed(edit.before.members) != _listed(edit.members):
            state.count_changed = edit.before.record.revision > 0
        _queue(edit, state, _news(edit, state, new))
        if not _counts_now(edit):
            state.count_changed = state.count_asked = False
        elif _count_is_due(edit, state):
            edit.also.append(partial(threads.drop_counts, edit.record.id))
            _queue(edit, state, thread_words.count(edit, state), is_count=True)
            state.count_changed = state.count_asked = False
            state.count_at, state.not_counted = edit.now, []


def dismiss(edit: Edit, account: Account, number: int) -> None:
    """Give up on a message that is not in the thread."""
    if not edit.is_host(account):
        raise Forbidden("Only the host can do that.")
    unposted = edit.service.database.read_one(partial(threads.outgoing, game_id=edit.record.id))
    marks = [message.mark for message in unposted if message.number == number]
    if not marks:
        raise NotFound("That message is not waiting to be posted.")
    edit.also.append(partial(threads.tick_off, edit.record.id, marks))


def require_votes_counted(edit: Edit) -> None:
    """Refuse an act that would get ahead of a hammer which hangs on a vote in doubt."""
    if edit.record.venue and state_of(edit).may_be_hammered:
        raise NotNow(
            "The day may have ended already: a hammer in the thread hangs on a vote in doubt. "
            "That must be answered first."
        )


def tell_hosts(edit: Edit, text: str, path: str = "/thread") -> None:
    edit.notify(audience.hosts(edit), "host", text, path)


def _listed(members: Sequence[Member]) -> list[tuple[str, str]]:
    return [(member.name, member.standing) for member in members if member.standing != "spectator"]


def _keep_up(edit: Edit, game: Game, state: ThreadState, new: Sequence[events.Event]) -> None:
    record = edit.record
    if edit.before.game is None:
        taken = partial(threads.is_played_in, venue=record.venue or "", thread=record.thread or "")
        if edit.service.database.read_one(taken):
            raise NotNow("Another game is being played in this thread.")
    voters = {e.seat for e in new if isinstance(e, (events.Voted, events.Unvoted))}
    day_ended = any(isinstance(event, events.DayEnded) for event in new)
    state.count_changed |= bool(voters)
    # After a death by day, votes have lapsed and the majority may be another.
    state.count_asked |= any(isinstance(event, events.Died) for event in new)
    if not edit.from_venue:
        # A vote through the site is its voter's answer.
        state.questions = [q for q in state.questions if q.for_host or q.voter not in voters]
        if state.waiting and (voters or day_ended) and not state.asked:
            raise NotNow("Earlier votes in the thread wait on a vote in doubt. Answer that first.")
        if state.asked and (day_ended or (voters and state.waiting)):
            first = state.asked[0]
            until = thread_words.moment(edit, first.void_at or 0)
            raise NotNow(_IN_DOUBT.format(game.names[first.voter], until))
    state.questions = [question for question in state.questions if question.voter in game.living]
    if any(isinstance(event, (events.PhaseBegan, events.Ended)) for event in new):
        edit.also.append(partial(threads.drop_counts, record.id))
        state.questions, state.waiting, state.not_counted = [], [], []
        state.count_changed = state.count_asked = False
        state.counted = [post for post in state.counted if post.day >= game.phase.step - 2]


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
        return doc.add(thread_words.signups(edit)) if before.record.revision == 0 else doc
    if game.ending:
        ended = any(isinstance(event, events.Ended) for event in new)
        return doc.add(thread_words.the_reveal(edit, game)) if ended else doc
    for event in new:
        if isinstance(event, events.Replaced) and edit.players[event.seat].is_person:
            doc.paragraph(f"{event.name}, for your role {thread_words.way_in(edit, state)}")
    if record.vacant > before.record.vacant:
        doc.paragraph("To take the seat, start a post with /in.")
    again = {e.seat for e in new if isinstance(e, events.Struck) and e.reason == "prod"}
    known = {
        member.number for member in before.members if member.prodded and member.seat not in again
    }
    if prodded := [m for m in edit.living_people if m.prodded and m.number not in known]:
        doc.add(thread_words.prod(edit, prodded))
    if (record.deadline, record.paused_at) != (before.record.deadline, before.record.paused_at):
        doc.add(thread_words.deadline(edit))
        if record.phase != before.record.phase and game.phase.kind == "night":
            doc.paragraph(f"Night orders: {thread_words.link(edit)}")
    absent = [member.name for member in edit.living_people if member.name not in state.confirmed]
    if absent and _reminds(edit) and game.phase.kind == "pregame":
        doc.paragraph(f"Still to fetch their role: {', '.join(absent)}.")
        doc.add(thread_words.deadline(edit))
    return doc


def _reminds(edit: Edit) -> bool:
    return edit.before.record.remind_at is not None and edit.record.remind_at is None


def _counts_now(edit: Edit) -> bool:
    game = edit.game
    return edit.record.status != "over" and (game is None or game.phase.kind == "day")


def _count_is_due(edit: Edit, state: ThreadState) -> bool:
    due = next_count(edit, state)
    return _reminds(edit) or (due is not None and due <= edit.now)


def _queue(edit: Edit, state: ThreadState, doc: Doc, *, is_count: bool = False) -> None:
    if not doc:
        return
    new = [
        threads.Unposted(number, message.mark, message.text, is_count, edit.now)
        for number, message in enumerate(
            compose(doc, state.style, str(state.messages), state.secret), state.messages + 1
        )
    ]
    state.messages += len(new)
    edit.also.append(partial(threads.add_outgoing, edit.record.id, new))
    if state.pasted:
        tell_hosts(edit, f"There is {'a count' if is_count else 'a post'} to paste in the thread.")
