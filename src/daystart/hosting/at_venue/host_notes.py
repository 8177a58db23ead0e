"""Telling the host: notices, and the list of posts that did not count or changed afterwards."""

from functools import partial

from daystart.hosting.at_venue.state import ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import audience
from daystart.store import threads
from daystart.store.rows import NotedPost

_NAMED_IN_A_COUNT = 10


def remark(edit: Edit, state: ThreadState, author: str, address: str, text: str) -> None:
    state.remarks += 1
    phase = edit.game.phase.name if edit.game else None
    row = NotedPost(state.remarks, edit.now, phase, plain(author), address, plain(text))
    edit.also.append(partial(threads.add_remark, edit.record.id, row))


def not_counted(edit: Edit, state: ThreadState, author: str, address: str, text: str) -> None:
    """A living player's vote: the next count names it too, so that they can try again."""
    remark(edit, state, author, address, text)
    state.not_counted = [*state.not_counted, f"{author}: {plain(text)}"][-_NAMED_IN_A_COUNT:]
    state.count_changed = True


def tell_hosts(edit: Edit, text: str, path: str = "/thread") -> None:
    edit.notify(audience.hosts(edit), "host", text, path)


def plain(text: str) -> str:
    """Fit to store, whatever a forum let through."""
    return "".join(character if character.isprintable() else " " for character in text[:500])
