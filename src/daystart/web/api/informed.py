"""What an informed host reads."""

from fastapi import APIRouter
from pydantic import BaseModel, Field

from daystart.hosting.reading.host_view import host_view
from daystart.narration import Format, render
from daystart.web.api.base import Caller, TheSite
from daystart.web.replies import YouReply

router = APIRouter(tags=["Hosting"])


class SeatReply(BaseModel):
    name: str
    alive: bool
    role: str = Field(description="The true one, which an Insane Cop's card does not tell")
    you: YouReply | None = Field(description="As the player has it")
    card: str
    results: str
    line: str | None = Field(description="The channel to this player")


class HostReply(BaseModel):
    seats: list[SeatReply]
    dawn: str = Field(description="At night, how it would end as the orders stand")
    story: str
    rulings: dict[str, list[str]] = Field(description="Those still to take effect, by player")


@router.get("/games/{id}/host")
def see_everything(
    site: TheSite, id: str, caller: Caller, format: Format = Format.TEXT
) -> HostReply:
    """Every role, order and result, for an informed host. The texts are in `format`."""
    seen = host_view(site.read_room(id, caller), caller)
    seats = [
        SeatReply(
            name=seat.name,
            alive=seat.alive,
            role=seat.role,
            you=YouReply.from_view(seat.view),
            card=render(seat.card, format),
            results=render(seat.results, format),
            line=seat.line,
        )
        for seat in seen.seats
    ]
    return HostReply(
        seats=seats,
        dawn=render(seen.dawn, format),
        story=render(seen.story, format),
        rulings=seen.rulings,
    )
