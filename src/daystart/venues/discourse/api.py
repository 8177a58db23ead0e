"""Requests to Discourse's API, and the parts of its answers that we use."""

import re
from collections.abc import Mapping
from typing import Any

import httpx
from pydantic import AwareDatetime, BaseModel, Field

from daystart.venues.api import Api

PAGE = 20


class DiscoursePost(BaseModel):
    id: int
    post_number: int
    created_at: AwareDatetime
    updated_at: AwareDatetime | None = None  # moved even by an edit that leaves no revision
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
    posts: list[DiscoursePost] = []
    stream: list[int] | None = None  # every post's id, until there are 10,000


class DiscourseUser(BaseModel):
    id: int
    username: str
    can_send_private_message_to_user: bool | None = None


class Details(BaseModel):
    can_create_post: bool = False
    allowed_users: list[DiscourseUser] = []
    allowed_groups: list[Any] = []


class ListedTopic(BaseModel):
    id: int
    title: str
    highest_post_number: int
    bumped_at: AwareDatetime


class Topics(BaseModel):
    topics: list[ListedTopic] = []
    more_topics_url: str | None = None


class Topic(BaseModel):
    post_stream: Stream
    details: Details = Field(default_factory=Details)
    archetype: str = "regular"
    highest_post_number: int | None = None
    closed: bool | None = None
    archived: bool | None = None
    deleted_at: str | None = None
    category_id: int | None = None


class PostMade(BaseModel):
    id: int | None = None
    topic_id: int | None = None
    action: str | None = None


class DiscourseApi(Api):
    software = "Discourse"

    def _headers(self, key: str) -> Mapping[str, str]:
        return {"Api-Key": key, "Api-Username": self.user}

    def _refuses_key(self, reply: httpx.Response) -> bool:
        about_the_key = re.search(r"\b(api|key)\b", self.errors(reply), re.IGNORECASE)
        return reply.status_code == 401 or (reply.status_code == 403 and bool(about_the_key))
