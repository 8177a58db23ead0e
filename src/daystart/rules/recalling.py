"""What a host recalls of phases whose moves were never written down: deaths, and spent uses."""

from typing import NamedTuple

from daystart.rules.events import UseKind
from daystart.rules.state import Seat


class Limit(NamedTuple):
    """Something that a seat can do, or survive, only so many times."""

    kind: UseKind
    name: str  # an action's verb, or a passive's kind
    left: int


def limits_of(seat: Seat) -> list[Limit]:
    """Every limit of the seat's role that has a use left."""
    abilities, passives = seat.role.abilities, seat.role.passives
    limits = [
        *(Limit("action", one.verb, seat.uses_left(one) or 0) for one in abilities),
        *(Limit("self", one.verb, seat.self_uses_left(one)) for one in abilities),
        *(Limit("passive", one.kind, seat.passive_uses_left(one) or 0) for one in passives),
        Limit("vest", "vest", seat.vests),
    ]
    return [limit for limit in limits if limit.left > 0]
