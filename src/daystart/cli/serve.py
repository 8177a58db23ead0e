"""`daystart serve`"""

import os
import sys
import threading
import webbrowser
from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from daystart.accounts import operators
from daystart.cli.flags import DatabaseUrl, PublicUrl
from daystart.hosting.acts import post_reading
from daystart.hosting.at_venue import connecting
from daystart.hosting.site import Site
from daystart.notices import outbox
from daystart.service import settings
from daystart.store.engines import DEFAULT_URL
from daystart.venues import open_venue, read_venues
from daystart.web import server
from daystart.web.app import create_app


def run(
    host: Annotated[
        str, typer.Option(envvar="DAYSTART_HOST", help="The address to listen on.")
    ] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(envvar="DAYSTART_PORT", min=0, max=65535, help="0 takes any free port.")
    ] = 8000,
    database: DatabaseUrl = DEFAULT_URL,
    public_url: PublicUrl = None,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="DAYSTART_TRUSTED_PROXIES",
            metavar="LIST",
            help="Addresses or networks whose X-Forwarded headers are believed, or none.",
        ),
    ] = "127.0.0.1,::1",
    rate_limit: Annotated[
        bool, typer.Option(envvar="DAYSTART_RATE_LIMIT", help="Limit how fast one visitor acts.")
    ] = True,
    smtp_url: Annotated[
        str | None,
        typer.Option(
            envvar="DAYSTART_SMTP_URL", metavar="URL", help="The server that sends notices by mail."
        ),
    ] = None,
    mail_from: Annotated[
        str | None,
        typer.Option(envvar="DAYSTART_MAIL_FROM", metavar="ADDRESS", help="Who mail comes from."),
    ] = None,
    webhook_url: Annotated[
        str | None,
        typer.Option(
            envvar="DAYSTART_WEBHOOK_URL", metavar="URL", help="Where to post public games' news."
        ),
    ] = None,
    venues: Annotated[
        Path | None,
        typer.Option(
            envvar="DAYSTART_VENUES", metavar="FILE", help="The forums where games may be hosted."
        ),
    ] = None,
    secrets: Annotated[
        Path | None,
        typer.Option(
            envvar="DAYSTART_SECRETS",
            metavar="FILE",
            help="Where the forums that you connect on your page are kept, with their secrets.",
        ),
    ] = None,
    browser: Annotated[
        bool,
        typer.Option(envvar="DAYSTART_BROWSER", help="Open the first link, if run in a terminal."),
    ] = True,
) -> None:
    """Run the site."""
    proxies = server.networks(trusted_proxies)
    opened = [open_venue(venue) for venue in read_venues(venues).values()] if venues else []
    with server.listen_on(host.strip(), port) as listener:
        address = server.address_of(listener)
        chosen = settings.Settings(
            database,
            settings.public_url(public_url, address),
            rate_limit,
            *((text or "").strip() or None for text in (smtp_url, mail_from, webhook_url)),
            secrets=secrets,
            public_url_given=bool((public_url or "").strip()),
        )
        outbox.check_settings(chosen)
        with closing(Site(chosen)) as site:
            for venue in opened:
                site.venues.add(venue)
            connecting.reconnect(site)
            path = operators.first_link(site)
            link = path and chosen.public_url + path
            server.serve(
                create_app(site), listener, proxies, lambda: _greet(address, link, browser)
            )


def _greet(address: str, link: str | None, browser: bool) -> None:
    lines = [f"Daystart is at {address}"]
    if link:
        lines += ["Open this link to make the operator's account. It works once:", f"  {link}"]
    # In one write, since a program that starts us may stop reading after the first line.
    print("".join(f"{line}\n" for line in lines), end="", flush=True)
    if link and browser and _someone_is_watching():
        threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
    threading.Thread(target=post_reading.warm_up, daemon=True).start()


def _someone_is_watching() -> bool:
    """Whether this runs in a terminal on a desktop. Elsewhere a text browser would take it over."""
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
    desktop = sys.platform in ("darwin", "win32") or bool(display)
    return desktop and sys.stdout.isatty() and "SSH_CONNECTION" not in os.environ
