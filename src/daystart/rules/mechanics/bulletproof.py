"""The holder survives every kill, or as many as it has vests."""

from collections.abc import Sequence

from daystart.rules.actions import Action, Night
from daystart.rules.events import VestBroke
from daystart.rules.hooks import Layer, PassiveMechanic, Trait
from daystart.rules.passives import spend, working
from daystart.rules.setup import Passive
from daystart.rules.state import Seat


def _defend(night: Night, kill: Action, victim: int) -> bool:
    state = night.state
    if working(state, victim, "bulletproof"):
        spend(state, victim, "bulletproof")
    elif state.seats[victim].vests and "bulletproof" not in state.lost_powers:
        state.record(VestBroke(victim))
    else:
        return False
    kill.outcome = "vest"
    return True


def _outlasts(seats: Sequence[Seat], one: Seat, other: Seat) -> bool:
    vest = one.role.by_kind.get("bulletproof")
    has_vest = vest and not (vest.when or vest.day) and one.passive_uses_left(vest) != 0
    has_enabler = any(p.of == "bulletproof" for seat in seats for p in seat.role.passives)
    gets_past = other.role.has_passive(Trait.PIERCES) or any(a.day for a in other.role.abilities)
    return bool(one.vests > 0 or has_vest) and not (has_enabler or gets_past)


MECHANIC = PassiveMechanic(
    traits={Trait.ESCAPES},
    layer=Layer.TARGET,
    held_by=lambda role: role.vest or any(perk.vest for perk in role.choices.values()),
    from_keys=lambda role: Passive("bulletproof", uses=role.vest) if role.vest else None,
    defends=_defend,
    outlasts=_outlasts,
)
