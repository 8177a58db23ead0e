"""`daystart restore`"""

from pathlib import Path
from typing import Annotated

import typer

from daystart.cli.backup import AsJson, report
from daystart.cli.site_options import DEFAULT_URL, DatabaseUrl
from daystart.store.backups import restore


def run(
    file: Annotated[Path, typer.Argument(help="A file that `daystart backup` made.")],
    database: DatabaseUrl = DEFAULT_URL,
    as_json: AsJson = False,
) -> None:
    """Bring a backup back, into a new SQLite file or an empty PostgreSQL database."""
    report("Restored", restore(file, database), as_json)
