"""When phases end."""

from datetime import datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from daystart import user_text
from daystart.rules.setup import Clock, PhaseKind
from daystart.store.games import Record

HOUR = 3600
USUAL_DAY, USUAL_NIGHT = 48 * HOUR, 24 * HOUR
USUAL_SILENCE = 48 * HOUR
LONG_DAY = 12 * HOUR  # from here on a game has prods, unless its host says otherwise
_UNITS = (("day", 24 * HOUR), ("hour", HOUR), ("minute", 60), ("second", 1))


@cache
def time_zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def time_zone(name: str) -> str:
    return name if name in time_zones() else user_text.pick("time zone", name, time_zones())


def next_time(of_day: str, zone: str, earliest: float) -> float:
    """When the zone's clocks next show `of_day`.

    A time that daylight saving skips comes as the clocks jump past it; one shown twice, first.
    """
    place = ZoneInfo(zone)
    date = datetime.fromtimestamp(earliest, place).date()
    while True:
        moment = datetime.combine(date, time.fromisoformat(of_day), place).timestamp()
        if moment >= earliest:
            return moment
        date += timedelta(days=1)


def deadline(record: Record, clock: Clock | None, kind: PhaseKind, now: float) -> float:
    """Counted from now, so that neither an early close nor downtime cuts the new phase short."""
    length = record.day_seconds if kind == "day" else record.night_seconds
    if length or not clock:
        return now + (length or USUAL_NIGHT)
    return next_time(getattr(clock, kind), record.time_zone, now + clock.least_hours * HOUR)


def resumed(record: Record, clock: Clock | None, kind: PhaseKind, earliest: float) -> float:
    """The deadline after a pause: a daily clock keeps its times of day."""
    if record.day_seconds or not clock:
        return earliest
    return next_time(getattr(clock, kind), record.time_zone, earliest)


def twilight(record: Record, clock: Clock | None, now: float, night_ends: float) -> float | None:
    """Until when the thread stays open after a day that has just ended."""
    if record.day_seconds or not clock or not clock.twilight:
        return None
    until = next_time(clock.twilight, record.time_zone, now)
    return until if now < until < night_ends else None


def reminder(now: float, ends: float) -> float:
    return ends - min((ends - now) / 5, 6 * HOUR)


def duration(seconds: float) -> str:
    """A length of time in its two largest units. Players count up to three days in hours."""
    left = round(seconds)
    parts: list[str] = []
    for unit, size in _UNITS[left <= 72 * HOUR :]:
        count, left = divmod(left, size)
        if count or parts:
            parts.append(f"{count} {unit}{'' if count == 1 else 's'}" if count else "")
    return " ".join(filter(None, parts[:2])) or "a moment"
