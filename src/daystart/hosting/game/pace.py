"""When phases end."""

from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from daystart import user_text
from daystart.hosting.game.rooms import Room
from daystart.rules.setup import Clock, PhaseKind
from daystart.store.plans import USUAL_NIGHT, Plan

HOUR = 3600
_SATURDAY = 5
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
    day = datetime.fromtimestamp(earliest, place).date()
    while True:
        moment = datetime.combine(day, time.fromisoformat(of_day), place).timestamp()
        if moment >= earliest:
            return moment
        day += timedelta(days=1)


def deadline(room: Room, kind: PhaseKind, now: float) -> float:
    """Counted from now, so that neither an early close nor downtime cuts the new phase short."""
    clock = room.setup.clock
    length = room.day_seconds if kind == "day" else room.night_seconds
    if clock and not length:
        earliest = later(room, now, clock.least_hours * HOUR)
        return _next_on_a_playing_day(room, getattr(clock, kind), earliest)
    length = length or USUAL_NIGHT
    if not (of_day := ending_time(room, kind)):
        return later(room, now, length)
    # A little may be cut, or a phase that opened a second late would last a day longer.
    earliest = later(room, now, length - min(length / 4, 6 * HOUR))
    # Nor may the hour that daylight saving takes away cost a day.
    earliest -= max(0, _offset(room, earliest) - _offset(room, now))
    return _next_on_a_playing_day(room, of_day, max(earliest, now + 1))


def ending_time(room: Room, kind: PhaseKind) -> str | None:
    """Days end at the host's time of day, and nights a night's length after it."""
    of_day = room.plan.deadline_time
    before_a_night = kind == "day" or (kind == "pregame" and room.setup.options.first == "night")
    if of_day is None or before_a_night:
        return of_day
    return night_end(of_day, room.night_seconds or 0)


def night_end(day_end: str, night_seconds: int) -> str:
    """The time of day at which nights end, where days end at `day_end`."""
    dusk = datetime.combine(date.min, time.fromisoformat(day_end))
    return f"{dusk + timedelta(seconds=night_seconds):%H:%M}"


def is_whole_days(seconds: int) -> bool:
    return seconds % (24 * HOUR) == 0


def zone_words(name: str) -> str:
    """Such as "Paris time" for Europe/Paris."""
    region, _, place = name.rpartition("/")
    return f"{place.replace('_', ' ')} time" if region not in ("", "Etc") else name


def start_time(plan: Plan) -> float | None:
    """A time without an offset is in the game's zone."""
    if (start := plan.start_at) is None:
        return None
    return start.replace(tzinfo=start.tzinfo or ZoneInfo(plan.time_zone)).timestamp()


def later(room: Room, start: float, seconds: float) -> float:
    """When that much of the game's time has passed. Weekends that it skips are none of it."""
    stretches = _playing_time(room, start)
    while True:
        begins, ends = next(stretches)
        if seconds <= ends - begins:
            return begins + seconds
        seconds -= ends - begins


def moved(room: Room, due: float, stopped: float, restarted: float) -> float:
    """`due`, on a clock that stood still from one time to the other."""
    return later(room, restarted, time_left(room, stopped, due))


def time_left(room: Room, now: float, due: float) -> float:
    """The seconds of the game's time until `due`."""
    left = 0.0
    for begins, ends in _playing_time(room, now):
        left += max(0, min(ends, due) - begins)
        if due <= ends:
            break
    return left


def twilight(room: Room, now: float, night_ends: float) -> float | None:
    """Until when the thread stays open after a day that has just ended."""
    clock = room.setup.clock
    if room.day_seconds or not clock or not clock.twilight:
        return None
    until = next_time(clock.twilight, room.plan.time_zone, now)
    return until if now < until < min(night_ends, _usual_dawn(room, clock, now)) else None


def reminder(now: float, ends: float) -> float:
    return ends - min((ends - now) / 5, 6 * HOUR)


def moment(room: Room, at: float) -> str:
    """A date and a time in the game's zone, in words."""
    there = _local(room, at)
    seconds = ":%S" if (room.day_seconds or HOUR) < HOUR else ""
    return there.strftime(f"%A {there.day} %B, %H:%M{seconds} %Z")


def duration(seconds: float) -> str:
    """A length of time in its two largest units. Players count up to three days in hours."""
    left = round(seconds)
    parts: list[str] = []
    for unit, size in _UNITS[left <= 72 * HOUR :]:
        count, left = divmod(left, size)
        if count or parts:
            parts.append(f"{count} {unit}{'' if count == 1 else 's'}" if count else "")
    return " ".join(filter(None, parts[:2])) or "a moment"


def _usual_dawn(room: Room, clock: Clock, now: float) -> float:
    """Were no weekend skipped."""
    return next_time(clock.night, room.plan.time_zone, now + clock.least_hours * HOUR)


def _next_on_a_playing_day(room: Room, of_day: str, earliest: float) -> float:
    moment = next_time(of_day, room.plan.time_zone, earliest)
    while room.plan.skip_weekends and _local(room, moment).weekday() >= _SATURDAY:
        moment = next_time(of_day, room.plan.time_zone, moment + 1)
    return moment


def _playing_time(room: Room, start: float) -> Iterator[tuple[float, float]]:
    """The stretches of time that count, from `start` on."""
    if not room.plan.skip_weekends:
        yield start, float("inf")
    here = _local(room, start)
    monday = datetime.combine(here.date() - timedelta(days=here.weekday()), time(), here.tzinfo)
    while True:
        saturday = (monday + timedelta(days=_SATURDAY)).timestamp()
        if start < saturday:
            yield max(start, monday.timestamp()), saturday
        monday += timedelta(weeks=1)


def _local(room: Room, moment: float) -> datetime:
    return datetime.fromtimestamp(moment, ZoneInfo(room.plan.time_zone))


def _offset(room: Room, moment: float) -> float:
    return (_local(room, moment).utcoffset() or timedelta()).total_seconds()
