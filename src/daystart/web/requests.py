"""What the pages and the API both need to know of a request."""

import hashlib
from collections.abc import Mapping, Sequence
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network
from typing import Any

from fastapi import Request

from daystart import requirements
from daystart.accounts.tokens import Account
from daystart.errors import BadInput
from daystart.hosting.acts.place_keeping import NotesChanged
from daystart.hosting.site import Site
from daystart.rules import IllegalMove
from daystart.service import limits, text_checks
from daystart.service.base import Once
from daystart.service.refusals import Forbidden, NotFound, NotNow, NotSignedIn, TooMany

NOT_JSON = "The body is not valid JSON."
_STATUS = {
    NotesChanged: 409,
    NotSignedIn: 401,
    Forbidden: 403,
    NotFound: 404,
    NotNow: 409,
    IllegalMove: 409,
    TooMany: 429,
}


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def origin_of(request: Request) -> str:
    """For a link that the asker will pass on. Without a public URL, theirs is the best guess."""
    settings = site_of(request).settings
    return settings.public_url if settings.public_url_given else str(request.base_url).rstrip("/")


def address_of(request: Request) -> str:
    """Whom a limit counts against. One IPv6 customer has a whole /64."""
    host = request.client.host if request.client else ""
    if ":" in host:
        with suppress(ValueError):
            address = IPv6Address(host)
            return str(address.ipv4_mapped or IPv6Network((address.packed, 64), strict=False))
    return host


def once(account: Account, key: str | None, *request: str) -> Once | None:
    if not key:
        return None
    fingerprint = hashlib.sha256(repr(request).encode(errors="replace")).hexdigest()
    return Once(
        account.id, text_checks.storable(key, "An Idempotency-Key", limits.KEY_LENGTH), fingerprint
    )


def status_of(error: BadInput) -> int:
    return _STATUS.get(type(error), 422)


def explain(problems: Sequence[Mapping[str, Any]]) -> str:
    """The first of pydantic's complaints, in plain words."""
    problem = problems[0]
    if problem["type"] == "json_invalid":
        return NOT_JSON
    parts = [str(p)[:40] for p in problem["loc"] if p not in ("body", "query", "path", "header")]
    if not parts:
        return "The body must be a JSON object, sent as application/json."
    field = ".".join(parts)
    if problem["type"] == "missing":
        return f'"{field}" is missing.'
    if problem["type"] == "extra_forbidden":
        return f'There is no field "{field}".'
    return f'"{field}" {requirements.unmet(problem)}'
