"""Saves a private message with the change behind it. `delivery` sends it later."""

from functools import partial

from daystart.hosting.at_venue.state import ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.narration import Doc
from daystart.store import private_messages
from daystart.store.rows import MessageKind, Unsent
from daystart.venues.messages import compose

_TITLE_LENGTH = 40


def subject_start(room: Room) -> str:
    """How every subject starts, by which a reply finds its game."""
    return f"{room.plan.title[:_TITLE_LENGTH].strip()}: "


def subject_end(room: Room) -> str:
    return "Game over" if room.record.status == "over" else room.record.phase or "Sign-ups"


def queue(
    edit: Edit,
    state: ThreadState,
    kind: MessageKind,
    to: str | int,
    doc: Doc,
    conversation: str | None = None,
) -> int:
    """Queue a document for a player by name, or for a group by its place. Returns its number."""
    private, first = state.private, state.private.written + 1
    player, chat = (to, None) if isinstance(to, str) else (None, to)
    rows: list[Unsent] = []
    for part in compose(doc, state.style, f"private {first} {edit.now}", state.secret):
        private.written += 1
        # The rest of a long card waits its turn, so that a role's length delays nobody else.
        own: MessageKind = "answer" if rows and kind == "round" else kind
        subject = subject_start(edit) + subject_end(edit)
        rows.append(
            Unsent(
                private.written,
                own,
                player,
                chat,
                conversation,
                subject,
                part.mark,
                part.text,
                edit.now,
            )
        )
    edit.also.append(partial(private_messages.add_unsent, edit.record.id, rows))
    return first
