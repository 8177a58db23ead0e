"""Reading a host's opening post and flavour."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from daystart.hosting.reading import house_view
from daystart.web.api.base import Caller, TheSite, Viewer
from daystart.web.heavy_requests import IN_TURN_TO_RENDER

router = APIRouter(tags=["Games"])


class Opening(BaseModel):
    text: str = Field(description="Empty if the host has written none")
    html: str


class Flavours(BaseModel):
    flavour: dict[str, str] = Field(description="By occasion")


@router.get("/games/{id}/opening", dependencies=[IN_TURN_TO_RENDER])
def read_opening(site: TheSite, id: str, viewer: Viewer) -> Opening:
    """The host's opening post, as it now stands."""
    with site.reading(id, viewer) as (connection, room):
        text, html = house_view.opening(connection, room, viewer)
    return Opening(text=text, html=html)


@router.get("/games/{id}/flavour")
def read_flavour(site: TheSite, id: str, caller: Caller) -> Flavours:
    """The flavour written ahead. Only for a host who may change it."""
    return Flavours(flavour=house_view.flavour(site.read_room(id, caller), caller))
