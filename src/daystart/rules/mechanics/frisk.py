"""The actor learns whether the target has a gun."""

from daystart.rules.findings import facts_found
from daystart.rules.hooks import Trait
from daystart.rules.investigations import role_test
from daystart.rules.setup import Role, Setup

_ARMED = ("investigate", "examine", "frisk", "kill")


def _has_gun(setup: Setup, role: Role) -> bool:
    kind = setup.sides[role.side].kind
    is_doctor = any(ability.effect == "protect" and not ability.kit for ability in role.abilities)
    if kind == "mafia" and not is_doctor and not role.has_passive(Trait.OUTSIDER):
        return True
    later = role.becomes or role
    return kind != "solo" and (
        later.has_passive(Trait.ARMED)
        or any(ability.effect in _ARMED and not ability.team for ability in later.abilities)
    )


MECHANIC = role_test(_has_gun, facts_found("gun"), facts_found("no gun"))
