"""The holder counts for its team, which does not know it. A team of Traitors alone has lost."""

from daystart.rules.hooks import PassiveMechanic, Trait
from daystart.rules.state import State


def _only_traitors(state: State, team: str) -> bool:
    living = state.alive.intersection(state.factions[team])
    return state.options.traitors_leave and all(
        "traitor" in state.seats[seat].role.by_kind for seat in living
    )


MECHANIC = PassiveMechanic(traits={Trait.OUTSIDER}, for_a_team=True, team_leaves=_only_traitors)
