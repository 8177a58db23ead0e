"""A game's deadlines, as an iCalendar feed (RFC 5545)."""

import hmac
import re
from collections.abc import Iterator
from datetime import UTC, datetime

from daystart.hosting.game import pace
from daystart.hosting.game.rooms import Room
from daystart.rules.phases import phase_at

# Calendars look seldom, some only once a day, so the feed runs ahead of the game.
_AHEAD = 4
_LINE_BYTES = 75


def key_of(room: Room) -> str | None:
    """A calendar cannot log in. This opens a private game's feed alone, until its link changes."""
    invitation = room.record.invitation
    return invitation and hmac.new(invitation.encode(), b"calendar", "sha256").hexdigest()[:24]


def opens(room: Room, key: str) -> bool:
    return hmac.compare_digest((key_of(room) or "").encode(), key.encode(errors="replace"))


def feed(room: Room, origin: str, now: float) -> str:
    record = room.record
    lines = ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Daystart//Deadlines//EN"]
    lines += [f"X-WR-CALNAME:{_text(room.plan.title)}", "REFRESH-INTERVAL;VALUE=DURATION:PT1H"]
    for number, what, moment, sure in _events(room):
        lines += [
            "BEGIN:VEVENT",
            f"UID:{record.id}-{number}@{origin.partition('//')[2]}",
            f"DTSTAMP:{_stamp(now)}",
            f"DTSTART:{_stamp(moment)}",
            f"SUMMARY:{_text(f'{what}: {room.plan.title}')}",
            f"STATUS:{'CONFIRMED' if sure else 'TENTATIVE'}",
            f"URL:{origin}/games/{record.id}",
            "END:VEVENT",
        ]
    return "".join(map(_folded, [*lines, "END:VCALENDAR"]))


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


def _stamp(moment: float) -> str:
    return f"{datetime.fromtimestamp(moment, UTC):%Y%m%dT%H%M%SZ}"


def _text(line: str) -> str:
    return re.sub(r"[\\;,]", r"\\\g<0>", line)


def _folded(line: str) -> str:
    parts = [""]
    for character in line:
        if len((parts[-1] + character).encode()) > _LINE_BYTES:
            parts.append(" ")
        parts[-1] += character
    return "\r\n".join([*parts, ""])
