"""What the operator decides."""

import re
from dataclasses import dataclass, field
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from daystart.errors import BadInput
from daystart.store.engines import DEFAULT_URL

_ORIGIN = re.compile(r"https?://([\w.-]+|\[[0-9a-f:.]+\])(:[0-9]{1,5})?")


@dataclass(frozen=True)
class Settings:
    database: str = field(default=DEFAULT_URL, repr=False)  # URLs may hold passwords
    public_url: str = "http://127.0.0.1:8000"  # for links in mail; never taken from a request
    rate_limit: bool = True
    smtp_url: str | None = field(default=None, repr=False)
    mail_from: str | None = None
    webhook_url: str | None = field(default=None, repr=False)
    secrets: Path | None = field(default=None, kw_only=True)  # of venues connected by page
    # If not, `public_url` is only where the server listens.
    public_url_given: bool = field(default=True, kw_only=True)


def is_public(address: str) -> bool:
    """Whether people on the internet could open the address, as far as its host's name tells."""
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith((".localhost", ".local"))


def public_url(typed: str | None, default: str = Settings.public_url) -> str:
    """The site's address as a browser states it in `Origin`."""
    if not typed or not typed.strip():
        return default
    url = typed.strip().rstrip("/").lower()
    if not _ORIGIN.fullmatch(url):
        raise BadInput(
            "The public URL must be like https://mafia.example.org, with nothing after the host "
            "name but a port."
        )
    return url.removesuffix(":443" if url.startswith("https") else ":80")
