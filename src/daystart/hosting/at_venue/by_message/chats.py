"""Private chats by message: in a group conversation that keeps the rules' hours, or relayed.

What is said is stored as a post in the chat's channel, as on the site. Each new post there goes to
the members who have not seen it.
"""

from daystart.hosting.at_venue.by_message import wording
from daystart.hosting.at_venue.by_message.queueing import queue
from daystart.hosting.at_venue.by_message.state import GroupChat
from daystart.hosting.at_venue.state import ThreadState
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game import host_channels
from daystart.rules import Game, talk
from daystart.store.rows import Member, StoredPost


def follow_up(edit: Edit, game: Game, state: ThreadState) -> None:
    every = {chat.key: chat for chat in talk.chats(game)}
    if state.groups and not state.private.no_groups:
        for chat in every.values():
            _keep_group(edit, game, state, chat)
    for post in edit.new_posts:
        if post.channel in every:
            _pass_on(edit, state, every[post.channel], post)
        elif post.channel == talk.GRAVEYARD:
            dead = [m for m in edit.players if m not in edit.living and not m.last_word]
            _relay(edit, state, dead, post, talk.GRAVEYARD)
        elif host_channels.is_line(post.channel):
            called = [m for m in edit.players if host_channels.line_of(m) == post.channel]
            _relay(edit, state, called, post, host_channels.HOST)


def give_up_groups(edit: Edit, state: ThreadState) -> None:
    """The account cannot keep a group's hours, so from now on every chat is relayed."""
    state.private.no_groups = True
    for group in state.private.groups:
        for name in () if group.retired else group.members:
            queue(edit, state, "talk", name, wording.no_group())
        group.retired, group.open = True, False


def _people(edit: Edit, chat: talk.Chat) -> list[Member]:
    return [m for m in edit.living if m.seat in chat.members and m.holder == "forum_name"]


def _current(state: ThreadState, key: str) -> int | None:
    groups = enumerate(state.private.groups)
    return next((place for place, one in groups if one.key == key and not one.retired), None)


def _keep_group(edit: Edit, game: Game, state: ThreadState, chat: talk.Chat) -> None:
    """The dead and the replaced keep the old conversation to read, and it stays locked."""
    groups, names = state.private.groups, [member.name for member in _people(edit, chat)]
    is_open = game.phase.kind in chat.opens
    if (place := _current(state, chat.key)) is not None:
        group = groups[place]
        group.retired = group.members != names
        group.open = is_open and not group.retired
    if is_open and len(names) > 1 and _current(state, chat.key) is None:
        groups.append(GroupChat(key=chat.key, members=names))
        queue(edit, state, "talk", len(groups) - 1, wording.group_opening(chat, names))


def _pass_on(edit: Edit, state: ThreadState, chat: talk.Chat, post: StoredPost) -> None:
    if state.private.seen_by_group == (post.channel, post.number):
        return
    if (place := _current(state, chat.key)) is not None:
        queue(edit, state, "talk", place, wording.relayed(post, None))
        return
    for member in _people(edit, chat):
        own = talk.chats_read_by(edit.game, member.seat) if edit.game else {}
        name = next(name for name, one in own.items() if one.key == chat.key)
        _relay(edit, state, [member], post, name)


def _relay(
    edit: Edit, state: ThreadState, members: list[Member], post: StoredPost, channel: str
) -> None:
    for member in members:
        if member.holder == "forum_name" and member.name != post.author:
            queue(edit, state, "talk", member.name, wording.relayed(post, channel))
