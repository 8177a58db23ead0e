"""Sends a game's private messages, locks its groups, and clears the account's folders."""

from collections import Counter
from contextlib import suppress
from functools import partial

from daystart.hosting.at_venue import phase_time
from daystart.hosting.at_venue.by_message import chats, reaching
from daystart.hosting.at_venue.by_message.queueing import subject_end
from daystart.hosting.at_venue.host_notes import tell_hosts
from daystart.hosting.at_venue.state import ThreadState, state_of
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.narration import Bold, Doc, render
from daystart.store import private_messages
from daystart.store.rows import Unsent
from daystart.user_text import utf16_length
from daystart.venues import Mailbox, VenueMessage
from daystart.venues.failures import (
    AwaitsModerator,
    PermissionMissing,
    TextRefused,
    Unreachable,
    VenueFailure,
)

# What everyone gets goes first, so that its timing does not depend on who has written to us.
_RANKS = {"round": 0, "nudge": 0, "answer": 1, "talk": 2, "close": 3}
_A_VISIT = 100
_TIDY_SECONDS = 600


def deliver(visit: VenueVisit, mailbox: Mailbox) -> None:
    """Send what waits, until the venue says to wait. Raises `VenueFailure`."""
    mine = visit.mine
    for _ in range(_A_VISIT):
        room = visit.room()
        waiting = visit.read(private_messages.unsent)
        state, now = state_of(room), visit.now()
        awaited = {one.player for one in waiting if one.number in state.private.awaited}
        due = [
            m
            for m in waiting
            if m.player in awaited or mine.retry_at.get(f"to {m.player}", 0) <= now
        ]
        if not due:
            break
        _deal_with(visit, mailbox, room, _first(due))
        mine.tidy_at = min(mine.tidy_at, now) if len(due) == 1 else mine.tidy_at
    keep_hours(visit, mailbox)
    if mine.tidy_at <= visit.now() and state.private.written:
        mine.tidy_at = visit.now() + _TIDY_SECONDS
        _tidy(visit, mailbox)


def _first(due: list[Unsent]) -> Unsent:
    """Within a rank the recipients take turns, so that one who writes a lot holds up nobody."""
    counts = Counter((one.kind, one.player, one.chat) for one in due)

    def rank(one: Unsent) -> tuple[int, bool, int]:
        crowds = _RANKS[one.kind] > 0 and counts[one.kind, one.player, one.chat] > 3
        return _RANKS[one.kind], crowds, one.number

    return min(due, key=rank)


def _deal_with(visit: VenueVisit, mailbox: Mailbox, room: Room, message: Unsent) -> None:
    state, mine, conversation = state_of(room), visit.mine, None
    try:
        if message.kind == "close":
            _leave_all(visit, mailbox, room)
        elif _is_still_wanted(room, state, message):
            conversation = _send(visit, mailbox, room, message)
    except (Unreachable, TextRefused, AwaitsModerator) as failure:
        if isinstance(failure, Unreachable) and message.player and message.kind != "nudge":
            mine.retry_at[f"to {message.player}"] = visit.now() + reaching.retry_seconds(room)
            if message.kind != "round":
                return
        visit.change(_failed, message, failure)
    else:
        visit.change(_sent, message, conversation)


def _is_still_wanted(room: Room, state: ThreadState, message: Unsent) -> bool:
    if message.chat is not None:
        return not state.private.groups[message.chat].retired
    member = next((m for m in room.members if m.name == message.player and m.is_person), None)
    if message.kind == "nudge" and message.player in state.private.stopped:
        return False
    return member is not None and (member.standing != "replaced" or message.kind == "answer")


def _send(visit: VenueVisit, mailbox: Mailbox, room: Room, message: Unsent) -> str | None:
    state = state_of(room)
    if message.chat is None:
        names = [message.player or ""]
        conversation = message.conversation or state.private.conversations.get(names[0])
    else:
        group = state.private.groups[message.chat]
        names, conversation = group.members, group.conversation
    users = [user for name in names if (user := reaching.user_of(state, name))]
    if len(users) < len(names):
        raise Unreachable(
            "Daystart does not know their account. A post in the thread will show it."
        )
    claim = partial(private_messages.claim, visit.game_id, message.number)
    marked = VenueMessage(message.mark, _dated(room, state, message))
    with visit.claiming(claim), visit.link.mail_turn:
        return mailbox.send(users, message.subject, marked, conversation)


