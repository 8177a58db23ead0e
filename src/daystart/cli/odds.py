"""`daystart odds`: what a setup may hold. Also the flags and the printing of the lab's commands."""

import json
from typing import Annotated

import typer
from rich import box
from rich.bar import Bar
from rich.console import Console
from rich.table import Table

from daystart.cli.flags import AsJson
from daystart.lab.odds import Evidence, still_possible
from daystart.lab.reports import Chart, Report, odds_report
from daystart.rules import Setup
from daystart.setups import BUILT_IN, built_in, read_options, with_options
from daystart.setups.checks import check_playable

SetupName = Annotated[
    str,
    typer.Argument(
        metavar="SETUP", help=f"A setup file, a role list (.txt), or one of: {', '.join(BUILT_IN)}."
    ),
]
Size = Annotated[
    int | None, typer.Option(metavar="N", help="Players, where the setup allows a range.")
]
Mafia = Annotated[
    int | None, typer.Option(metavar="N", min=1, help="Mafia, where the size decides their number.")
]
First = Annotated[str | None, typer.Option(metavar="day|night", help="The first phase.")]
Options = Annotated[
    list[str] | None,
    typer.Option(metavar="NAME=VALUE", help="Change an option of the setup. May be repeated."),
]
Seen = Annotated[
    list[str] | None,
    typer.Option(metavar="ROLE", help="Keep only the setups with this role. Twice means two."),
]
Flipped = Annotated[
    list[str] | None,
    typer.Option(metavar="ROLE", help="As --seen, but weighed as a random draw from the players."),
]
Absent = Annotated[
    list[str] | None,
    typer.Option(
        metavar="ROLE", help="Keep only the setups with none, beyond any seen or flipped."
    ),
]

_COLOURS = {"town": "green", "mafia": "red", "solo": "magenta", "neutral": "yellow", "": "blue"}


def run(
    name: SetupName,
    seen: Seen = None,
    flipped: Flipped = None,
    absent: Absent = None,
    size: Size = None,
    mafia: Mafia = None,
    first: First = None,
    option: Options = None,
    top: Annotated[int, typer.Option(metavar="N", min=1, help="Whole setups to list.")] = 10,
    as_json: AsJson = False,
) -> None:
    """The exact chance of each role, each Mafia team and each whole setup."""
    setup, size = chosen(name, size, mafia, first, option)
    known = Evidence(*(tuple(roles or ()) for roles in (seen, flipped, absent))).named_in(setup)
    show(odds_report(setup, size, known, still_possible(setup, size, known), top), as_json)


def chosen(
    name: str, size: int | None, mafia: int | None, first: str | None, options: list[str] | None
) -> tuple[Setup, int]:
    changes = read_options(options or [])
    changes |= {key: str(v) for key, v in (("mafia", mafia), ("first", first)) if v is not None}
    if name in BUILT_IN:
        setup = with_options(built_in(name), changes)
    else:
        from daystart.lists.roles.files import open_setup  # slow to import

        setup = with_options(open_setup(name), changes)
    size = setup.usual_size if size is None else size
    check_playable(setup, size)
    return setup, size


def show(report: Report, as_json: bool) -> None:
    if as_json:
        print(json.dumps(report.data))
        return
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(report.title, style="bold")
    console.print(report.summary)
    for chart in report.charts:
        console.print(f"\n{chart.title}", style="bold")
        console.print(_table(chart))
        if chart.note:
            console.print(chart.note)
    if report.notes:
        console.print("", *report.notes, sep="\n")


def _table(chart: Chart) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, header_style="dim")
    label, figure, detail = chart.heads
    table.add_column(label)
    table.add_column(figure, justify="right", no_wrap=True)
    table.add_column(width=16, no_wrap=True)
    table.add_column(detail if any(bar.detail for bar in chart.bars) else "", no_wrap=True)
    for bar in chart.bars:
        drawn = Bar(1, 0, bar.share, color=_COLOURS[bar.kind], width=16)
        table.add_row(bar.label, bar.figure, drawn, bar.detail)
    return table
