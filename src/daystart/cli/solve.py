"""`daystart solve`: exact win chances under random play."""

from daystart.cli.flags import AsJson
from daystart.cli.odds import First, Mafia, Options, SetupName, Size, chosen, show
from daystart.lab.reports import solve_report
from daystart.lab.solve import solve


def run(
    name: SetupName,
    size: Size = None,
    mafia: Mafia = None,
    first: First = None,
    option: Options = None,
    as_json: AsJson = False,
) -> None:
    """Each side's exact chance to win when everybody plays at random."""
    setup, size = chosen(name, size, mafia, first, option)
    show(solve_report(setup, size, solve(setup, size)), as_json)
