"""A game whose thread is at a venue."""

from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from daystart.hosting.at_venue import seat_codes, venue_view
from daystart.web import bodies
from daystart.web.api.base import Caller, TheSite, Viewer
from daystart.web.replies import Excerpt
from daystart.web.requests import address_of

router = APIRouter(tags=["Venues"])


class VenueReply(Excerpt):
    name: str
    kind: str
    address: str = Field(description="A game's thread must lie under it")


class Venues(BaseModel):
    venues: list[VenueReply]


class CodeReply(BaseModel):
    code: str = Field(description="A sentence to post whole, on a line of its own, within an hour")
    token: str = Field(description="Holds the seat once that player has posted the code")


class DeviceReply(BaseModel):
    link: str = Field(description="Works once, within ten minutes")


class MessageReply(Excerpt):
    id: int = Field(validation_alias="number")
    text: str = Field(description="In the venue's markup. Its last line must be posted too")
    set_aside: str | None = Field(description="Why Daystart will not send it again")


class ToPost(BaseModel):
    messages: list[MessageReply]


class RemarkReply(Excerpt):
    number: int = Field(description="Give the last one as `before` for the next page")
    at: datetime | None
    phase: str | None
    author: str
    address: str
    text: str


class Remarks(BaseModel):
    remarks: list[RemarkReply]


class QuestionReply(Excerpt):
    post: int
    address: str
    voter: str
    doubt: str
    choices: list[str]
    void_at: datetime | None


class UnknownPostReply(Excerpt):
    address: str
    phase: str | None
    text: str = Field(validation_alias="words")


class ThreadReply(Excerpt):
    venue: str = Field(validation_alias="name")
    thread: str
    questions: list[QuestionReply] = Field(description="The votes in doubt")
    unreadable: bool = Field(description="No phase ends until the thread can be read again")
    unconfirmed: list[str] = Field(description="Players who have yet to fetch their role")
    trouble: list[str] = Field(description="What is failing, for a host")
    restored: bool = Field(description="The thread is ahead of the game, which waits for its host")
    unknown_posts: list[UnknownPostReply] = Field(
        description="For a host: our posts that the restored game does not know"
    )


@router.get("/venues")
def list_venues(site: TheSite) -> Venues:
    """The forums and servers where this site may host."""
    settings = [link.venue.settings for _, link in site.venues.each()]
    return Venues.model_validate({"venues": settings})


@router.post("/games/{id}/confirm")
def confirm(request: Request, site: TheSite, id: str, body: bodies.Name) -> CodeReply:
    """Ask for a forum player's seat. No account is needed."""
    code, token = seat_codes.new_code(site, id, body.name, None, "api", address_of(request))
    return CodeReply(code=code, token=token or "")


@router.post("/games/{id}/device")
def add_device(site: TheSite, id: str, caller: Caller) -> DeviceReply:
    """Get a link that lets a browser share the caller's seat at a venue."""
    return DeviceReply(link=site.settings.public_url + seat_codes.device_link(site, id, caller))


@router.get("/games/{id}/thread")
def thread(site: TheSite, id: str, viewer: Viewer) -> ThreadReply:
    """Where the game is played, and what it waits for there."""
    return ThreadReply.model_validate(venue_view.require_venue(site.read_room(id, viewer), viewer))


@router.get("/games/{id}/to-post")
def to_post(site: TheSite, id: str, caller: Caller) -> ToPost:
    """The public posts that are not yet in the thread, oldest first. Host only."""
    with site.reading(id, caller) as (connection, room):
        found = venue_view.to_post(connection, room, caller)
    return ToPost.model_validate({"messages": found})


@router.get("/games/{id}/remarks")
def remarks(
    site: TheSite, id: str, caller: Caller, before: Annotated[bodies.Number | None, Query()] = None
) -> Remarks:
    """The thread's posts that did not count or were changed, newest first. Host only."""
    with site.reading(id, caller) as (connection, room):
        found = venue_view.remarks(connection, room, caller, before)
    return Remarks.model_validate({"remarks": found})
