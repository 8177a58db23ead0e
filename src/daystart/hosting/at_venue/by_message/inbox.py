"""Reads a venue's inbox, and hands each message to its game.

One inbox serves all of a venue's games. Its messages are saved together with the new cursor, and
each game answers its own in its own turn, so that a crash neither loses nor repeats one.
"""

import math
from collections.abc import Callable
from functools import partial

from daystart import user_text
from daystart.errors import BadInput
from daystart.hosting.at_venue import identity
from daystart.hosting.at_venue.by_message import answering
from daystart.hosting.at_venue.by_message.queueing import subject_start
from daystart.hosting.at_venue.state import state_of
from daystart.hosting.at_venue.visit import VenueVisit
from daystart.hosting.game.rooms import Room
from daystart.hosting.site import Site
from daystart.store import private_messages, threads
from daystart.store.failures import Unavailable, log_failure
from daystart.store.rows import InboxPlace, Received
from daystart.venues import Mailbox, PrivateMessage
from daystart.venues.failures import VenueFailure, Wait

_READS_A_VISIT = 20
_LONGEST = 10_000  # characters
_FAULT = "Something went wrong with that message. Please send it again in other words."


def fetch(visit: VenueVisit, mailbox: Mailbox, users: list[str], sure: bool) -> float:
    """Save the new messages. Returns the time up to which all are saved. Raises `VenueFailure`."""
    settings = visit.venue.settings
    account = f"{settings.kind} {settings.address} {settings.user}"
    save = partial(private_messages.save_reading, settings.name)
    for _ in range(_READS_A_VISIT):
        with visit.link.mail_turn:
            old = visit.site.database.read_one(private_messages.bookmark, settings.name)
            if old is None or old.account != account:
                first = InboxPlace(account, dict(mailbox.start()), old.number + 1 if old else 0)
                visit.site.write(partial(save, old, first, [])).result()
                continue
            # An idle read moves only this time, which is not worth a write.
            cursor = old.cursor | {"read_at": max(old.cursor["read_at"], visit.link.mail_read_at)}
            inbox = mailbox.read(cursor, users, sure)
            if inbox.messages or {**inbox.cursor, "read_at": 0} != {**cursor, "read_at": 0}:
                routed = _routed(visit.site, settings.name, inbox.messages, old.number)
                new = InboxPlace(account, dict(inbox.cursor), old.number + len(inbox.messages) + 1)
                if not visit.site.write(partial(save, old, new, routed)).result():
                    continue
            visit.link.mail_read_at = inbox.as_of
            if not inbox.more:
                return inbox.as_of
    raise Wait("The inbox has not been read to its end.", 1)


def answer_all(
    visit: VenueVisit,
    with_the_day_read: Callable[[Callable[[], None]], None],
    until: float = math.inf,
) -> None:
    """Take the game's saved messages in order. Raises `VenueFailure` if the thread is needed."""
    for message in visit.read(private_messages.received):
        if message.at > until:
            return

        def take(refusal: str | None = None, message: Received = message) -> None:
            visit.change(answering.take, message, refusal)

        try:
            with_the_day_read(take)
        except BadInput as refusal:
            take(str(refusal))
        except (Unavailable, VenueFailure):
            raise
        except Exception as error:
            # Answered all the same, or one message would hold up the game for good.
            log_failure("A private message could not be answered", error)
            take(_FAULT)


def _routed(
    site: Site, venue: str, messages: list[PrivateMessage], after: int
) -> list[tuple[str, Received]]:
    """Each message with its game's id. One from somebody who is in no open game is dropped."""
    if not messages:
        return []
    with site.database.read() as connection:
        games = threads.to_attend(connection, [venue], float("inf"))
        rooms = [room for game in games if (room := site.rooms.load(connection, game.id))]
    routed = []
    for number, message in enumerate(messages, after + 1):
        theirs, words = _games_meant(rooms, message)
        if theirs:
            titles = [room.plan.title for room in theirs]
            names = titles if len(set(titles)) == len(titles) else [r.record.id for r in theirs]
            user, times = message.author, (message.at, message.at_latest)
            row = Received(
                number,
                user.id,
                _storable(user.name) or "",
                _storable(words),
                *times,
                message.conversation,
                names if theirs[1:] else [],
            )
            routed.append((theirs[0].record.id, row))
    return routed


def _games_meant(rooms: list[Room], message: PrivateMessage) -> tuple[list[Room], str | None]:
    """The author's games that the message may be for, and its words without a game's name."""
    user, words = message.author, message.words
    members = {
        room.record.id: member
        for room in rooms
        if message.at_latest >= room.record.created_at - 1
        if (member := identity.recognise(room, state_of(room), user.id, user.name))
    }
    theirs = [room for room in rooms if room.record.id in members]
    for room in sorted(theirs, key=lambda room: -len(room.plan.title)) if theirs[1:] else ():
        twins = sum(other.plan.title == room.plan.title for other in theirs) > 1
        for name in (room.record.id, *[room.plan.title] * (not twins)):
            if words and user_text.fold(words[: len(name) + 1]) == user_text.fold(f"{name}:"):
                return [room], words[len(name) + 1 :].strip()
    clues: list[Callable[[Room], bool]] = [
        lambda room: message.conversation in state_of(room).private.joined,
        lambda room: subject_start(room) in message.subject,
        lambda room: members[room.record.id] in room.living,
        lambda room: room.plan.by_message,
    ]
    for fits in clues if theirs[1:] else ():
        theirs = [room for room in theirs if fits(room)] or theirs
    return theirs, words


def _storable(words: str | None) -> str | None:
    if words is None or len(words) > _LONGEST:
        return None
    return "".join(c if c.isprintable() or c == "\n" else " " for c in words)
