"""Telling the thread of a player's new name, which its counts do not show."""

from collections.abc import Sequence

from daystart.hosting.at_venue import identity
from daystart.hosting.at_venue.host_notes import plain
from daystart.hosting.at_venue.state import ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.narration import Doc
from daystart.narration.doc import Bold
from daystart.venues import VenuePost

_EITHER = "The counts keep the old name, and a vote may use either."


def learn_and_tell(edit: Edit, state: ThreadState, posts: Sequence[VenuePost]) -> None:
    """Take note of the posts' authors, and announce each new name of a living player."""
    before = dict(state.nicknames)
    identity.learn(edit, state, posts)
    authors = {plain(post.author) for post in posts}
    for member in edit.living if edit.record.status == "running" else ():
        for name in state.nicknames.get(member.name, []):
            if name in authors and name not in before.get(member.name, []):
                edit.tell(Doc().paragraph(Bold(member.name), f" now posts as {name}. {_EITHER}"))
