"""When a post or message was made on MyBB, which shows times in its viewer's zone and format.

The foot of each page shows the present moment in the same way, which tells both.
"""

import re
from contextlib import suppress
from datetime import UTC, datetime

from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.user_text import tidy
from daystart.venues.reading import Span

_DATES = ("%m-%d-%Y", "%d-%m-%Y", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%Y-%m-%d")
_FORMATS = [f"{date}, {time}" for date in _DATES for time in ("%I:%M %p", "%H:%M")]
_DATE = re.compile(r"\d{2,4}[-/.]\d\d[-/.]\d{2,4}")
_TIME = re.compile(r"\d\d?:\d\d(?: [AP]M)?")
_WIDEST_ZONE = 15 * 3600
_ZONE_STEP = 900


def shown_times(page: LexborHTMLParser, ids: list[int], now: float) -> dict[int, Span]:
    """The earliest and latest moment of each post whose time can be read."""
    lines = {key: _words(page.css_first(f"#post_{key} .post_date")) for key in ids}
    return _spans_in(page, lines, now)


def edit_times(page: LexborHTMLParser, notes: dict[int, LexborNode], now: float) -> dict[int, Span]:
    """The time in each "This post was last modified" note."""
    lines = {}
    for key, note in notes.items():
        words = _words(note)
        if (date := _DATE.search(words)) and (time := _TIME.search(words)):
            lines[key] = f"{date[0]}, {time[0]}"
    return _spans_in(page, lines, now)


def _spans_in(page: LexborHTMLParser, lines: dict[int, str], now: float) -> dict[int, Span]:
    foot = page.css_first("#current_time")
    present = tidy(foot.text(deep=False)) if foot else ""
    zones = {
        form: round((shown - now) / _ZONE_STEP) * _ZONE_STEP
        for form in _FORMATS
        if (shown := _moment(present, form)) and abs(shown - now) < _WIDEST_ZONE
    }
    spans = {}
    for key, words in lines.items():
        moments = (shown - zone for form, zone in zones.items() if (shown := _moment(words, form)))
        # On 03-03 the foot cannot tell days from months, but a post that we need is a recent one.
        if moment := max((moment for moment in moments if moment <= now + 60), default=None):
            spans[key] = moment, moment + 59.999
    return spans


def _words(date: LexborNode | None) -> str:
    """Where the page says "Today" or "2 hours ago", a title holds the date."""
    if date is None:
        return ""
    titled = next((node for node in date.iter() if "title" in node.attrs), None)
    return tidy(((titled.attrs["title"] or "") if titled else "") + date.text(deep=False))


def _moment(words: str, form: str) -> float | None:
    with suppress(ValueError):
        return datetime.strptime(words, form).replace(tzinfo=UTC).timestamp()
    return None
