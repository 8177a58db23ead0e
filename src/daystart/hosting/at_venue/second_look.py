"""Votes that were edited or deleted after they were counted. They stand, and are reported."""

from collections.abc import Mapping

from daystart.counting.notes import in_quotes
from daystart.hosting.at_venue import relay, voting
from daystart.hosting.at_venue.remarks import remark
from daystart.hosting.at_venue.state import ThreadState, changing
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.narration import Doc
from daystart.user_text import fold


def changes(
    room: Room, state: ThreadState, found: Mapping[int, str | None]
) -> dict[int, str | None]:
    """By post, what its vote is now, or None if it was deleted. Other edits do not matter."""
    changed: dict[int, str | None] = {}
    for post in state.counted:
        if room.game and post.id in found:
            html, now = found[post.id], None
            if html is not None:
                now = voting.as_written(voting.votes_in(room, room.game, state, html, post.author))
            if now is None or fold(now) != fold(post.vote):
                changed[post.id] = now
    return changed


def report(changed: Mapping[int, str | None], edit: Edit) -> None:
    with changing(edit) as state:
        for post in [post for post in state.counted if post.id in changed]:
            state.counted.remove(post)
            what = "deleted" if changed[post.id] is None else "edited"
            text = f"The post with {in_quotes(post.vote)} has been {what}. It stands as first seen."
            remark(edit, state, post.author, post.address, text)
            relay.tell_hosts(edit, f"{post.author}: {text}")
            edit.tell(Doc().paragraph(f"{post.author}: {text} {post.address}"))
