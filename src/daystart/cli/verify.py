"""`daystart verify`: check that a game was dealt from its seed."""

import json
from pathlib import Path
from typing import Annotated

import typer

from daystart.cli.flags import AsJson
from daystart.errors import within
from daystart.sheets.fairness import check_deal
from daystart.sheets.header import read_hash
from daystart.sheets.reader import open_sheet

_MARKS = {True: "matches", False: "DOES NOT MATCH", None: "not checked"}


def run(
    sheet: Annotated[Path, typer.Argument(help="A game sheet with a Seed line.")],
    published: Annotated[
        str | None,
        typer.Option("--hash", metavar="HASH", help="The seed hash shown before the deal."),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Deal a game again from its seed, and compare. Exits 1 on a mismatch."""
    published = None if published is None else read_hash(published)
    with within(sheet):
        checks = check_deal(open_sheet(sheet), published)
    confirmed = all(check.matches is not False for check in checks)
    if as_json:
        print(json.dumps({"confirmed": confirmed, "checks": [c._asdict() for c in checks]}))
    else:
        for what, matches, detail in checks:
            print(f"{what.capitalize()}: {_MARKS[matches]}. {detail}")
        print()
        print(_verdict(confirmed, published is not None))
    raise typer.Exit(0 if confirmed else 1)


def _verdict(confirmed: bool, with_hash: bool) -> str:
    if not confirmed:
        return "Not confirmed: the sheet, its seed and the hash do not all agree."
    if with_hash:
        return "Confirmed: the deal follows from the seed behind the published hash."
    return (
        "Confirmed: the deal follows from the sheet's seed.\n"
        "To show that the seed was fixed before the deal, give the hash from then with --hash."
    )
