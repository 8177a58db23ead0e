"""`daystart simulate`: win rates from many games on the real engine."""

import gc
import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

from daystart.cli.flags import AsJson
from daystart.cli.odds import First, Mafia, Options, SetupName, Size, chosen, show
from daystart.lab.reports import simulate_report
from daystart.lab.simulate import MAX_GAMES, USUAL_GAMES, Policy, cores, simulate

Games = Annotated[
    int | None,
    typer.Option(
        metavar="N", min=1, max=MAX_GAMES, help="By default 10,000 random or 1,000 informed."
    ),
]
Play = Annotated[
    Policy, typer.Option(case_sensitive=False, help="Random play, or the site's bots.")
]
Seed = Annotated[
    str | None, typer.Option(metavar="TEXT", help="The same seed gives the same counts.")
]
Jobs = Annotated[
    int | None, typer.Option(metavar="N", min=1, max=256, help="Processes. By default, one a core.")
]


def run(
    name: SetupName,
    size: Size = None,
    games: Games = None,
    policy: Play = "random",
    seed: Seed = None,
    jobs: Jobs = None,
    mafia: Mafia = None,
    first: First = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Play many games, and report win rates and game length."""
    setup, size = chosen(name, size, mafia, first, option)
    games = games or USUAL_GAMES[policy]
    seed = secrets.token_hex(4) if seed is None else seed
    gc.freeze()  # neither the workers nor the exit need look over what was imported
    with progress_bar(games) as progress:
        outcomes = simulate(
            setup, size, games, policy, seed, jobs=jobs or cores(), progress=progress
        )
    show(simulate_report(setup, size, policy, seed, outcomes, games), as_json)


@contextmanager
def progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    console = Console(stderr=True)
    # No thread to redraw the bar: a process with threads cannot fork its workers safely.
    with Progress(
        "Games",
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        console=console,
        auto_refresh=False,
        transient=True,
        disable=not console.is_terminal,
    ) as bar:
        task = bar.add_task("", total=games)
        yield lambda played: bar.update(task, advance=played, refresh=True)
