"""`daystart restore`"""

from pathlib import Path
from typing import Annotated

import typer

from daystart.cli.backup import report
from daystart.cli.flags import AsJson, DatabaseUrl
from daystart.store.backups import restore
from daystart.store.engines import DEFAULT_URL


def run(
    file: Annotated[Path, typer.Argument(help="A file that `daystart backup` made.")],
    database: DatabaseUrl = DEFAULT_URL,
    as_json: AsJson = False,
) -> None:
    """Bring a backup back, into a new SQLite file or an empty PostgreSQL database."""
    report("Restored", restore(file, database), as_json)
