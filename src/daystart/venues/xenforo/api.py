"""Requests to XenForo's API, and the parts of its answers that we use."""

from collections.abc import Mapping
from typing import Any

import httpx
from pydantic import BaseModel, Field

from daystart.venues.api import Api
from daystart.venues.failures import TextRefused, VenueFailure, Wait

SCOPES = ("thread:read", "thread:write", "conversation:read", "conversation:write", "user:read")
_FLOOD_SECONDS = 30


class Pagination(BaseModel):
    last_page: int = 1
    per_page: int = 20


class XenforoPost(BaseModel):
    post_id: int
    thread_id: int
    user_id: int
    username: str
    post_date: int
    last_edit_date: int = 0
    message: str = ""
    message_parsed: str = ""
    message_state: str = "visible"
    position: int = 0


class XenforoThread(BaseModel):
    thread_id: int
    node_id: int
    discussion_open: bool = True
    discussion_state: str = "visible"
    can_reply: bool = True


class ThreadPage(BaseModel):
    thread: XenforoThread
    posts: list[XenforoPost] = []
    pagination: Pagination = Pagination()


class Threads(BaseModel):
    threads: list[XenforoThread]


class XenforoUser(BaseModel):
    user_id: int
    username: str
    can_converse: bool | None = None
    is_moderator: bool | None = None
    user_state: str = "valid"


class UserSearch(BaseModel):
    exact: XenforoUser | None = None


class Key(BaseModel):
    allow_all_scopes: bool = True
    scopes: list[str] | dict[str, bool] = []


class Index(BaseModel):
    key: Key = Field(default_factory=Key)


class Conversation(BaseModel):
    conversation_id: int
    title: str
    last_message_id: int
    last_message_date: int
    conversation_open: bool = True
    recipients: dict[str, Any] | list[Any] = []  # PHP writes an empty one as a list


class Conversations(BaseModel):
    conversations: list[Conversation]
    pagination: Pagination = Pagination()


class XenforoMessage(BaseModel):
    message_id: int
    message_date: int
    user_id: int
    username: str
    message_parsed: str = ""


class Messages(BaseModel):
    messages: list[XenforoMessage]
    pagination: Pagination = Pagination()


class XenforoApi(Api):
    software = "XenForo"
    _me: XenforoUser | None = None

    def me(self) -> XenforoUser:
        self._me = self._me or self.get("api/me/", XenforoUser, "use the API", "me")
        return self._me

    def write(
        self,
        address: str,
        fields: Mapping[str, Any],
        refusal: type[VenueFailure] = TextRefused,
    ) -> httpx.Response:
        """Send a text. Raises `refusal` if the forum finds fault with it."""
        reply = self.web.ask("POST", f"api/{address}", data=fields)
        if has_error(reply, "must_wait") or has_error(reply, "flood"):
            raise Wait("The forum asked for a pause between posts.", _FLOOD_SECONDS)
        if reply.status_code == 400:
            raise refusal(f"The forum refused the text. {self.errors(reply)}".strip())
        return reply

    def _headers(self, key: str) -> Mapping[str, str]:
        return {"XF-Api-Key": key}

    def _refuses_key(self, reply: httpx.Response) -> bool:
        return reply.status_code == 401 or has_error(reply, "api_key_not")


def has_error(reply: httpx.Response, code: str) -> bool:
    """Whether it is a refusal with this in its code."""
    return reply.is_client_error and code.encode() in reply.content
