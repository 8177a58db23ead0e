"""`daystart tune`: which single changes bring a role list nearest to even."""

import secrets
from typing import Annotated

import typer

from daystart.cli.flags import AsJson
from daystart.cli.odds import First, Options, chosen, show
from daystart.cli.simulate import Jobs, Play, Seed, progress_bar
from daystart.lab.reports import tune_report
from daystart.lab.simulate import MAX_GAMES, cores
from daystart.lab.tune import LEAST_GAMES, USUAL_GAMES, tune

RoleList = Annotated[str, typer.Argument(metavar="LIST", help="A .txt file with one role a line.")]
Games = Annotated[
    int, typer.Option(metavar="N", min=LEAST_GAMES, max=MAX_GAMES, help="In all, roughly.")
]


def run(
    name: RoleList,
    games: Games = USUAL_GAMES,
    policy: Play = "informed",
    seed: Seed = None,
    jobs: Jobs = None,
    first: First = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Try a shot more or a role swapped, and list the changes that come nearest to even."""
    setup, _ = chosen(name, None, None, first, option)
    seed = secrets.token_hex(4) if seed is None else seed
    with progress_bar(games) as progress:
        tuning = tune(setup, games, policy, seed, jobs=jobs or cores(), progress=progress)
    show(tune_report(setup, policy, seed, tuning), as_json)
