"""The holder wins, beside any other winner, if it is alive at the end."""

from daystart.rules.hooks import PassiveMechanic
from daystart.rules.state import State


def _wins(state: State, seat: int) -> bool:
    return seat in state.alive and "survivor" in state.seats[seat].role.by_kind


MECHANIC = PassiveMechanic(wins=_wins)
