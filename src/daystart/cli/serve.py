"""`daystart serve`"""

from typing import Annotated

import typer
import uvicorn

from daystart.hosting.settings import Settings
from daystart.hosting.site import Site
from daystart.store.engines import DEFAULT_URL
from daystart.web.app import create_app


def run(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8000,
    database: Annotated[str, typer.Option(help="sqlite:///FILE or postgresql://...")] = DEFAULT_URL,
    rate_limit: Annotated[bool, typer.Option(help="Limit how fast one visitor acts.")] = True,
) -> None:
    """Run the site."""
    address = f"http://{host}:{port}"
    site = Site(Settings(database, address, rate_limit))
    print(f"Daystart is at {address}", flush=True)
    uvicorn.run(create_app(site), host=host, port=port, access_log=False, log_level="warning")
