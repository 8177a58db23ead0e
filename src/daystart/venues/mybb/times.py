"""When a post or message was made on MyBB, which shows times in its viewer's zone and format.

The foot of each page shows the present moment in the same way, which tells both.
"""

from contextlib import suppress
from datetime import UTC, datetime

from selectolax.lexbor import LexborHTMLParser, LexborNode

from daystart.user_text import tidy
from daystart.venues.reading import Span

_DATES = ("%m-%d-%Y", "%d-%m-%Y", "%m/%d/%Y", "%d/%m/%Y", "%d.%m.%Y", "%Y-%m-%d")
_FORMATS = [f"{date}, {time}" for date in _DATES for time in ("%I:%M %p", "%H:%M")]
_WIDEST_ZONE = 15 * 3600
_ZONE_STEP = 900


def shown_times(page: LexborHTMLParser, ids: list[int], now: float) -> dict[int, Span]:
    """The earliest and latest moment of each post whose time can be read."""
    foot = page.css_first("#current_time")
    present = tidy(foot.text(deep=False)) if foot else ""
    zones = {
        form: round((shown - now) / _ZONE_STEP) * _ZONE_STEP
        for form in _FORMATS
        if (shown := _moment(present, form)) and abs(shown - now) < _WIDEST_ZONE
    }
    spans = {}
    for key in ids:
        words = _words(page.css_first(f"#post_{key} .post_date"))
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
