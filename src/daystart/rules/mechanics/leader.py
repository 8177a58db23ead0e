"""A team whose leaders are all dead has lost."""

from daystart.rules.hooks import PassiveMechanic
from daystart.rules.state import State


def _is_leaderless(state: State, team: str) -> bool:
    leaders = [n for n in state.factions[team] if "leader" in state.seats[n].role.by_kind]
    return bool(leaders) and state.alive.isdisjoint(leaders)


MECHANIC = PassiveMechanic(for_a_team=True, team_leaves=_is_leaderless)
