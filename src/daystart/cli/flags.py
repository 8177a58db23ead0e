"""The options that several commands share."""

from typing import Annotated

import typer

AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON object.")]
DatabaseUrl = Annotated[
    str,
    typer.Option(
        "--database",
        envvar="DAYSTART_DATABASE",
        metavar="URL",
        help="sqlite:///FILE or postgresql://USER@HOST/NAME",
    ),
]
# Pass it through `daystart.service.settings.public_url`.
PublicUrl = Annotated[
    str | None,
    typer.Option(
        "--public-url",
        envvar="DAYSTART_PUBLIC_URL",
        metavar="URL",
        help="Where visitors find the site, such as https://mafia.example.org. Links use it.",
    ),
]
