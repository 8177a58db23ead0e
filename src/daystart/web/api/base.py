"""Who is calling."""

from typing import Annotated

from fastapi import Depends, Header, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from starlette.concurrency import run_in_threadpool

from daystart.hosting.refusals import NotSignedIn
from daystart.hosting.site import Site
from daystart.hosting.tokens import Account
from daystart.web.requests import site_of

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


async def _site(request: Request) -> Site:
    return site_of(request)


async def _viewer(request: Request, bearer: Bearer) -> Account | None:
    if bearer is None:
        return None
    account = await run_in_threadpool(site_of(request).holder, bearer.credentials, "api")
    if account is None:
        raise NotSignedIn("This token is not valid.")
    return account


async def _caller(request: Request, bearer: Bearer) -> Account:
    account = await _viewer(request, bearer)
    if account is None:
        raise NotSignedIn("Send your token as Authorization: Bearer TOKEN.")
    return account


TheSite = Annotated[Site, Depends(_site)]
Viewer = Annotated[Account | None, Depends(_viewer)]
Caller = Annotated[Account, Depends(_caller)]
Key = Annotated[str | None, Header(alias="Idempotency-Key")]
