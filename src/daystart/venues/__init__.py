"""The places where a game's thread may be: one module for each kind, behind `Venue`."""

import os
import time
from collections.abc import Callable, Mapping
from importlib.util import find_spec

from daystart.errors import BadInput
from daystart.venues.commands import Caller, Commands
from daystart.venues.discourse.venue import Discourse
from daystart.venues.mailbox import Mailbox, PrivateMessage, User
from daystart.venues.messages import VenueMessage
from daystart.venues.mybb.venue import Mybb
from daystart.venues.phpbb.venue import Phpbb
from daystart.venues.reading import Cursor, ThreadReading, VenuePost
from daystart.venues.settings import VenueSettings, read_credential, read_venues
from daystart.venues.venue import CheckResult, Venue
from daystart.venues.watch import Watch
from daystart.venues.xenforo.venue import Xenforo

_FORUMS: dict[str, type[Venue]] = {
    kind.__name__.lower(): kind for kind in (Phpbb, Mybb, Xenforo, Discourse, Watch)
}


def open_venue(
    settings: VenueSettings,
    clock: Callable[[], float] = time.time,
    environment: Mapping[str, str] = os.environ,
) -> Venue:
    """It calls nothing yet. Keep one for all the venue's games, and close it. Raises `BadInput`."""
    credential = read_credential(settings, environment)
    if settings.kind != "discord":
        return _FORUMS[settings.kind](settings, credential, clock)
    if find_spec("discord") is None:
        advice = "In Daystart's folder, run: pip install '.[discord]'"
        raise BadInput(f"{settings.name} needs discord.py. {advice}")
    from daystart.venues.discord.venue import Discord

    return Discord(settings, credential, clock)
