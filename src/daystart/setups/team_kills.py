"""In a setup file, a role on a team has the team's kill unless it says that it has none."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from daystart.errors import BadInput
from daystart.rules.mechanics import Trait, has
from daystart.rules.setup import Ability, Role, Setup

KEY = "team_kill"
_USUAL_KILL = Ability("kill", "kill", team=True)


def take_refusals(roles: object) -> set[str]:
    """The roles of a file that say that they have no kill. Takes the key out of their tables."""
    tables: dict[str, Any] = roles if isinstance(roles, dict) else {}
    found = set()
    for name, table in tables.items():
        if isinstance(table, dict):
            has_kill = table.pop(KEY, table.get("abilities") != [])
            if not isinstance(has_kill, bool):
                raise BadInput(f"roles.{name}.{KEY}: This must be true or false.")
            if not has_kill:
                found.add(name)
    return found


def with_team_kills(setup: Setup, refusals: Collection[str]) -> Setup:
    """Each role with its team's kill, or if it is among the `refusals`, without."""

    def mended(role: Role, has_kill: bool) -> Role:
        abilities = tuple(ability for ability in role.abilities if has_kill or not ability.team)
        if has_kill and (kill := missing_kill(setup, role)):
            abilities = (kill, *abilities)
        return replace(
            role, abilities=abilities, becomes=role.becomes and mended(role.becomes, has_kill)
        )

    roles = {name: mended(role, name not in refusals) for name, role in setup.roles.items()}
    return replace(setup, roles=roles)


def missing_kill(setup: Setup, role: Role) -> Ability | None:
    """The team's kill, if the role would get it by default. It has the verb that the team uses."""
    if role.side not in setup.teams or not setup.sides[role.side].kill:
        return None
    if has(role, Trait.OUTSIDER) or any(ability.team for ability in role.abilities):
        return None
    own = (a for other in setup.roles.values() if other.side == role.side for a in other.abilities)
    kill = next((replace(_USUAL_KILL, verb=a.verb) for a in own if a.team), _USUAL_KILL)
    return None if kill.verb in role.by_verb else kill
