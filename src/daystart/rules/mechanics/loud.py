"""The target learns who visited."""

from daystart.rules.actions import Night
from daystart.rules.events import Learned
from daystart.rules.findings import seats_found
from daystart.rules.hooks import Mechanic


def _tell_targets(night: Night) -> None:
    state = night.state
    for action in night.actions:
        for seat in set(action.visited) if action.ability.loud and not action.unseen else ():
            # Without the verb, which would tell the target what was done.
            visitor = seats_found([action.seat], state.names)
            action.results += (Learned(seat, state.phase.step, "", "", None, visitor),)


MECHANIC = Mechanic(held_by=lambda role: any(a.loud for a in role.abilities), at_dawn=_tell_targets)
