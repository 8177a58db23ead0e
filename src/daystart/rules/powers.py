"""What makes two roles the same to a backup or an enabler, whatever their names and modifiers."""

from daystart.rules.effects import is_sides_kill, power_name
from daystart.rules.passives import passives_of
from daystart.rules.setup import Ability, Role, Setup

KIT = "kit"
GROUP = "group"
BACKUP = "backup"


def power_of(setup: Setup, role: Role, ability: Ability) -> str | None:
    """None for the kill that comes with a side."""
    if is_sides_kill(setup, role, ability):
        return None
    return KIT if ability.kit else power_name(ability)


def powers_of(setup: Setup, role: Role) -> set[str]:
    """Empty for a plain role."""
    found = {power_of(setup, role, ability) for ability in role.abilities}
    found |= {passive.power for passive in passives_of(role)}
    found |= {GROUP if role.grouped else None, BACKUP if role.backs_up else None}
    return {power for power in found if power}
