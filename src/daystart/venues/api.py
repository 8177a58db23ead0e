"""A forum's JSON API: requests, with its refusals as a venue's failures, and a venue on it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

import httpx
from pydantic import BaseModel
from pydantic_core import from_json

from daystart.forums.finding import WRONG_SHAPE
from daystart.venues.depth import too_deep_among
from daystart.venues.failures import Down, LoginRefused, PermissionMissing, capped
from daystart.venues.paging import PagedVenue
from daystart.venues.reading import VenuePost
from daystart.venues.settings import Credential, VenueSettings
from daystart.venues.venue import Undo
from daystart.venues.web import Web

Shape = TypeVar("Shape", bound=BaseModel)


class Api(ABC):
    """A `deed` says what was tried, and completes "The account cannot"."""

    software: str

    def __init__(
        self, settings: VenueSettings, credential: Credential, clock: Callable[[], float]
    ) -> None:
        self.user, self.clock, self._credential = settings.user, clock, credential
        headers = {"Accept": "application/json", **self._headers(credential.reveal())}
        self.web = Web(httpx.URL(settings.address), clock, headers)

    def get(self, address: str, shape: type[Shape], deed: str, key: str = "") -> Shape:
        return self.parsed(self.web.ask("GET", address), shape, deed, key)

    def do(self, method: str, address: str, deed: str, **body: Any) -> None:
        self.require(self.web.ask(method, address, **body), deed)

    def parsed(self, reply: httpx.Response, shape: type[Shape], deed: str, key: str = "") -> Shape:
        """The answer in this shape, or with a `key`, the part of it that is under that key."""
        self.require(reply, deed)
        try:
            answer = from_json(reply.content)
            return shape.model_validate(answer[key] if key else answer)
        except WRONG_SHAPE:
            cause = f"The answer is not one that {self.software} gives. Is the address right?"
            raise Down(cause) from None

    def require(self, reply: httpx.Response, deed: str) -> None:
        """Raise unless the forum did as it was asked."""
        if reply.is_success:
            return
        if self._refuses_key(reply):
            raise LoginRefused(f"The forum does not take this API key for {self.user}.")
        cause = f"{self.user} cannot {deed}: the forum answered {reply.status_code}."
        raise PermissionMissing(f"{cause} {self.errors(reply)}".strip())

    def errors(self, reply: httpx.Response) -> str:
        """What the forum said was wrong, fit to show a host."""
        try:
            said = (e["message"] if isinstance(e, dict) else e for e in reply.json()["errors"])
            return self._credential.hidden_in(" ".join(map(str, said)))
        except WRONG_SHAPE:
            return ""

    @abstractmethod
    def _headers(self, key: str) -> Mapping[str, str]: ...

    def _refuses_key(self, reply: httpx.Response) -> bool:
        return reply.status_code == 401


class ApiVenue(PagedVenue):
    """A thread's pages are named by their numbers."""

    _api: Api

    def before_lock(self, thread: str) -> Undo | None:
        return None if self._leaf(thread, "1").locked else {}

    def close(self) -> None:
        self._api.web.close()

    def _first_page(self, thread: str) -> str:
        return "1"

    def _readable(self, thread: str, posts: list[VenuePost]) -> list[VenuePost]:
        deep = capped(thread, too_deep_among, {post.id: post.html for post in posts})
        return [self._for_the_game(post, self._api.web.ahead, post.id in deep) for post in posts]
