"""The actor dies if it visits someone who is not of the Town. The action still happens."""

from daystart.rules.actions import Night
from daystart.rules.hooks import Mechanic


def _die_of_weakness(night: Night) -> None:
    for action in night.actions:
        for seat in action.visited if action.ability.weak else ():
            if night.state.seats[seat].kind != "town":
                night.doom(action.seat, "weak", seat)


MECHANIC = Mechanic(
    held_by=lambda role: any(a.weak for a in role.abilities), after_kills=_die_of_weakness
)
