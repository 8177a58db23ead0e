"""The messages that wait to be posted in the thread. Each is saved with the change behind it."""

from collections.abc import Collection
from functools import partial

from daystart.accounts.tokens import Account
from daystart.hosting.at_venue import phase_time
from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.state import ThreadState, changing, require_host
from daystart.hosting.changes.edits import Edit
from daystart.narration import Doc
from daystart.question import Question
from daystart.service.refusals import NotFound
from daystart.store import threads
from daystart.store.rows import Unposted
from daystart.venues.messages import VenueMessage, compose

# A message with a topic is dropped when a newer one has that topic, or when the phase ends.
COUNT, DEADLINE, REMINDER = "count", "deadline", "reminder"


def topic_of(question: Question) -> str:
    return f"question {question.post}"


def queue(edit: Edit, state: ThreadState, doc: Doc, topic: str | None = None) -> list[str]:
    """Save a document as messages, and return their marks."""
    if not doc:
        return []
    first = state.messages + 1
    new = [
        Unposted(number, message.mark, message.text, topic, edit.now)
        for number, message in enumerate(marked(edit, state, doc), first)
    ]
    if topic:
        drop_stale(edit, [topic])
    edit.also.append(partial(threads.add_outgoing, edit.record.id, new))
    if state.pasted and not state.restore:
        what = "a count" if topic == COUNT else "a post"
        tell_hosts(edit, f"There is {what} to paste in the thread.")
    return [message.mark for message in new]


def marked(edit: Edit, state: ThreadState, doc: Doc) -> list[VenueMessage]:
    """A document as messages whose marks the game knows for its own."""
    stage = edit.game.phase.step + 1 if edit.game else 0
    # With the time, so that a game which was restored never makes a mark a second time.
    messages = compose(doc, state.style, f"{state.messages} {edit.now}", state.secret, stage)
    state.messages += len(messages)
    state.marks = {message.mark: 0 for message in messages} | state.marks
    return messages


def tell_while(edit: Edit, state: ThreadState, topic: str, doc: Doc) -> None:
    """Post on the site, and in the thread too unless it goes stale first."""
    edit.tell(doc)
    edit.told[edit.last_post()] = Doc()
    queue(edit, state, doc, topic)


def drop_stale(edit: Edit, topics: Collection[str] | None = None) -> None:
    """Drop the waiting messages with these topics, or with any topic."""
    edit.also.append(partial(threads.drop_topics, edit.record.id, topics))


def shown(edit: Edit, state: ThreadState, marks: Collection[str], post: int, at: float) -> None:
    """Take note that these messages are in the thread, since `at`."""
    state.marks |= dict.fromkeys(marks, post)
    edit.also.append(partial(threads.tick_off, edit.record.id, list(marks)))
    if not set(marks).isdisjoint(state.phase.awaited):
        state.phase.opened_by = post
        phase_time.start(edit, state, at)


def dismiss(edit: Edit, account: Account, number: int) -> None:
    """Give up on a message that is not in the thread."""
    require_host(edit, account)
    unposted = edit.service.database.read_one(threads.outgoing, edit.record.id)
    marks = [message.mark for message in unposted if message.number == number]
    if not marks:
        raise NotFound("That message is not waiting to be posted.")
    edit.also.append(partial(threads.tick_off, edit.record.id, marks))
    with changing(edit) as state:
        if state.phase.awaited == marks:
            phase_time.start(edit, state, edit.now)
        state.phase.awaited = [mark for mark in state.phase.awaited if mark not in marks]
