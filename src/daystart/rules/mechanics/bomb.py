"""Whoever kills the holder at night dies too, whatever protects them."""

from daystart.rules.actions import Night
from daystart.rules.hooks import PassiveMechanic, Trait


def _explode(night: Night, seat: int) -> None:
    for killer, victim in night.killers if night.fate == "night" else ():
        if victim == seat and night.use(seat, "bomb"):
            night.doom(killer, "bomb", seat)


MECHANIC = PassiveMechanic(traits={Trait.ESCAPES}, on_death=_explode)
