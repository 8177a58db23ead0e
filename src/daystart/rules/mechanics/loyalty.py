"""A loyal action fails on another side, and a disloyal one on the actor's own."""

from daystart.rules.actions import Action, Night
from daystart.rules.events import Outcome
from daystart.rules.hooks import Mechanic


def _fails_at(night: Night, action: Action, seat: int) -> Outcome | None:
    seats = night.state.seats
    same_side = seats[action.seat].role.side == seats[seat].role.side
    return "loyalty" if action.ability.loyalty == ("disloyal" if same_side else "loyal") else None


MECHANIC = Mechanic(held_by=lambda role: any(a.loyalty for a in role.abilities), fails_at=_fails_at)
