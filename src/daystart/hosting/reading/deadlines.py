"""A game's deadlines, as an iCalendar feed (RFC 5545)."""

import hmac
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta

from icalendar import Calendar, Event, vDuration, vText

from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room
from daystart.rules.phases import phase_at

# Calendars look seldom, some only once a day, so the feed runs ahead of the game.
_AHEAD = 4


def key_of(room: Room) -> str | None:
    """A calendar cannot log in. This opens a private game's feed alone, until its link changes."""
    invitation = room.record.invitation
    return invitation and hmac.new(invitation.encode(), b"calendar", "sha256").hexdigest()[:24]


def opens(room: Room, key: str) -> bool:
    return hmac.compare_digest((key_of(room) or "").encode(), key.encode(errors="replace"))


def feed(room: Room, origin: str, now: float) -> bytes:
    game_id, title = room.record.id, room.plan.title
    calendar = Calendar(version="2.0", prodid="-//Daystart//Deadlines//EN")
    calendar.add("x-wr-calname", vText(title))
    calendar.add("refresh-interval", vDuration(timedelta(hours=1)), {"value": "DURATION"})
    for number, what, moment, sure in _events(room):
        event = Event(
            uid=f"{game_id}-{number}@{origin.partition('//')[2]}",
            summary=f"{what}: {title}",
            status="CONFIRMED" if sure else "TENTATIVE",
            url=f"{origin}/games/{game_id}",
        )
        event.add("dtstamp", datetime.fromtimestamp(now, UTC))
        event.add("dtstart", datetime.fromtimestamp(moment, UTC))
        calendar.add_component(event)
    return bytes(calendar.to_ical())


def _events(room: Room) -> Iterator[tuple[str, str, float, bool]]:
    """From public facts only: later phases are listed as if each ran its full length."""
    record, first = room.record, room.setup.options.first
    yield "opened", "Sign-ups open", record.created_at, True
    step, ends = 0, record.starts_at
    if room.game and record.deadline and record.paused_at is None:
        step, ends = room.game.phase.step + 1, record.deadline
        yield str(step - 1), f"{room.game.phase.name} ends", ends, True
    elif ends:
        yield "start", "Roles are dealt", ends, True
    for coming in range(step, step + _AHEAD) if ends else ():
        phase = phase_at(coming, first)
        ends = pace.deadline(room, phase.kind, ends or 0)
        yield str(coming), f"{phase.name} ends (expected)", ends, False
