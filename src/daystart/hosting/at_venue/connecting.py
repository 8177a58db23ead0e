"""The venues that the operator connects, changes and checks while the site runs.

Every function here may call an address that was typed in, so only an operator may reach it.
"""

import re
import threading
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast, get_args

from daystart import user_text
from daystart.accounts import operators
from daystart.errors import BadInput
from daystart.hosting.site import Site
from daystart.service import limits, text_checks
from daystart.service.refusals import NotFound, NotNow
from daystart.store import operators as stored
from daystart.venues import CheckResult, Venue, VenueSettings, open_venue, secrets_file
from daystart.venues.address import read_address
from daystart.venues.failures import Wait
from daystart.venues.identify import identify
from daystart.venues.secrets_file import SavedVenue
from daystart.venues.settings import Kind

_UNKNOWN = "Daystart cannot tell which software that is. Is it a thread's address? Or pick it here."
_CHANGING = threading.Lock()  # the file is read, changed and written whole


@dataclass(frozen=True)
class VenueForm:
    """A venue as it is typed in the operator's form."""

    name: str
    kind: str
    address: str
    thread: str = ""
    user: str = "Daystart"
    poll_seconds: str = "30"
    secret: str = field(default="", repr=False)


def secrets_path(site: Site) -> Path:
    """Unless the operator names one, it lies beside the SQLite file, or in the working folder."""
    beside = site.database.file or Path("daystart")
    return site.settings.secrets or beside.with_suffix(".secrets.json")


def saved(site: Site) -> dict[str, SavedVenue]:
    return secrets_file.read(secrets_path(site))


def reconnect(site: Site) -> None:
    """Open the saved venues as the server starts. It calls none of them."""
    for name, venue in saved(site).items():
        if _same_name(site, name):
            cause = f"has a venue {name}, and so has the venues file. Rename that, or leave it out."
            raise BadInput(cause, str(secrets_path(site)))
        site.venues.add(_open(site, name, venue))


def new_draft(site: Site, thread: str) -> tuple[VenueForm, str | None, str | None]:
    """Look at a thread, and fill in the form for its forum under a name that is free.

    Also returns the forum's software, or else why that is in doubt.
    """
    found = identify(thread, site.clock)
    url = read_address(found.address)
    stem = name = (url.host if url else "").removeprefix("www.")[: limits.NAME_LENGTH - 3]
    number = 1
    while _same_name(site, name):
        number += 1
        name = f"{stem} {number}"
    doubt = found.failure or (None if found.software else _UNKNOWN)
    draft = VenueForm(name, found.kind, found.address, found.thread)
    return draft, None if doubt else found.software, doubt


def draft_of(site: Site, name: str) -> VenueForm:
    """The form for a saved venue, without its secret."""
    venue = _saved_one(site, name)
    return VenueForm(
        name, venue.kind, venue.address, venue.thread, venue.user, str(venue.poll_seconds)
    )


def connect(
    site: Site, draft: VenueForm, *, changing: bool
) -> tuple[str | None, list[CheckResult]]:
    """Check the venue. If nothing fails, save it and use it at once.

    Returns its name if it was saved, and the check's findings.
    """
    name = text_checks.one_line(draft.name, "The name", limits.NAME_LENGTH)
    new = _checked(draft, _saved_one(site, name) if changing else None)
    _require_room(site, name, new, changing)
    venue = _open(site, name, new)
    try:
        findings = _check(site, venue, new.thread)
        if any(finding.ok is False for finding in findings):
            venue.close()
            return None, findings
        with _CHANGING:
            _require_room(site, name, new, changing)
            secrets_file.write(secrets_path(site), saved(site) | {name: new})
            site.venues.add(venue)
    except BadInput:
        venue.close()
        raise
    return name, findings


def check(site: Site, name: str) -> list[CheckResult]:
    """Try a venue's account, in the thread of an open game or else the one that was saved."""
    venue = site.venues.named(name).venue
    thread = site.database.read_one(stored.open_thread, name)
    known = saved(site).get(name)
    return _check(site, venue, thread or (known.thread if known else ""))


def disconnect(site: Site, name: str) -> None:
    with _CHANGING:
        _saved_one(site, name)
        _require_no_games(site, name)
        # First, or another forum under this name would have these hosts.
        site.write(lambda tx: operators.disallow_hosts(tx, name)).result()
        left = {other: venue for other, venue in saved(site).items() if other != name}
        secrets_file.write(secrets_path(site), left)
        site.venues.remove(name)


def _checked(draft: VenueForm, old: SavedVenue | None) -> SavedVenue:
    kind = cast(Kind, user_text.pick("kind of venue", draft.kind, get_args(Kind)))
    url = read_address(draft.address)
    if url is None or url.query or url.path.endswith(".php"):
        raise BadInput("Give where the forum starts, such as https://forum.example/, with no page.")
    address = str(url).rstrip("/?") + "/"
    seconds = user_text.whole_number(draft.poll_seconds, "The seconds between two readings")
    if not 1 <= seconds <= 86_400:
        raise BadInput("A thread is read every 1 to 86,400 seconds.")
    user = secret = ""
    if kind not in ("watch", "discord"):
        user = text_checks.one_line(draft.user, "The account's name", limits.TITLE_LENGTH)
    if kind != "watch":
        # A saved secret goes only to the forum that it was given for.
        kept = old.secret if old and (old.kind, old.address) == (kind, address) else ""
        secret = text_checks.storable(draft.secret, "The secret", 1000) or kept
        if not secret.strip():
            raise BadInput("Enter the account's password, key or token.")
        has_password = kind in ("phpbb", "mybb")
        if not (secret.isprintable() if has_password else re.fullmatch("[ -~]+", secret + user)):
            raise BadInput("The name or the secret holds characters that this forum cannot take.")
    thread = text_checks.storable(draft.thread, "The thread's address", 2000).strip()
    return SavedVenue(
        kind=kind, address=address, user=user, secret=secret, poll_seconds=seconds, thread=thread
    )


def _require_room(site: Site, name: str, new: SavedVenue, changing: bool) -> None:
    if not changing:
        if _same_name(site, name):
            raise NotNow(f"This site has a venue called {name}. Give this one another name.")
    elif (new.kind, new.address) != ((old := _saved_one(site, name)).kind, old.address):
        _require_no_games(site, name)


def _require_no_games(site: Site, name: str) -> None:
    if site.database.read_one(stored.open_thread, name):
        raise NotNow(f"A game is open at {name}. It must end first.")


def _same_name(site: Site, name: str) -> bool:
    return user_text.fold(name) in map(user_text.fold, list(site.venues))


def _saved_one(site: Site, name: str) -> SavedVenue:
    if venue := saved(site).get(name):
        return venue
    raise NotFound("No venue of that name was connected on this page.")


def _open(site: Site, name: str, venue: SavedVenue) -> Venue:
    settings = VenueSettings(
        name,
        venue.kind,
        venue.address,
        user=venue.user,
        password_env="SECRET",
        poll_seconds=venue.poll_seconds,
    )
    return open_venue(settings, site.clock, {"SECRET": venue.secret})


def _check(site: Site, venue: Venue, thread: str) -> list[CheckResult]:
    try:
        return site.venues.patiently(lambda: venue.check(thread or None))
    except Wait as wait:
        return [CheckResult(False, f"{wait} Try again in {wait.seconds:.0f} s.")]
