"""Every action on the holder fails, except a kill."""

from daystart.rules.actions import Action, Night
from daystart.rules.events import Outcome
from daystart.rules.hooks import Layer, PassiveMechanic, Trait
from daystart.rules.passives import working


def _fails_at(night: Night, action: Action, seat: int) -> Outcome | None:
    is_kill = Trait.KILLS in action.effect.traits
    return "ascetic" if not is_kill and working(night.state, seat, "ascetic") else None


def _count_uses(night: Night) -> None:
    for action in night.actions:
        for seat in action.visited if action.outcome == "ascetic" else ():
            night.use(seat, "ascetic")


MECHANIC = PassiveMechanic(layer=Layer.TARGET, fails_at=_fails_at, at_dawn=_count_uses)
