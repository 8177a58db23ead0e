"""`daystart admin`"""

from collections.abc import Callable
from concurrent.futures import Future
from contextlib import closing
from typing import Annotated, TypeVar

import typer

from daystart.accounts import addresses, operators, people
from daystart.cli.flags import DatabaseUrl, PublicUrl
from daystart.errors import BadInput
from daystart.hosting.acts import operating
from daystart.hosting.site import Site
from daystart.service import settings
from daystart.store import accounts, schema
from daystart.store.engines import DEFAULT_URL
from daystart.store.failures import Unavailable
from daystart.store.writers import Transaction

T = TypeVar("T")
Name = Annotated[str, typer.Argument(help="The account's name, in any letter case.")]
VenueName = Annotated[
    str, typer.Option("--venue", metavar="VENUE", help="As the venues file or your page names it.")
]

run = typer.Typer(help="Look after the site, also while it runs.", no_args_is_help=True)


@run.command()
def operator_link(database: DatabaseUrl = DEFAULT_URL, public_url: PublicUrl = None) -> None:
    """Print a link that makes an operator's account, once, within a day."""
    address = settings.public_url(public_url)
    print(address + _change(database, lambda site, tx: operators.new_link(tx, site.clock())))
    typer.echo("Whoever opens this within a day can become an operator, once.", err=True)


@run.command()
def remove_operator(name: Name, database: DatabaseUrl = DEFAULT_URL) -> None:
    """Make an operator's account an ordinary one."""
    account = _change(database, lambda _, tx: operators.dismiss(tx, name))
    print(f"{account.name} is not an operator.")


@run.command()
def allow_host(name: Name, venue: VenueName, database: DatabaseUrl = DEFAULT_URL) -> None:
    """Let an account open games in any thread that the venue's account can reach."""
    account = _change(database, lambda _, tx: operators.allow_host(tx, name, venue))
    print(f"{account.name} may host at {venue}.")


@run.command()
def disallow_host(name: Name, venue: VenueName, database: DatabaseUrl = DEFAULT_URL) -> None:
    """Let an account open no more games at a venue. Its open games go on."""
    account = _change(database, lambda _, tx: operators.disallow_host(tx, name, venue))
    print(f"{account.name} may not host at {venue}.")


@run.command()
def end_game(
    game: Annotated[str, typer.Argument(help="The game's id, or the address of its page.")],
    database: DatabaseUrl = DEFAULT_URL,
) -> None:
    """End any game. Nobody wins, and it cannot go on."""
    title = _wait(database, lambda site: site.edit(operating.game_id(game), operating.end_game))
    print(f"“{title}” is over.")


@run.command()
def reset_password(
    name: Name, database: DatabaseUrl = DEFAULT_URL, public_url: PublicUrl = None
) -> None:
    """Print a link that sets a new password, once, within two hours."""
    address = settings.public_url(public_url)
    link = _change(database, lambda site, tx: addresses.reset_link_for(tx, name, site.clock()))
    print(address + link)
    typer.echo("Whoever opens this within two hours can set the password, once.", err=True)


@run.command()
def suspend(name: Name, database: DatabaseUrl = DEFAULT_URL) -> None:
    """Shut an account out. Its posts and seats stay."""
    account = _change(database, lambda _, tx: people.set_suspended(tx, name, True))
    print(f"{account.name} is suspended.")


@run.command()
def unsuspend(name: Name, database: DatabaseUrl = DEFAULT_URL) -> None:
    """Let a suspended account in again."""
    account = _change(database, lambda _, tx: people.set_suspended(tx, name, False))
    print(f"{account.name} is not suspended.")


@run.command()
def close_registration(database: DatabaseUrl = DEFAULT_URL) -> None:
    """Refuse new accounts and new guests."""
    _change(database, lambda _, tx: accounts.set_registration(tx, False))
    print("Registration is closed.")


@run.command()
def open_registration(database: DatabaseUrl = DEFAULT_URL) -> None:
    """Let anyone register."""
    _change(database, lambda _, tx: accounts.set_registration(tx, True))
    print("Registration is open.")


def _change(database: str, job: Callable[[Site, Transaction], T]) -> T:
    return _wait(database, lambda site: site.write(lambda tx: job(site, tx)))


def _wait(database: str, start: Callable[[Site], Future[T]]) -> T:
    schema.require_site(database)
    with closing(Site(settings.Settings(database))) as site:
        try:
            return start(site).result()
        except Unavailable as error:
            raise BadInput(str(error)) from None
