"""`daystart backup`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from daystart.cli.site_options import DEFAULT_URL, DatabaseUrl
from daystart.store.backups import Copied, back_up

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]


def run(
    file: Annotated[Path, typer.Argument(help="A new file. It will hold every game's secrets.")],
    database: DatabaseUrl = DEFAULT_URL,
    as_json: AsJson = False,
) -> None:
    """Copy the whole site into one file. The site can go on running."""
    report("Backed up", back_up(database, file), as_json)


def report(done: str, copied: Copied, as_json: bool) -> None:
    # No count of posts: two backups in one night would show talk in a private channel.
    accounts, games = (
        f"{count:,} {noun}{'' if count == 1 else 's'}"
        for count, noun in ((copied.accounts, "account"), (copied.games, "game"))
    )
    print(
        json.dumps(copied._asdict()) if as_json else f"{done} {accounts} and {games} to {copied.to}"
    )
