"""What the API's routes share: their prefix, their refusals, and who is calling."""

import asyncio
from typing import Annotated, Any

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.security.base import SecurityBase

from daystart.accounts import tokens
from daystart.accounts.tokens import Account
from daystart.hosting.site import Site
from daystart.service.refusals import NotSignedIn
from daystart.web.replies import Refusal
from daystart.web.requests import site_of

PREFIX = "/api/v1"
REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Refusal, "description": "Refused. Nothing has changed."},
    503: {"model": Refusal, "description": "The database is out of reach. Try again."},
}
_BEARER = HTTPBearer(auto_error=False)


async def token_of(request: Request) -> str:
    if bearer := await _BEARER(request):
        return bearer.credentials
    raise NotSignedIn("Send your token as Authorization: Bearer TOKEN.")


def caller_with(site: Site, token: str) -> Account:
    if account := tokens.account_of(site, token, "api"):
        return account
    raise NotSignedIn("This token is not valid.")


async def _site(request: Request) -> Site:
    return site_of(request)


class _Holder(SecurityBase):
    """One dependency, not one on top of `Bearer`: each costs FastAPI as much as the look-up."""

    def __init__(self, *, required: bool) -> None:
        self.model, self.scheme_name = _BEARER.model, _BEARER.scheme_name
        self._required = required

    async def __call__(self, request: Request) -> Account | None:
        if not self._required and await _BEARER(request) is None:
            return None
        site, token = site_of(request), await token_of(request)
        if site.database.file:
            # SQLite finds one row in less time than it takes to hand the job to a thread.
            return caller_with(site, token)
        return await asyncio.to_thread(caller_with, site, token)


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
TheSite = Annotated[Site, Depends(_site)]
Viewer = Annotated[Account | None, Depends(_Holder(required=False))]
Caller = Annotated[Account, Depends(_Holder(required=True))]
Key = Annotated[str | None, Header(alias="Idempotency-Key")]