def _dated(room: Room, state: ThreadState, message: Unsent) -> str:
    """A phase's news overtakes what waits, which then says that its own phase is over."""
    phase = message.subject.rpartition(": ")[2]
    note = Bold(f"This was written before {phase} ended, and tells how things stood then.")
    text = f"{render(Doc().paragraph(note), state.style.markup)}\n\n{message.text}"
    is_late = phase != subject_end(room)
    return text if is_late and utf16_length(text) <= state.style.length else message.text


def _sent(edit: Edit, state: ThreadState, message: Unsent, conversation: str | None) -> None:
    edit.also.append(partial(private_messages.tick_off, edit.record.id, [message.number]))
    private = state.private
    if conversation and conversation not in private.joined:
        private.joined.append(conversation)
    if conversation and message.chat is not None:
        group = private.groups[message.chat]
        group.locked = group.locked if group.conversation == conversation else None
        group.conversation = conversation
    elif conversation and message.player and message.conversation is None:
        private.conversations[message.player] = conversation
    if message.kind == "round":
        private.unreachable.pop(message.player or "", None)
    _no_longer_await(edit, state, [message.number])


def _failed(edit: Edit, state: ThreadState, message: Unsent, failure: VenueFailure) -> None:
    """Only a message that everyone gets is reported. Any other would tell who has been writing."""
    if isinstance(failure, Unreachable) and message.kind == "round":
        reaching.note_unreachable(edit, state, message.player or "", str(failure))
        waiting = edit.service.database.read_one(private_messages.unsent, edit.record.id)
        _no_longer_await(edit, state, [m.number for m in waiting if m.player == message.player])
        return
    edit.also.append(partial(private_messages.tick_off, edit.record.id, [message.number]))
    _no_longer_await(edit, state, [message.number])
    if message.chat is not None and isinstance(failure, Unreachable):
        chats.give_up_groups(edit, state)
    elif message.kind == "round":
        # The forum's own words may quote the message.
        why = "awaits a moderator" if isinstance(failure, AwaitsModerator) else "was refused"
        advice = "They can send “role” for their card and results."
        tell_hosts(edit, f"A private message to {message.player} {why}. {advice}")


def _no_longer_await(edit: Edit, state: ThreadState, numbers: list[int]) -> None:
    before = state.private.awaited
    state.private.awaited = [number for number in before if number not in numbers]
    if before and not state.private.awaited:
        phase_time.count_from(edit, edit.now)


def keep_hours(visit: VenueVisit, mailbox: Mailbox) -> None:
    """Lock and unlock the groups as the rules have it. A new one's lock is tried at once."""
    room = visit.room()
    for place, group in enumerate(state_of(room).private.groups):
        locked = not group.open
        if group.conversation is None or group.locked == locked or room.record.status == "over":
            continue
        try:
            with visit.link.mail_turn:
                mailbox.lock(group.conversation, locked)
        except PermissionMissing:
            visit.change(_locked, place, None)
        else:
            visit.change(_locked, place, locked)


def _locked(edit: Edit, state: ThreadState, place: int, locked: bool | None) -> None:
    """None if the account may not lock it."""
    if locked is None:
        chats.give_up_groups(edit, state)
    state.private.groups[place].locked = True if locked is None else locked


def _leave_all(visit: VenueVisit, mailbox: Mailbox, room: Room) -> None:
    for conversation in state_of(room).private.joined:
        with visit.link.mail_turn, suppress(PermissionMissing):
            mailbox.leave(conversation)
        # One by one, or a rate limit would stop every try at the same place.
        visit.change(_left, conversation)
    _tidy(visit, mailbox)


def _left(edit: Edit, state: ThreadState, conversation: str) -> None:
    state.private.joined = [one for one in state.private.joined if one != conversation]


def _tidy(visit: VenueVisit, mailbox: Mailbox) -> None:
    read, venue = visit.site.database.read_one, visit.venue.settings.name
    with visit.link.mail_turn, suppress(PermissionMissing):
        mailbox.tidy(read(private_messages.unsent_marks, venue))
