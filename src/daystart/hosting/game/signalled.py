"""A post or a vote, handed to the other servers with the signal, so that they need not read it.

Reading a changed game back takes seven queries. Whoever can connect to the database can listen to
signals, so only what is public goes into one.
"""

import msgspec

from daystart.hosting.game.rooms import Room
from daystart.rules.events import Voted
from daystart.rules.talk import THREAD
from daystart.store.games import changed_fields, copied
from daystart.store.rows import StoredPost

_OF_THE_ROOM = {"record", "members", "game", "event_posts", "new_posts"}
_OF_THE_RECORD = {"revision", "due_at", "last_posts"}
_OF_A_MEMBER = {"prod_at", "prodded", "wake_at", "posts"}


class _PublicChange(msgspec.Struct):
    due_at: float | None
    members: dict[int, dict[str, bool | int | float | None]]  # by their place in the list
    posts: list[StoredPost]
    votes: list[tuple[int, Voted]]


def describe(old: Room, new: Room) -> str:
    """Empty for any other kind of change."""
    events = new.game.log[len(old.event_posts) :] if new.game else []
    votes = [event for event in events if isinstance(event, Voted)]
    if new.record.invitation or len(votes) < len(events) or len(old.members) != len(new.members):
        return ""
    members = [changed_fields(*pair) for pair in zip(old.members, new.members, strict=True)]
    if (
        not new.new_posts
        or any(post.channel != THREAD for post in new.new_posts)
        or new.record.last_posts != _last_posts(old, new.new_posts)
        or any(vars(old)[name] is not vars(new)[name] for name in vars(new).keys() - _OF_THE_ROOM)
        or changed_fields(old.record, new.record).keys() - _OF_THE_RECORD
        or any(changes.keys() - _OF_A_MEMBER for changes in members)
    ):
        return ""
    change = _PublicChange(
        due_at=new.record.due_at,
        members={place: changes for place, changes in enumerate(members) if changes},
        posts=new.new_posts,
        votes=list(zip(new.event_posts[len(old.event_posts) :], votes, strict=True)),
    )
    return msgspec.json.encode(change).decode()


def applied(old: Room, description: str) -> Room:
    """The room at the next revision."""
    change = msgspec.json.decode(description, type=_PublicChange)
    record = copied(old.record, revision=old.record.revision + 1, due_at=change.due_at)
    record.last_posts = _last_posts(old, change.posts)
    room = copied(old, record=record, members=old.members.copy(), new_posts=change.posts)
    for place, changes in change.members.items():
        room.members[place] = copied(old.members[place], **changes)
    if old.game and change.votes:
        room.game = old.game.copy()
        room.event_posts = old.event_posts + [post for post, _ in change.votes]
        for _, vote in change.votes:
            room.game.record(vote)
    return room


def _last_posts(old: Room, posts: list[StoredPost]) -> dict[str, int]:
    return old.record.last_posts | {THREAD: posts[-1].number}
