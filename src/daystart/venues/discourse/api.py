"""Requests to Discourse's API, and the parts of its answers that we use."""

import re
from collections.abc import Callable
from typing import Any, TypeVar

import httpx
from pydantic import AwareDatetime, BaseModel, ValidationError

from daystart.venues.failures import Down, LoginRefused, PermissionMissing
from daystart.venues.settings import Credential, VenueSettings
from daystart.venues.web import Web

PAGE = 20

Shape = TypeVar("Shape", bound=BaseModel)


class Post(BaseModel):
    id: int
    post_number: int
    created_at: AwareDatetime
    username: str | None = None
    user_id: int | None = None
    cooked: str = ""
    raw: str = ""
    post_type: int = 1
    deleted_at: str | None = None
    user_deleted: bool | None = None
    hidden: bool | None = None

    @property
    def is_said(self) -> bool:
        """Whether it is a member's post that everyone sees: no notice, whisper or stub."""
        withdrawn = self.deleted_at or self.user_deleted or self.hidden
        return bool(self.username) and self.post_type in (1, 2) and not withdrawn


class Stream(BaseModel):
    posts: list[Post] = []
    stream: list[int] | None = None  # every post's id, until there are 10,000


class Topic(BaseModel):
    post_stream: Stream
    details: dict[str, Any] = {}
    highest_post_number: int | None = None
    closed: bool | None = None
    archived: bool | None = None
    deleted_at: str | None = None
    category_id: int | None = None


class Created(BaseModel):
    id: int | None = None
    topic_id: int | None = None
    action: str | None = None


class Api:
    def __init__(
        self, settings: VenueSettings, credential: Credential, clock: Callable[[], float]
    ) -> None:
        self.user, self._credential = settings.user, credential
        headers = {"Api-Key": credential.reveal(), "Api-Username": settings.user}
        headers["Accept"] = "application/json"
        self.web = Web(httpx.URL(settings.address), clock, headers)

    def get(self, address: str, shape: type[Shape], deed: str) -> Shape:
        return self.parsed(self.web.ask("GET", address), shape, deed)

    def parsed(self, reply: httpx.Response, shape: type[Shape], deed: str) -> Shape:
        self.require(reply, deed)
        try:
            return shape.model_validate_json(reply.content)
        except ValidationError:
            raise Down(
                "The answer is not one that Discourse gives. Is the address right?"
            ) from None

    def require(self, reply: httpx.Response, deed: str) -> None:
        """Raise unless the forum did as it was asked."""
        if reply.is_success:
            return
        status, said = reply.status_code, self.errors(reply)
        if status == 401 or (status == 403 and re.search(r"\b(api|key)\b", said, re.IGNORECASE)):
            raise LoginRefused(f"The forum does not take this API key for {self.user}.")
        cause = f"{self.user} cannot {deed}: the forum answered {status}. {said}"
        raise PermissionMissing(cause.strip())

    def errors(self, reply: httpx.Response) -> str:
        try:
            return self._credential.hidden_in(" ".join(reply.json()["errors"]))
        except (ValueError, LookupError, TypeError, RecursionError):
            return ""
