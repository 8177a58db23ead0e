"""`/in` and `/out`."""

from daystart.errors import BadInput
from daystart.hosting.acts import signups
from daystart.hosting.at_venue import forum_names, identity, thread_words
from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.post_text import SignUp
from daystart.hosting.at_venue.state import ThreadState
from daystart.hosting.changes import replacing
from daystart.hosting.changes.edits import Edit
from daystart.store.rows import Member
from daystart.venues import VenuePost


def take(edit: Edit, state: ThreadState, post: VenuePost, wish: SignUp) -> bool:
    """Do what a post asks, and say whether it did ask. Raises `BadInput` to refuse it."""
    member = identity.author_of(edit, state, post)
    if edit.plan.players and post.at_latest + 1 < edit.record.created_at:
        return False  # the host's list is the later word
    if wish == "misplaced":
        if member is None and edit.game is None:
            raise BadInput("To count, /in or /out must start a line.")
        return False
    if member and wish == "out":
        _leave(edit, state, member)
    elif member is None and wish in ("play", "reserve"):
        signups.require_welcome(edit, post.author)
        waits = wish == "reserve" or edit.game is not None or edit.seats_are_taken
        member = forum_names.add(edit, state, post.author, "reserve" if waits else "player")
        if edit.game:
            edit.tell(thread_words.in_after_the_deal(member))
    return True


def _leave(edit: Edit, state: ThreadState, member: Member) -> None:
    if member.seat is None:
        edit.members.remove(member)
        if member.standing == "player":
            # Now, or a later /in of the same reading would get ahead of the reserves.
            replacing.move_up(edit, edit.with_standing("reserve")[:1])
    elif member in edit.living and member.name not in state.asked_out:
        state.asked_out.append(member.name)
        tell_hosts(edit, f"{member.name} has posted /out, and may want to be replaced.")
        edit.tell(thread_words.out_in_mid_game(edit, member))
