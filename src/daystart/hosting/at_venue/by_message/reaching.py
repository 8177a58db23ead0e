"""Players who cannot get or send private messages: finding out, and saying what to do.

They are named in the thread, so only a check or a message that everyone gets may lead to that.
"""

from daystart.hosting.at_venue import forum_names
from daystart.hosting.at_venue.by_message import wording
from daystart.hosting.at_venue.by_message.queueing import queue
from daystart.hosting.at_venue.host_notes import plain, tell_hosts
from daystart.hosting.at_venue.state import ThreadState, state_of
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.changes.edits import Edit
from daystart.hosting.game.rooms import Room
from daystart.venues import Mailbox, User
from daystart.venues.failures import PermissionMissing

_UNKNOWN = "Daystart finds no member called {}. A post of theirs in the thread will show who it is."


def user_of(state: ThreadState, name: str) -> User | None:
    user_id = next((key for key, listed in state.user_ids.items() if listed == name), None)
    return User(user_id, state.private.user_names.get(name, name)) if user_id else None


def retry_seconds(room: Room) -> float:
    """How long to leave a player who cannot be reached."""
    return min(max((room.night_seconds or 86_400) / 20, 2), 600)


def check_all(visit: VenueVisit, mailbox: Mailbox, room: Room) -> None:
    """Look up whoever is new on the list, and now and then those with an obstacle."""
    state, mine = state_of(room), visit.mine
    private = state.private
    for member in forum_names.listed_in(room):
        name = member.name
        is_due = name in private.obstacles and mine.retry_at.get(f"check {name}", 0) <= visit.now()
        is_in = member.holder == "forum_name" and member.standing != "replaced"
        if not is_in or (name in private.checked and not is_due):
            continue
        user, obstacle = user_of(state, name), None
        try:
            with visit.link.mail_turn:
                user = user or mailbox.find_user(name, room.record.thread or "")
                if user and room.plan.by_message:
                    obstacle = mailbox.obstacle(user)
        except PermissionMissing:
            pass  # the account cannot see profiles, so only a message will tell
        if user is None and room.plan.by_message:
            obstacle = _UNKNOWN.format(name)
        mine.retry_at[f"check {name}"] = visit.now() + retry_seconds(room)
        is_news = name not in private.checked or user != user_of(state, name)
        if is_news or obstacle != private.obstacles.get(name):
            visit.change(_checked, name, user, obstacle)


def _checked(
    edit: Edit, state: ThreadState, name: str, user: User | None, obstacle: str | None
) -> None:
    private = state.private
    if user and user_of(state, name) is None:
        state.user_ids.setdefault(user.id, name)
    if name not in private.checked:
        private.checked.append(name)
        # Discord tells whether someone takes messages only when one is sent.
        if state.kind == "discord" and edit.plan.by_message and edit.game is None:
            queue(edit, state, "round", name, wording.welcome(edit))
    if private.obstacles.pop(name, None) != obstacle and obstacle:
        _announce(edit, f"Roles and orders go by private message in this game. {obstacle}")
    if obstacle:
        private.obstacles[name] = obstacle


def note_unreachable(edit: Edit, state: ThreadState, name: str, why: str) -> None:
    if name not in state.private.unreachable:
        state.private.unreachable[name] = why = plain(why)
        _announce(
            edit, f"A private message to {name} did not go through. {why} It will be tried again."
        )


def _announce(edit: Edit, text: str) -> None:
    edit.tell(text)
    tell_hosts(edit, text)
