"""The `daystart` command. Each subcommand is a module here with a function `run`."""

import gc
import importlib
import io
import sys

import typer

from daystart.errors import BadInput

# A command's module is imported only when it is needed, so that `roll` does not load the site.
COMMANDS = {
    "serve": "The site",
    "roll": "Hosting on a forum",
    "roles": "Hosting on a forum",
    "count": "Hosting on a forum",
    "replay": "Hosting on a forum",
    "posts": "Hosting on a forum",
    "verify": "Hosting on a forum",
    "odds": "The setup lab",
    "solve": "The setup lab",
    "simulate": "The setup lab",
    "tune": "The setup lab",
    "backup": "The site",
    "restore": "The site",
    "admin": "The site",
    "venues": "The site",
}


def _app(arguments: list[str]) -> typer.Typer:
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback(help="Host forum Mafia, on a site of its own or on any forum.")(lambda: None)
    for name in [word for word in arguments[:1] if word in COMMANDS] or COMMANDS:
        run = importlib.import_module(f"daystart.cli.{name}").run
        if isinstance(run, typer.Typer):
            app.add_typer(run, name=name, rich_help_panel=COMMANDS[name])
        else:
            app.command(name, rich_help_panel=COMMANDS[name])(run)
    return app


def main(arguments: list[str] | None = None) -> None:
    arguments = sys.argv[1:] if arguments is None else arguments
    # Most of what is made at the start lives to the end, and looking it over took a fifth of that.
    gc.set_threshold(50_000, 10, 10)
    for stream in (sys.stdout, sys.stderr):
        # Names come in every script, whatever the terminal's code page.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        _app(arguments)(arguments, prog_name="daystart")
    except BadInput as error:
        print(error, file=sys.stderr)
        sys.exit(2)
