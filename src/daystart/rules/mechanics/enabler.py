"""From the phase after the holder dies, the power that it names fails for everybody."""

from daystart.rules.actions import Action, Night
from daystart.rules.events import PowersLost
from daystart.rules.hooks import PassiveMechanic, Trait
from daystart.rules.powers import power_of
from daystart.rules.state import State


def _lose_powers(state: State) -> None:
    dead = (seat.role for seat in state.seats if seat.fate)
    lost = tuple(sorted({p.of for role in dead for p in role.passives if p.kind == "enabler"}))
    if lost != state.lost_powers:
        state.record(PowersLost(lost))


def _set_out(night: Night, action: Action) -> None:
    state, role = night.state, night.state.seats[action.seat].role
    is_ordered = action.ability.verb in role.by_verb
    if is_ordered and power_of(state.setup, role, action.ability) in state.lost_powers:
        action.outcome = "disabled"


MECHANIC = PassiveMechanic(
    traits={Trait.DISABLES}, of="power", between_phases=_lose_powers, sets_out=_set_out
)
