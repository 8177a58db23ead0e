"""What a night's result says about its target."""

from typing import Literal

from daystart.rules import View
from daystart.rules.night import reading
from daystart.rules.setup import Ability, Role, Setup
from daystart.rules.state import Seat

# "seen" is a visit to somebody who died in the night: damning, though a protector may have made it.
Meaning = Literal["guilty", "clear", "seen", "nothing"]
FINDING = ("investigate", "track")


def has(role: Role, *effects: str) -> bool:
    return any(ability.effect in effects for ability in role.abilities)


def is_power(role: Role) -> bool:
    return bool(role.abilities or role.vest or role.grouped or role.announced or role.choices)


def readings(setup: Setup, ability: Ability, role: Role) -> list[str]:
    """What an investigation can say of this role, under each of its pregame choices."""
    kind = setup.kind_of(role.name)
    choices: list[str | None] = [*role.choices] or [None]
    return [reading(setup, ability, Seat("", role, kind, choice=choice)) for choice in choices]


def checks(setup: Setup, role: str | None) -> list[Ability]:
    """The investigations that could be behind a result from this role, or from an unnamed one."""
    roles = [setup.roles[role]] if role else setup.roles.values()
    return [a for held in roles for a in held.abilities if a.effect == "investigate"]


def vouch(setup: Setup) -> str | None:
    """The result that says "Town" and no more, where a claim can carry one."""
    town = setup.side_named("town")
    abilities = [ability for role in setup.roles.values() for ability in role.abilities]
    if any(role.side == town and has(role, "visit") for role in setup.roles.values()):
        return town
    sides = any(a.effect == "investigate" and a.reveals == "side" for a in abilities)
    return setup.sides[town].reads if sides else None


def meaning(view: View, role: str | None, result: str) -> Meaning:
    setup = view.setup
    towns = {
        setup.kind_of(other.name) == "town"
        for ability in checks(setup, role)
        for other in setup.roles.values()
        if _undisguised(setup, ability, other) == result
    }
    if len(towns) == 1:
        return "clear" if True in towns else "guilty"
    if role is None or has(setup.roles[role], "track"):
        victims = {view.players[death.seat].name for death in view.deaths if death.fate == "night"}
        if result in victims:
            return "seen"
    return "clear" if role is None and result == setup.side_named("town") else "nothing"


def _undisguised(setup: Setup, ability: Ability, role: Role) -> str:
    if ability.reveals == "side":
        return setup.sides[role.side].reads
    return role.name if ability.reveals == "role" else role.plain_name
