"""An investigation of the holder's side reads another side."""

from daystart.rules.actions import Night
from daystart.rules.hooks import Layer, PassiveMechanic, Trait
from daystart.rules.setup import Passive


def _appears(night: Night, seat: int) -> str | None:
    me = night.state.seats[seat]
    if night.use(seat, "disguise"):
        return me.role.by_kind["disguise"].of
    return None if f"disguise {me.appears}" in night.state.lost_powers else me.appears


MECHANIC = PassiveMechanic(
    traits={Trait.DISGUISED},
    of="side",
    layer=Layer.TARGET,
    held_by=lambda role: role.appears or any(perk.appears for perk in role.choices.values()),
    from_keys=lambda role: Passive("disguise", role.appears) if role.appears else None,
    appears=_appears,
)
