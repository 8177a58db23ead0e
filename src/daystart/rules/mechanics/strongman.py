"""The holder's kill passes blocks, stops, guards, protections and vests."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import Effect, PassiveMechanic, Trait
from daystart.rules.passives import works_on_order


def _is_kill(effect: Effect) -> bool:
    return Trait.KILLS in effect.traits


def _set_out(night: Night, action: Action) -> None:
    if _is_kill(action.effect):
        action.pierces |= works_on_order(night.state, action.seat, "strongman", action.marks)


MECHANIC = PassiveMechanic(traits={Trait.PIERCES}, marks=_is_kill, sets_out=_set_out)
