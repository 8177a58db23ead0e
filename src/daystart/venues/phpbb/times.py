"""When a post was made, on a phpBB before 3.3, which shows times only as its viewer likes them."""

import re
from contextlib import suppress
from datetime import datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.forums.finding import take_out
from daystart.user_text import tidy
from daystart.venues.reading import Span

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*"
# Never 01/02/2030, which is two dates.
_DATES = (
    rf"\b{_MONTH} (?P<day>\d\d?)(?:st|nd|rd|th)?,? '?(?P<year>\d{{4}}|\d\d)\b(?!:)",
    rf"\b(?P<day>\d\d?)(?:st|nd|rd|th)? {_MONTH},? (?P<year>\d{{4}})\b",
    r"\b(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)",
)
_TIME = re.compile(r"(?<![\d:])(\d\d?):(\d\d)(?::(\d\d))? ?(am|pm)?")
_AGO = re.compile(r"(?:less than a|(\d\d?)) minutes? ago")
_ZONE = re.compile(
    r'All times are\s*(?:<[^>]*?(?:title="(?P<name>[\w/+-]{1,40})")?>)?\s*(?:UTC|GMT)'
    r"(?:\s*(?P<sign>[+-])\s*(?P<hours>\d\d?)(?::(?P<minutes>\d\d))?(?: hours?)?)?"
    r"(?P<summer>\s*\[\s*(?:<[^>]*>)?DST)?"
)


def shown_times(page: LexborHTMLParser, ids: list[int], now: float) -> dict[int, Span]:
    """The earliest and latest moment of each post whose time is in English and has a zone."""
    lines = {key: node.text() for key in ids if (node := page.css_first(f"#p{key} .author"))}
    return spans_in(page, lines, now)


def edit_times(page: LexborHTMLParser, notes: dict[int, LexborNode], now: float) -> dict[int, Span]:
    """The time in each "Last edited by" note. Its editor's name and reason are passed over."""
    return spans_in(page, {key: note.text(deep=False) for key, note in notes.items()}, now)


def spans_in(page: LexborHTMLParser, lines: dict[int, str], now: float) -> dict[int, Span]:
    """The times in these lines of the page, each of which reads "by Ann » the time"."""
    frame = page.clone()
    # A player may write "All times are" too.
    take_out(frame, ".postbody")
    zone = _zone(frame.html or "")
    spans = {}
    for key, line in lines.items():
        with suppress(ValueError):
            # What comes before the mark is the author's name, which could look like a date.
            words = tidy(line).rpartition("»")[2].lower()
            if span := _span(words, zone, now):
                spans[key] = span
    return spans


def _zone(html: str) -> tzinfo | None:
    found = _ZONE.search(html)
    if found is None:
        return None
    if found["name"]:
        # Better than today's offset, which is wrong for a post from before the clocks changed.
        with suppress(ZoneInfoNotFoundError, ValueError, OSError):
            return ZoneInfo(found["name"])
    offset = timedelta(hours=int(found["hours"] or 0) % 24, minutes=int(found["minutes"] or 0))
    offset = -offset if found["sign"] == "-" else offset
    with suppress(ValueError):
        return timezone(offset + timedelta(hours=bool(found["summer"])))
    return None


def _span(words: str, zone: tzinfo | None, now: float) -> Span | None:
    if ago := _AGO.search(words):
        latest = now - 60 * int(ago[1] or 0)
        return latest - 60, latest
    time = _TIME.search(words)
    if time is None or zone is None:
        return None
    if date := next(filter(None, (re.search(pattern, words) for pattern in _DATES)), None):
        month = int(date["month"]) if date["month"].isdigit() else _MONTHS.index(date["month"]) + 1
        day = datetime(2000 + int(date["year"]) % 100, month, int(date["day"]), tzinfo=zone)
    elif recent := re.search("today|(yesterday)", words):
        day = datetime.fromtimestamp(now, zone) - timedelta(days=bool(recent[1]))
    else:
        return None
    hour = int(time[1]) % 12 + 12 * (time[4] == "pm") if time[4] else int(time[1])
    moment = day.replace(hour=hour, minute=int(time[2]), second=int(time[3] or 0), microsecond=0)
    # An hour comes twice on the night when the clocks go back.
    first, second = sorted(moment.replace(fold=fold).timestamp() for fold in (0, 1))
    return first, second + (0 if time[3] else 59.999)
