"""The holder shoots whoever visits it."""

from daystart.rules.actions import Night
from daystart.rules.hooks import PassiveMechanic, Trait


def _shoot_visitors(night: Night) -> None:
    visits = {(seat, action.seat) for action in night.actions for seat in action.visited}
    for owner, visitor in sorted(visits):
        if owner != visitor and night.is_present(visitor) and night.use(owner, "paranoid"):
            night.shoot("paranoid", owner, visitor)


MECHANIC = PassiveMechanic(traits={Trait.ESCAPES, Trait.ARMED}, before_kills=_shoot_visitors)
