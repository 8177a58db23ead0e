"""Nobody sees the holder's actions."""

from daystart.rules.actions import Action, Night
from daystart.rules.hooks import PassiveMechanic, Trait
from daystart.rules.passives import works_on_order


def _set_out(night: Night, action: Action) -> None:
    action.unseen |= works_on_order(night.state, action.seat, "ninja", action.marks)


MECHANIC = PassiveMechanic(traits={Trait.UNSEEN}, marks=lambda effect: True, sets_out=_set_out)
