"""`daystart serve`"""

from contextlib import ExitStack, closing
from pathlib import Path
from typing import Annotated

import typer

from daystart.cli.site_options import DEFAULT_URL, DatabaseUrl, PublicUrl
from daystart.hosting.site import Site
from daystart.notices import outbox
from daystart.service import settings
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
) -> None:
    """Run the site."""
    proxies = server.networks(trusted_proxies)
    with ExitStack() as stack:
        listed = read_venues(venues).values() if venues else ()
        opened = [stack.enter_context(closing(open_venue(venue))) for venue in listed]
        listener = stack.enter_context(server.listen_on(host.strip(), port))
        address = server.address_of(listener)
        chosen = settings.Settings(
            database,
            settings.public_url(public_url, address),
            rate_limit,
            *((text or "").strip() or None for text in (smtp_url, mail_from, webhook_url)),
            public_url_given=bool((public_url or "").strip()),
        )
        outbox.check_settings(chosen)
        with closing(Site(chosen)) as site:
            for venue in opened:
                site.venues.add(venue)
            server.serve(
                create_app(site),
                listener,
                proxies,
                on_ready=lambda: print(f"Daystart is at {address}", flush=True),
            )
