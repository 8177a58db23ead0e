"""The holder wins if the vote eliminates it, and play goes on."""

from daystart.rules.hooks import PassiveMechanic, Trait
from daystart.rules.state import State


def _wins(state: State, seat: int) -> bool:
    me = state.seats[seat]
    return me.fate == "vote" and "jester" in me.role.by_kind


MECHANIC = PassiveMechanic(traits={Trait.SEEKS_THE_VOTE}, wins=_wins)
