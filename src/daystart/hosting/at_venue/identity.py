"""Who is who in a thread. A seat belongs to a user id wherever the venue shows one."""

import re
from collections.abc import Iterable, Sequence
from html import escape

from daystart.counting.roster import ListedPlayer
from daystart.hosting.acts import post_votes
from daystart.hosting.at_venue import forum_names
from daystart.hosting.at_venue.host_notes import plain
from daystart.hosting.at_venue.state import NICKNAMES, ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.narration.doc import Bold, Doc
from daystart.rules import Game
from daystart.store.rows import Member
from daystart.user_text import fold
from daystart.venues import VenuePost

_EITHER = "The counts keep the old name, and a vote may use either."


def recognise(room: Room, state: ThreadState, user_id: str | None, author: str) -> Member | None:
    """The member behind a venue's user. A listed name is tied to the first id that bears it."""
    people = [member for member in room.members if member.holder == "forum_name"]
    if known := next((m for m in people if m.name == state.user_ids.get(user_id or "")), None):
        return known
    for member in people:
        if forum_names.bears(author, member.name) and member.name not in state.user_ids.values():
            if user_id:
                state.user_ids[user_id] = member.name
            return member
    return None


def author_of(room: Room, state: ThreadState, post: VenuePost) -> Member | None:
    """The member who made a post. Their new name, or their nickname, becomes one more of theirs."""
    member = None if post.own else recognise(room, state, post.user_id, post.author)
    if member is None:
        return None
    note_name(state, member, post.author)
    for name in map(plain, filter(None, (post.author, post.nickname))):
        known = state.nicknames.get(member.name, [])
        # Anyone can copy a nickname, and a vote for a player's own name must stay theirs.
        taken = {fold(other) for other in (*known, *(one.name for one in room.members))}
        if fold(name) not in taken and len(known) < NICKNAMES:
            state.nicknames[member.name] = [*known, name]
    return member


def note_name(state: ThreadState, member: Member, name: str) -> None:
    """Keep the member's present name, since Discourse addresses a message by it."""
    if name != state.private.user_names.get(member.name, member.name):
        state.private.user_names[member.name] = plain(name)


def learn(room: Room, state: ThreadState, posts: Iterable[VenuePost]) -> bool:
    """Take note of the posts' authors. True if any id or name was new."""
    before = dict(state.user_ids), dict(state.nicknames)
    for post in posts:
        author_of(room, state, post)
    return before != (state.user_ids, state.nicknames)


def learn_and_tell(edit: Edit, state: ThreadState, posts: Sequence[VenuePost]) -> None:
    """Take note of the posts' authors, and announce each new name of a living player."""
    before = dict(state.nicknames)
    learn(edit, state, posts)
    authors = {plain(post.author) for post in posts}
    for member in edit.living if edit.record.status == "running" else ():
        for name in state.nicknames.get(member.name, []):
            if name in authors and name not in before.get(member.name, []):
                edit.tell(Doc().paragraph(Bold(member.name), f" now posts as {name}. {_EITHER}"))


def with_mentions_named(state: ThreadState, post: VenuePost, html: str) -> str:
    """The HTML, where each mention of a member has the name under which they are listed."""
    names = {
        f"@{escape(shown, quote=False)}": f"@{escape(state.user_ids[user_id])}"
        for shown, user_id in post.mentions.items()
        if user_id in state.user_ids
    }
    if not names:
        return html
    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?:{longest_first})(?!\w)", lambda mention: names[mention[0]], html)


def players(room: Room, game: Game, state: ThreadState) -> list[ListedPlayer]:
    """Each seat, with all the names that a vote may call it by."""
    return [
        ListedPlayer(seat.name, (*seat.aliases, *_nicknames(state, seat)), seat.dead)
        for seat in post_votes.vote_names(room, game)
    ]


def _nicknames(state: ThreadState, seat: ListedPlayer) -> list[str]:
    return [
        name for holder in (seat.name, *seat.aliases) for name in state.nicknames.get(holder, ())
    ]
