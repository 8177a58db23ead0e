"""`daystart backup`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from daystart.cli.flags import AsJson, DatabaseUrl
from daystart.narration.words import counted
from daystart.store.backups import Copied, back_up
from daystart.store.engines import DEFAULT_URL


def run(
    file: Annotated[Path, typer.Argument(help="A new file. It will hold every game's secrets.")],
    database: DatabaseUrl = DEFAULT_URL,
    as_json: AsJson = False,
) -> None:
    """Copy the whole site into one file. The site can go on running."""
    report("Backed up", back_up(database, file), as_json)


def report(done: str, copied: Copied, as_json: bool) -> None:
    # No count of posts: two backups in one night would show talk in a private channel.
    what = f"{counted(copied.accounts, 'account')} and {counted(copied.games, 'game')}"
    print(json.dumps(copied._asdict()) if as_json else f"{done} {what} to {copied.to}")
