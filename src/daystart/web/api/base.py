"""Who is calling."""

import asyncio
from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from fastapi.security.base import SecurityBase

from daystart.accounts import tokens
from daystart.accounts.tokens import Account
from daystart.hosting.site import Site
from daystart.service.refusals import NotSignedIn
from daystart.web.requests import site_of

_BEARER = HTTPBearer(auto_error=False)


async def _site(request: Request) -> Site:
    return site_of(request)


class _Holder(SecurityBase):
    """One dependency, not one on top of `Bearer`: each costs FastAPI as much as the look-up."""

    def __init__(self, *, required: bool) -> None:
        self.model, self.scheme_name = _BEARER.model, _BEARER.scheme_name
        self._required = required

    async def __call__(self, request: Request) -> Account | None:
        bearer, site = await _BEARER(request), site_of(request)
        if bearer is None:
            if self._required:
                raise NotSignedIn("Send your token as Authorization: Bearer TOKEN.")
            return None
        if site.database.file:
            # SQLite finds one row in less time than it takes to hand the job to a thread.
            account = tokens.account_of(site, bearer.credentials, "api")
        else:
            account = await asyncio.to_thread(tokens.account_of, site, bearer.credentials, "api")
        if account is None:
            raise NotSignedIn("This token is not valid.")
        return account


Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_BEARER)]
TheSite = Annotated[Site, Depends(_site)]
Viewer = Annotated[Account | None, Depends(_Holder(required=False))]
Caller = Annotated[Account, Depends(_Holder(required=True))]
Key = Annotated[str | None, Header(alias="Idempotency-Key")]
