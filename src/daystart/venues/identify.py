"""Telling from a thread's address which software a forum runs, and where the forum starts."""

import re
from collections.abc import Callable
from contextlib import closing
from typing import NamedTuple, cast, get_args

from daystart import effort
from daystart.errors import BadInput
from daystart.forums import read_page
from daystart.venues.address import read_address
from daystart.venues.failures import OtherAddress, VenueFailure
from daystart.venues.settings import Kind
from daystart.venues.web import Web

_DISCORD = re.compile(r"/channels/\d+/(?=\d)")
# Where a thread's own part of the path begins. It tells the software of a members-only forum.
_THREADS = {
    "phpBB": re.compile(r"(?<=/)viewtopic\.php"),
    "MyBB": re.compile(r"(?<=/)(?:showthread\.php\?(?:.*&)?[tp]id=|thread-\d+[-.])"),
    "XenForo": re.compile(r"(?<=/)(?:index\.php\?)?(?:threads/(?:[^/]*\.)?|posts/)\d+"),
    "Discourse": re.compile(r"(?<=/)t/(?:[^/]+/)?\d+"),
    None: re.compile(r"(?<=/)(?:\w+\.php|topic/|threads?/)"),
}


class Identified(NamedTuple):
    software: str | None  # None if it cannot be told
    kind: Kind
    address: str  # where the forum starts
    thread: str
    failure: str | None = None  # why the page could not be fetched


def identify(typed: str, clock: Callable[[], float]) -> Identified:
    """Fetch the thread once, as a guest. Only an operator's request may lead here."""
    url = read_address(typed if "://" in typed else f"https://{typed.strip()}")
    if url is None:
        raise BadInput("Give a thread's whole address, as your browser shows it.")
    origin, path = url.copy_with(raw_path=b"/"), url.raw_path.decode()
    if server := _DISCORD.match(path):
        return Identified("Discord", "discord", str(origin.join(server[0])), str(url))
    shapes = ((name, shape.search(path)) for name, shape in _THREADS.items())
    software, start = next(((name, at.start()) for name, at in shapes if at), (None, 1))
    failure = None
    try:
        with closing(Web(origin, clock)) as web:
            software = effort.PAGE.run(_software_of, web.ask("GET", url).content) or software
    except OtherAddress:
        failure = (
            "That address leads to another. Open it in a browser, and give the one it ends at."
        )
    except (VenueFailure, effort.TooMuchWork) as error:
        failure = str(error)
    kind = (software or "").lower()
    home = origin.copy_with(raw_path=path[:start].partition("?")[0].encode())
    known = cast(Kind, kind if kind in get_args(Kind) else "watch")
    return Identified(software, known, str(home), str(url), failure)


def _software_of(page: bytes) -> str | None:
    try:
        return read_page(page).forum.name
    except BadInput:
        return None
