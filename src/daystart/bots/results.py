"""What a night's result says about its target."""

from typing import Literal

from daystart.rules.findings import Finding, side_found
from daystart.rules.mechanics import PASSIVES, Trait, does, has, reading
from daystart.rules.setup import Ability, Role, Setup

# "seen" is a visit to somebody who died in the night: damning, though a protector may have made it.
Meaning = Literal["guilty", "clear", "seen", "nothing"]


def is_power(role: Role) -> bool:
    return bool(role.abilities or role.vest or role.grouped or role.announced or role.choices)


def readings(setup: Setup, ability: Ability, role: Role) -> list[Finding]:
    """What an investigation can say of this role, under each of its choices and disguises."""
    choices: list[str | None] = [*role.choices] or [None]
    sides = [role.appears_as(choice) for choice in choices]
    sides += [passive.of for passive in role.passives if PASSIVES[passive.kind].of == "side"]
    return [reading(setup, ability, role, side) for side in sides]


def checks(setup: Setup, role: str | None) -> list[Ability]:
    """The investigations that could be behind a result from this role, or from an unnamed one."""
    roles = [setup.roles[role]] if role else setup.roles.values()
    sound = (a for held in roles for a in held.abilities if a.sanity == "sane")
    return [*dict.fromkeys(a for a in sound if does(a, Trait.READS))]


def vouch(setup: Setup) -> Finding | None:
    """The result that says "Town" and no more, where a claim can carry one."""
    townies = [role for role in setup.roles.values() if role.side == setup.town]
    if any(has(role, Trait.CONFIRMS) for role in townies):
        return side_found(setup.town)
    found = (reading(setup, check, r, r.side) for check in checks(setup, None) for r in townies[:1])
    return next((finding for finding in found if finding.kind == "side"), None)
