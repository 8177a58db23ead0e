"""`daystart admin`"""

from collections.abc import Callable
from contextlib import closing
from typing import Annotated, TypeVar

import typer

from daystart.accounts import addresses, people
from daystart.cli.site_options import DEFAULT_URL, DatabaseUrl, PublicUrl
from daystart.errors import BadInput
from daystart.hosting.site import Site
from daystart.service import settings
from daystart.store import accounts, schema
from daystart.store.failures import Unavailable
from daystart.store.writers import Transaction

T = TypeVar("T")
Name = Annotated[str, typer.Argument(help="The account's name, in any letter case.")]

run = typer.Typer(help="Look after accounts, also while the site runs.", no_args_is_help=True)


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
    schema.require_site(database)
    with closing(Site(settings.Settings(database))) as site:
        try:
            return site.write(lambda tx: job(site, tx)).result()
        except Unavailable as error:
            raise BadInput(str(error)) from None
