"""`daystart venues`"""

import json
import time
from contextlib import closing
from pathlib import Path
from typing import Annotated

import httpx
import typer

from daystart.cli.flags import AsJson
from daystart.errors import BadInput
from daystart.venues import CheckResult, VenueSettings, open_venue, read_venues
from daystart.venues.address import lies_under, read_address
from daystart.venues.failures import Wait, patiently

_PATIENCE = 20
_MARKS = {True: "ok", None: "note", False: "FAILED"}

run = typer.Typer(help="The forums and servers where this site may host.", no_args_is_help=True)


@run.command()
def check(
    file: Annotated[
        Path,
        typer.Option("--venues", envvar="DAYSTART_VENUES", metavar="FILE", help="The venues file."),
    ],
    threads: Annotated[
        list[str] | None,
        typer.Option("--thread", metavar="ADDRESS", help="Also try the rights in this thread."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Try each venue, and say what is missing. It posts nothing. Exits 1 if one cannot be used."""
    venues, threads = read_venues(file), threads or []
    for thread in threads:
        if not any(_holds(venue, thread) for venue in venues.values()):
            raise BadInput("has no venue whose address the given --thread starts with", str(file))
    found: dict[str, list[CheckResult]] = {}
    for name, venue in venues.items():
        found[name] = _findings(venue, [thread for thread in threads if _holds(venue, thread)])
        if not as_json:
            print(f"{name} ({venue.kind}, {venue.address})")
            for ok, text in found[name]:
                print(f"  {_MARKS[ok]:<7}{text}")
    usable = all(ok is not False for findings in found.values() for ok, _ in findings)
    if as_json:
        listed = {name: [finding._asdict() for finding in found[name]] for name in found}
        print(json.dumps({"ok": usable, "venues": listed}))
    elif usable and not threads:
        print("\nTo try the rights in a game's thread too, add --thread ADDRESS.")
    raise typer.Exit(0 if usable else 1)


def _holds(venue: VenueSettings, thread: str) -> bool:
    url = read_address(thread)
    return url is not None and lies_under(url, httpx.URL(venue.address))


def _findings(settings: VenueSettings, threads: list[str]) -> list[CheckResult]:
    try:
        venue = open_venue(settings, time.time)
    except BadInput as error:
        return [CheckResult(False, error.cause)]
    findings: list[CheckResult] = []
    left: list[str | None] = [*threads] or [None]

    def check_the_rest() -> None:
        while left:
            findings.extend(venue.check(left[0]))
            left.pop(0)

    with closing(venue):
        try:
            patiently(check_the_rest, _PATIENCE, time.sleep)
        except Wait as wait:
            findings.append(CheckResult(False, f"{wait} Try again in {wait.seconds:.0f} s."))
    return findings
