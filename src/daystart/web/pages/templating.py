"""Jinja, with everything escaped, and the filters that the templates use."""

import zlib
from datetime import UTC, datetime
from fractions import Fraction
from urllib.parse import quote

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from daystart import narration
from daystart.hosting.game import pace
from daystart.narration import Doc, Format, render
from daystart.narration.payout import payout_line
from daystart.rules.day import wagons
from daystart.rules.setup import MAX_TEXT
from daystart.service import limits
from daystart.setups import BUILT_IN, built_in
from daystart.web.static_files import static

_TINTS = 10


def doc(document: Doc, heading_level: int = 2) -> Markup:
    return Markup(render(document, Format.HTML, heading_level=heading_level))


def when(seconds: float, style: str = "moment") -> Markup:
    """In UTC, until the page's script puts it into the reader's own time."""
    moment = datetime.fromtimestamp(seconds, UTC)
    shown = "%H:%M" if style == "brief" else "%a %d %b, %H:%M"
    tag = Markup('<time datetime="{}" data-style="{}">{}</time>')
    return tag.format(f"{moment:%Y-%m-%dT%H:%M:%SZ}", style, f"{moment:{shown}} UTC")


def avatar(name: str) -> Markup:
    """A coloured disc with the name's first letter, the same wherever that name is shown."""
    letter = next((character for character in name if character.isalnum()), "?").upper()[:1]
    shade, tint = divmod(zlib.crc32(name.encode()) % (2 * _TINTS), _TINTS)
    disc = '<span class="avatar tint-{} shade-{}" data-letter="{}" aria-hidden="true"></span>'
    return Markup(disc).format(tint, shade, letter)


def icon(name: str) -> Markup:
    """One of the pictures in `icons.html`. It says nothing to a screen reader."""
    tag = '<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><use href="#icon-{}"/></svg>'
    return Markup(tag).format(name)


def percent(chance: Fraction) -> str:
    """Never rounded to a certainty that it is not."""
    if 0 < chance < 0.005 or 0.995 <= chance < 1:
        return "<1%" if chance < 0.5 else ">99%"
    return f"{float(chance):.0%}"


def profile_link(name: str, venue: str | None = None) -> str:
    """With `venue`, the name is a forum player's."""
    place = f"/venues/{quote(venue, safe='')}" if venue else ""
    return f"{place}/players/{quote(name, safe='')}"


templates = Environment(
    loader=PackageLoader("daystart.web"),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=StrictUndefined,
)
templates.globals.update(
    static=static,
    avatar=avatar,
    icon=icon,
    narration=narration,
    payout_line=payout_line,
    wagons=wagons,
    built_in_setups=lambda: list(map(built_in, BUILT_IN)),
    limits=limits,
    MAX_TEXT=MAX_TEXT,
    error=None,
    done=None,
)
templates.filters.update(
    doc=doc,
    when=when,
    percent=percent,
    profile_link=profile_link,
    duration=pace.duration,
    zone=pace.zone_words,
)
